import { isSourcePath } from '../code/read/sources/file-kinds';
import { isPageText, isSceneLinkText, isSceneText, markupKind } from '../formats/source-kind';
import { SELECTION_HEADING } from './selection-heading';

export type ImportKind = 'selection' | 'page' | 'drawing' | 'scene' | 'code';

interface Importer {
  /** Whether a file of this name is of the kind. */
  readonly fileName?: (name: string) => boolean;
  readonly recognises?: (text: string) => boolean;
}

/** The first that claims something takes it. */
const IMPORTERS: Readonly<Record<ImportKind, Importer>> = {
  selection: { recognises: (text) => text.trimStart().startsWith(SELECTION_HEADING) },
  // Before the names, because an error page is saved under the name of the file that was asked for.
  page: { recognises: isPageText },
  drawing: {
    fileName: (name) => /\.svg$/i.test(name),
    recognises: (text) => markupKind(text) === 'svg',
  },
  code: { fileName: (name) => isSourcePath(name) && !/\.html?$/i.test(name) },
  scene: { recognises: (text) => isSceneText(text) || isSceneLinkText(text) },
};

/** A file that nothing claims is read as a scene, which says what is wrong with it. Text may be code. */
export function importKind(text: string, name?: string): ImportKind {
  const kinds = Object.keys(IMPORTERS) as ImportKind[];
  const claims = ({ fileName, recognises }: Importer): boolean =>
    Boolean(recognises?.(text) || fileName?.(name ?? ''));
  return kinds.find((kind) => claims(IMPORTERS[kind])) ?? (name === undefined ? 'code' : 'scene');
}
