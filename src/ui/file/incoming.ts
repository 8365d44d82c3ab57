import { type ImportKind, importKind } from '../../browser/importers';
import { isLoadFailure } from '../../browser/load-failure';
import { errorText, notify } from '../../browser/notices';
import {
  readSourceFiles,
  sourcesInEntries,
  sourcesInFiles,
  sourceText,
  type FoundFile,
} from '../../browser/source-files';
import { visibleBounds, visibleCentre } from '../../canvas/camera/camera';
import { pasteSelection } from '../../canvas/state/paste';
import { dropSvg } from '../../canvas/state/selection';
import { openSource } from '../../editor/actions/open';
import type { Editor } from '../../editor/editor';
import { Cancelled } from '../../editor/reading/readings';
import { counted } from '../../filters/wording';
import { markupError } from '../../formats/file/markup';
import { checkFileSize, decodeFile, OPENING_BYTES } from '../../formats/file/text';
import type { Vec } from '../../geometry/types';
import { previewCode } from '../code/code-panel';

// Whatever is picked, dropped or pasted. A drawing joins the open scene, around `at`.

/** Gives false if there turns out to be nothing in the text. */
type Taker = (editor: Editor, text: string, at: Vec, name?: string) => Promise<boolean | void>;

/** Whether it is no fault of this text's, and no other should be tried. */
function endsAll(error: unknown): boolean {
  return error instanceof Cancelled || isLoadFailure(error);
}

/** False too for text that the reader refuses, such as a page over its limit. */
async function holdsFilters(editor: Editor, text: string): Promise<boolean> {
  try {
    const { categories, filters } = await editor.readings.read('code', { text });
    return categories.length + filters.length > 0;
  } catch (error) {
    if (endsAll(error)) throw error;
    return false;
  }
}

const TAKERS: Readonly<Record<ImportKind, Taker>> = {
  selection: (editor, text) => pasteSelection(editor, text, visibleBounds()),
  async page(editor, text) {
    // A game's own page has its filters in a script.
    if (!(await holdsFilters(editor, text))) throw markupError(text);
    return previewCode(editor, { text });
  },
  drawing: dropSvg,
  code: (editor, text, _at, path) =>
    previewCode(editor, path ? { files: [{ path, text }] } : { text }),
  scene(editor, text) {
    editor.stopTravel();
    return openSource(editor, text, { asSent: true });
  },
};

async function textOf(file: File): Promise<string> {
  if (importKind('', file.name) === 'code') return sourceText(file);
  checkFileSize(file.size, new Uint8Array(await file.slice(0, OPENING_BYTES).arrayBuffer()));
  return decodeFile(new Uint8Array(await file.arrayBuffer()));
}

async function takeFile(editor: Editor, file: File, at: Vec): Promise<void> {
  const text = await textOf(file);
  const taken = await TAKERS[importKind(text, file.name)](editor, text, at, file.name);
  if (taken === false) throw new Error('No collision filters were found in it.');
}

/** Reads a game's source files together. */
export async function takeSources(editor: Editor, found: readonly FoundFile[]): Promise<void> {
  const files = await readSourceFiles(found);
  if (!(await previewCode(editor, { files })))
    throw new Error(
      `No collision filters were found in ${counted(files.length, 'source file', 'source files')}.`,
    );
}

/** A drop that holds a folder is a game. */
export async function takeFolders(
  editor: Editor,
  entries: readonly FileSystemEntry[],
): Promise<void> {
  await takeSources(editor, await sourcesInEntries(entries));
}

/**
 * Source files are read together. The rest go in turn, so that several scenes all reach My scenes.
 * Every refusal is named in the error.
 */
export async function takeFiles(
  editor: Editor,
  files: readonly File[],
  at = visibleCentre(),
): Promise<void> {
  const refusals: string[] = [];
  const sources = sourcesInFiles(files);
  const together = new Set(sources.length > 1 ? sources.map(({ file }) => file) : []);
  for (const file of files.filter((one) => !together.has(one))) {
    await takeFile(editor, file, at).catch((error) => {
      if (endsAll(error)) throw error;
      refusals.push(`${file.name}: ${errorText(error)}`);
    });
  }
  if (together.size > 0)
    await takeSources(editor, sources).catch((error) => {
      if (endsAll(error)) throw error;
      refusals.push(errorText(error));
    });
  if (refusals.length > 0) throw new Error(refusals.join('\n'));
}

export async function takeText(editor: Editor, text: string, at = visibleCentre()): Promise<void> {
  if ((await TAKERS[importKind(text)](editor, text, at)) === false) {
    notify('info', 'That is not a scene, a link, an SVG or code with collision filters.');
  }
}
