import { LIMITS } from '../../scene/model/limits';
import { countText } from '../../scene/schema/wording';
import { importLists, type ImportList } from '../changes/imports';
import { groupFilters } from '../grouping';
import type { HytopiaNumbering } from '../hytopia-groups';
import type { Language } from '../language';
import type { TargetName } from '../targets';
import type {
  Definition,
  FilterTable,
  GroupedFilter,
  NamedFilter,
  Note,
  Origin,
  SourceFile,
} from '../types';
import { detectLanguage } from './parse/detect-language';
import { plainText } from './parse/plain-text';
import { unreadLanguage } from './parse/unread-languages';
import { readProject, type ProjectReading } from './read-project';
import { SIZE_LIMIT, fitsSizeLimit, selectProjects } from './sources/projects';
import { Sources, type Source } from './sources/source';
import { gatherRemarks, toNote, toWarnings, type Remark } from './warnings';

/** What would otherwise be told from the text. */
export interface ReadOptions {
  readonly language?: Language;
  readonly numbering?: HytopiaNumbering;
}

/** `filters` has one for each name, however many are equal. */
export interface Reading extends FilterTable {
  /** One for each distinct value. */
  readonly grouped: readonly GroupedFilter[];
  /** Where each filter is made, by its name. */
  readonly origins: ReadonlyMap<string, readonly Origin[]>;
  /** Where each category gets its value, by its name. */
  readonly definitions: ReadonlyMap<string, Definition>;
  /** Where the files import those. */
  readonly imports: readonly ImportList[];
  readonly notes: readonly Note[];
  /** The first notes, as sentences that name their lines. */
  readonly warnings: readonly string[];
  /** Of several, the one with the most filters. */
  readonly language: Language;
  /** The target to copy the filters back out for. */
  readonly engine?: TargetName;
  /** Present if the text uses HYTOPIA's names for its groups. */
  readonly numbering?: HytopiaNumbering;
}

/** Two languages may each have a `player`. */
function byUniqueName<T extends { readonly name: string }>(items: readonly T[]): [string, T][] {
  const named = new Map<string, T>();
  for (const item of items) {
    let { name } = item;
    for (let n = 2; named.has(name); n++) name = `${item.name} ${n}`;
    named.set(name, item);
  }
  return [...named];
}

function toReading(
  parts: readonly ProjectReading[],
  remarks: readonly Remark[],
  sources: Sources,
): Reading {
  const ranked = parts.toSorted(
    (a, b) => b.filters.length - a.filters.length || b.categories.length - a.categories.length,
  );
  const everyCategory = ranked.flatMap(({ categories }) => categories);
  const categories = byUniqueName(
    everyCategory
      .filter((one) => everyCategory.find(({ bit }) => bit === one.bit) === one)
      .sort((a, b) => a.bit - b.bit),
  );
  const found = byUniqueName(ranked.flatMap(({ filters }) => filters));
  const filters = found.map(([name, { category, mask, group }]) => ({
    name,
    category,
    mask,
    group,
  }));
  const origins = new Map(found.map(([name, filter]) => [name, filter.origins]));
  const definitions = categories.map(([, { definition }]) => definition);
  return {
    categories: categories.map(([name, { bit }]) => ({ name, bit })),
    filters,
    grouped: groupFilters(filters, origins),
    origins,
    definitions: new Map(categories.map(([name, { definition }]) => [name, definition])),
    imports: sources.all.flatMap((source) => importLists(source, definitions)),
    notes: remarks.map((remark) => toNote(remark, sources)),
    warnings: toWarnings(remarks, sources),
    language: ranked[0]?.language ?? 'javascript',
    engine: ranked[0]?.engine,
    numbering: ranked[0]?.numbering,
  };
}

function checkFilters(filters: readonly NamedFilter[]): void {
  // One more than the limit, for `default`.
  if (groupFilters(filters, new Map()).length > LIMITS.filters + 1)
    throw new Error(`The code holds more than the limit of ${LIMITS.filters} filters.`);
}

function rethrow(_source: Source, error: Error): never {
  throw error;
}

/** Finds the categories and filters in source code, without running it. Throws only past a limit. */
export function readFilters(code: string, options: ReadOptions = {}): Reading {
  if (!fitsSizeLimit(code)) throw new Error(`The code is larger than ${SIZE_LIMIT}.`);
  const { warn, list } = gatherRemarks();
  const sources = new Sources();
  const { text } = sources.add({ path: '', text: plainText(code) });
  const { language = detectLanguage(text), numbering } = options;
  const unread = options.language ? undefined : unreadLanguage(text);
  if (unread) {
    warn('unread-language', 1, unread, 'is not read, so no bits were taken from this text.');
    return toReading([], list(), sources);
  }
  const files = { sources: sources.all, entries: sources.all, holders: new Set(sources.all) };
  const project = { ...files, language, numbering, checkFilters, onBroken: rethrow };
  return toReading([readProject(project, sources, warn)], list(), sources);
}

/**
 * Reads files together, in any order and any languages, and follows constants from one to another.
 * A file that cannot be read gets a note. Throws only if there are too many.
 */
export function readSources(
  files: readonly SourceFile[],
  { numbering }: Pick<ReadOptions, 'numbering'> = {},
  onProgress?: (share: number) => void,
): Reading {
  if (files.length > LIMITS.codeFiles)
    throw new Error(`There are more than the limit of ${countText(LIMITS.codeFiles)} files.`);
  const { warn, list } = gatherRemarks();
  const sources = new Sources();
  const onBroken = ({ firstLine }: Source, { message }: Error): void =>
    warn('unread-file', firstLine, 'The file', `was not read in full. ${message}`);
  const projects = selectProjects(files, sources, warn);
  // Each entry is parsed, and then run.
  const stages = 2 * projects.reduce((sum, { entries }) => sum + entries.length, 0);
  let begun = 0;
  const onStage = (): void => onProgress?.(begun++ / stages);
  const parts = projects.map((project) =>
    readProject({ ...project, numbering, onBroken, onStage }, sources, warn),
  );
  return toReading(parts, list(), sources);
}
