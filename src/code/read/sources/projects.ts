import { appendTo } from '../../../geometry/grouping';
import { LIMITS } from '../../../scene/model/limits';
import type { Language } from '../../language';
import type { SourceFile } from '../../types';
import { detectLanguage } from '../parse/detect-language';
import { plainText } from '../parse/plain-text';
import type { Warn } from '../warnings';
import { withCallers } from './callers';
import {
  languageOf,
  mayBeAboutCollisions,
  mayHoldFilters,
  namesEngineFilters,
  soundsLikeFilters,
  unreadLanguageOf,
  whyNotOwnCode,
} from './file-kinds';
import type { Source, Sources } from './source';

export const SIZE_LIMIT = `the limit of ${LIMITS.codeBytes / 1024 / 1024} MB`;

export function fitsSizeLimit(text: string): boolean {
  // A character is three bytes at most.
  if (text.length * 3 <= LIMITS.codeBytes) return true;
  return (
    text.length <= LIMITS.codeBytes && new TextEncoder().encode(text).length <= LIMITS.codeBytes
  );
}

interface Selection {
  readonly language: Language;
  readonly sources: readonly Source[];
  readonly holders: ReadonlySet<Source>;
  readonly entries: readonly Source[];
}

/** The file's language, if it is to be read. Says why not, where it may hold filters. */
function admit(source: Source, isAlone: boolean, warn: Warn): Language | undefined {
  const { path, text, firstLine } = source;
  const unread = unreadLanguageOf(path);
  if (unread) {
    if (isAlone || mayBeAboutCollisions(text))
      warn(
        'unread-language',
        firstLine,
        'The file',
        `is in ${unread}, a language that is not read.`,
      );
    return undefined;
  }
  const why = whyNotOwnCode(source);
  if (!why) return languageOf(path) ?? (isAlone ? detectLanguage(text) : undefined);
  if (mayHoldFilters(text))
    warn('skipped-file', firstLine, 'The file', `${why}, so it was skipped.`);
  return undefined;
}

/** Bare masks are given the benefit of the doubt only if no file plainly sets a filter. */
function holdersAmong(all: readonly Source[]): Source[] {
  const possible = all.filter(({ text }) => mayHoldFilters(text));
  const plain = new Set(possible.filter(({ text }) => namesEngineFilters(text)));
  return possible.filter(
    (one) => plain.size === 0 || plain.has(one) || soundsLikeFilters(one.text),
  );
}

/** Adds the files to `sources`, in an order of its own, and sorts them by language. */
export function selectProjects(
  files: readonly SourceFile[],
  sources: Sources,
  warn: Warn,
): Selection[] {
  const isAlone = files.length === 1;
  const byPath = new Map(files.map(({ path, text }) => [path.replaceAll('\\', '/'), text]));
  const byLanguage = new Map<Language, Source[]>();
  for (const path of [...byPath.keys()].sort()) {
    const text = byPath.get(path)!;
    if (!isAlone && !languageOf(path) && !unreadLanguageOf(path)) continue;
    const fits = fitsSizeLimit(text);
    const source = sources.add({ path, text: fits ? plainText(text) : '' });
    if (!fits) warn('unread-file', source.firstLine, 'The file', `is larger than ${SIZE_LIMIT}.`);
    const language = fits && admit(source, isAlone, warn);
    if (language) appendTo(byLanguage, language, source);
  }
  return [...byLanguage].map(([language, all]) => {
    const holders = new Set(isAlone ? all : holdersAmong(all));
    return { language, sources: all, holders, entries: withCallers(holders, all) };
  });
}
