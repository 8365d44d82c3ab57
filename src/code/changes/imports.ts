import type { Definition, Place, SourceFile } from '../types';

// A mask that lacks a bit is often in a file that does not import that bit's constant either.

/** The names that one `import` takes from a file of categories. */
export interface ImportList extends Place {
  readonly column: number;
  /** As it is written, with any brackets. */
  readonly text: string;
  /** The categories that it lists. */
  readonly listed: readonly string[];
  /** Those that it could list too, as the file has no other use for their names. */
  readonly addable: readonly string[];
}

const FORMS = [
  /^import\s*(?<list>\{[\w$\s,]*\})\s*from\s*["'](?<module>[^"'\n]+)/dgm,
  /^from (?<module>[\w.]+) import (?<list>\([\w\s,]*\)|\w+(?:, *\w+)*$)/dgm,
];

/** `bits` for `../bits.js`, and for Python's `game.bits`. */
function moduleName(path: string): string | undefined {
  return path
    .replace(/\.([cm]?[jt]sx?|py)$/, '')
    .split(/[./]/)
    .at(-1);
}

function isExported({ file, name, lead = '' }: Definition): boolean {
  return file.endsWith('.py') ? lead.startsWith(name) : /^export (const|let|var) [^{]*$/.test(lead);
}

/** The first list from each file. */
export function importLists(
  { path: file, text }: SourceFile,
  categories: readonly Definition[],
): ImportList[] {
  let exported = categories.filter(isExported);
  const matches = FORMS.flatMap((form) => [...text.matchAll(form)]);
  return matches.flatMap(({ groups, indices }) => {
    const { list = '', module = '' } = groups!;
    const items = list.split(/[{}(),]/).map((item) => item.trim());
    const source = exported.find(
      (one) => items.includes(one.name) && moduleName(one.file) === moduleName(module),
    );
    if (!source) return [];
    const names = exported.filter((one) => one.file === source.file).map(({ name }) => name);
    exported = exported.filter((one) => one.file !== source.file);
    const used = new Set(text.match(/[\w$]+/g));
    const above = text.slice(0, indices!.groups!.list![0]).split('\n');
    return {
      file,
      line: above.length,
      column: above.at(-1)!.length,
      text: list,
      listed: names.filter((name) => items.includes(name)),
      addable: names.filter((name) => !used.has(name)),
    };
  });
}

export function withNames({ text }: ImportList, names: readonly string[]): string {
  return text.replace(/[\w$](?=[\s,})]*$)/, (last) => [last, ...names].join(', '));
}
