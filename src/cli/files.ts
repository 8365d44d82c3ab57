import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, join, relative, resolve, sep } from 'node:path';
import { isSourcePath } from '../code/read/sources/file-kinds';
import { SIZE_LIMIT } from '../code/read/sources/projects';
import type { Note, SourceFile } from '../code/types';
import { encodingOf } from '../formats/file/text';
import { LIMITS } from '../scene/model/limits';
import { countText } from '../scene/schema/wording';
import { ignoresAbove, ignoresInside, isIgnored, type Ignores } from './ignores';

const NEVER_ENTERED = ['node_modules', '.git'];

const CAUSES: Record<string, string> = {
  ENOENT: 'it does not exist',
  ENOTDIR: 'it does not exist',
  EACCES: 'this user may not read it',
  EISDIR: 'it is a folder',
  ELOOP: 'it is a link that leads back to itself',
};

export function causeOf(error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return CAUSES[code] ?? message;
}

function isAbsoluteAndOutside(path: string): boolean {
  return isAbsolute(path) && !`${resolve(path)}${sep}`.startsWith(`${resolve()}${sep}`);
}

class Walk {
  readonly notes: Note[] = [];
  /** The path of each source file, by its real path, so that none is read twice. */
  readonly found = new Map<string, string>();
  private readonly showsAbsolute: boolean;

  constructor(paths: readonly string[]) {
    this.showsAbsolute = paths.some(isAbsoluteAndOutside);
    for (const path of paths) this.start(path);
  }

  /** All in one form, since imports are followed by these paths, and with `/` on any system. */
  shown(path: string): string {
    return (this.showsAbsolute ? path : relative('.', path) || '.').replaceAll(sep, '/');
  }

  private start(given: string): void {
    const path = resolve(given);
    let isFolder: boolean;
    try {
      isFolder = statSync(path).isDirectory();
    } catch (cause) {
      throw new Error(`Cannot read ${given}: ${causeOf(cause)}.`, { cause });
    }
    if (isFolder) this.enter(path, ignoresAbove(path));
    else this.add(path);
  }

  /** Does the work, or notes why the path cannot be read. */
  attempt<T>(path: string, work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      this.note(path, `It was not read: ${causeOf(error)}.`);
      return undefined;
    }
  }

  private note(path: string, text: string): void {
    this.notes.push({
      rule: 'unread-file',
      severity: 'warning',
      file: this.shown(path),
      line: 1,
      text,
    });
  }

  /** Like git, it follows no link to a folder. */
  private enter(folder: string, outer: Ignores): void {
    const ignores = ignoresInside(folder, outer);
    const entries = this.attempt(folder, () => readdirSync(folder, { withFileTypes: true })) ?? [];
    for (const entry of entries) {
      const path = join(folder, entry.name);
      const isFolder = entry.isDirectory();
      const isWanted = isFolder ? !NEVER_ENTERED.includes(entry.name) : isSourcePath(entry.name);
      if (!isWanted || isIgnored(ignores, path, isFolder)) continue;
      if (isFolder) this.enter(path, ignores);
      else this.add(path);
    }
  }

  private add(path: string): void {
    const real = this.attempt(path, () => realpathSync.native(path));
    if (real !== undefined && (real === path || !this.found.has(real))) this.found.set(real, path);
    if (this.found.size <= LIMITS.codeFiles) return;
    throw new Error(
      `There are more than the limit of ${countText(LIMITS.codeFiles)} source files. Name the folders that hold the game's own code.`,
    );
  }
}

function readText(path: string): string {
  const stats = statSync(path);
  if (!stats.isFile()) throw new Error('it is not a plain file');
  if (stats.size > LIMITS.codeBytes) throw new Error(`it is larger than ${SIZE_LIMIT}`);
  const bytes = readFileSync(path);
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes);
  if (text.includes('\0')) throw new Error('it is not text');
  return text;
}

/** The source files at and under some paths. Throws if one is missing, or if there are too many. */
export function gatherFiles(paths: readonly string[]): { files: SourceFile[]; notes: Note[] } {
  const walk = new Walk(paths);
  const files = [...walk.found.values()].flatMap(
    (path) => walk.attempt(path, () => ({ path: walk.shown(path), text: readText(path) })) ?? [],
  );
  return { files, notes: walk.notes };
}
