import { isSourcePath } from '../code/read/sources/file-kinds';
import type { SourceFile } from '../code/types';
import { encodingOf } from '../formats/file/text';
import { LIMITS } from '../scene/model/limits';
import { countText } from '../scene/schema/wording';

export interface FoundFile {
  readonly path: string;
  readonly file: File;
}

/** Others' code, and what is built from the game's own. */
const SKIPPED_FOLDER =
  /^(\..*|node_modules|bower_components|vendor|third[-_]party|dist|build|coverage|venv|__pycache__)$/;

/** All of it is held in the page's memory. */
const MOST_MEGABYTES = 64;

/** Enough of any file, even in UTF-16, for the reader to see that it is over its limit. */
const MOST_OF_A_FILE = 2 * LIMITS.codeBytes + 4;

function isIgnoreFile(path: string): boolean {
  return /(^|\/)\.gitignore$/.test(path);
}

function isWanted(name: string): boolean {
  return isSourcePath(name) || isIgnoreFile(name);
}

function refusal(excess: string): Error {
  return new Error(
    `That is more than the limit of ${excess}. Choose a smaller folder, such as src.`,
  );
}

function checkCount({ length }: readonly unknown[]): void {
  if (length > LIMITS.codeFiles) throw refusal(`${countText(LIMITS.codeFiles)} source files`);
}

/** Those of a chosen folder get their paths within it. */
export function sourcesInFiles(files: readonly File[]): FoundFile[] {
  return files.flatMap((file) => {
    const folders = file.webkitRelativePath.split('/').slice(1, -1);
    if (!isWanted(file.name) || folders.some((name) => SKIPPED_FOLDER.test(name))) return [];
    return { path: [...folders, file.name].join('/'), file };
  });
}

/** A browser gives them a hundred at a time. */
async function entriesIn(folder: FileSystemEntry): Promise<FileSystemEntry[]> {
  const reader = (folder as FileSystemDirectoryEntry).createReader();
  const entries: FileSystemEntry[] = [];
  for (;;) {
    const more = await new Promise<FileSystemEntry[]>((done, fail) =>
      reader.readEntries(done, fail),
    );
    if (more.length === 0) return entries;
    entries.push(...more);
  }
}

/** Walks what was dropped. A folder that was dropped itself is entered, whatever its name. */
export async function sourcesInEntries(dropped: readonly FileSystemEntry[]): Promise<FoundFile[]> {
  const root = dropped.length === 1 ? dropped[0]!.fullPath : '';
  const files: FileSystemEntry[] = [];
  const waiting = [...dropped];
  for (const entry of waiting) {
    if (entry.isFile && isWanted(entry.name)) files.push(entry);
    const isEntered = entry.fullPath === root || !SKIPPED_FOLDER.test(entry.name);
    if (entry.isDirectory && isEntered)
      for (const inner of await entriesIn(entry)) waiting.push(inner);
    checkCount(files);
  }
  return Promise.all(
    files.map(async (entry) => ({
      path: entry.fullPath.slice(root.length + 1),
      file: await new Promise<File>((done, fail) =>
        (entry as FileSystemFileEntry).file(done, fail),
      ),
    })),
  );
}

/** A comment in some legacy code page is no reason to refuse a source file. */
export async function sourceText(file: File): Promise<string> {
  const bytes = new Uint8Array(await file.slice(0, MOST_OF_A_FILE).arrayBuffer());
  return new TextDecoder(encodingOf(bytes)).decode(bytes);
}

async function readAll(found: readonly FoundFile[]): Promise<SourceFile[]> {
  const sources: SourceFile[] = [];
  for (const { path, file } of found) sources.push({ path, text: await sourceText(file) });
  return sources;
}

/** Leaves out what git ignores. Throws past a limit, before any source is read. */
export async function readSourceFiles(all: readonly FoundFile[]): Promise<SourceFile[]> {
  const { gitIgnores } = await import('./git-ignored');
  const isIgnored = gitIgnores(await readAll(all.filter(({ path }) => isIgnoreFile(path))));
  const found = all.filter(({ path }) => !isIgnoreFile(path) && !isIgnored(path));
  if (found.length === 0)
    throw new Error(
      'There are no JavaScript, TypeScript, C, C++, Java, Python or Godot files there.',
    );
  checkCount(found);
  const total = found.reduce((sum, { file }) => sum + Math.min(file.size, MOST_OF_A_FILE), 0);
  if (total > MOST_MEGABYTES * 1024 * 1024) throw refusal(`${MOST_MEGABYTES} MB of source`);
  return readAll(found);
}
