import type { Source } from './source';

type Words = ReadonlySet<string>;

/** A subclass of a subclass may be the one that gives the bits. */
const FURTHEST_CALLER = 3;

const WORD = /[\w$]+/g;
const DEFINITION =
  /^(?:(?:export|default|async|public|abstract|final) )*(?:function|class|class_name|def) ([\w$]+)|^(?:export )?const ([\w$]+) = (?:\(|function)/gm;

/** The last word of the path in an `import`, a `require` or an `#include`. */
const IMPORTED =
  /(?:\bfrom|\bimport|\brequire|#\s?include)[ (]{0,3}["'<][^"'<>\n]{0,200}?([\w$]+)(?:\.\w+)?\/?["'>]/g;
const IMPORTS_BY_PATH = /^(import\s[^;]{0,2000}?\bfrom ?["']|#\s?include\b)/m;

/** What an import calls the file. A folder's name stands for its index. */
function stemsOf({ path }: Source): string[] {
  const [, folder, stem = ''] = /(?:([\w$]+)\/)?([\w$]+)\.\w+$/.exec(path) ?? [];
  return folder && stem === 'index' ? [stem, folder] : [stem];
}

function definedNames({ text }: Source): string[] {
  return [...text.matchAll(DEFINITION)].map(([, name, other]) => (name ?? other)!);
}

/** A file with imports reaches only what it imports. Any other may use any name. */
function callTest({ text }: Source): (stems: Words, names: Words) => boolean {
  if (IMPORTS_BY_PATH.test(text)) {
    const imported = [...text.matchAll(IMPORTED)];
    return (stems) => imported.some(([, stem]) => stems.has(stem!));
  }
  return (stems, names) => !!text.match(WORD)?.some((word) => stems.has(word) || names.has(word));
}

/** The files that hold filters, and those that may hand bits to their functions. In order. */
export function withCallers(holders: ReadonlySet<Source>, all: readonly Source[]): Source[] {
  const others = new Map(all.filter((one) => !holders.has(one)).map((one) => [one, callTest(one)]));
  let latest = [...holders];
  for (let round = 0; round < FURTHEST_CALLER && latest.length > 0; round++) {
    const [stems, names] = [
      new Set(latest.flatMap(stemsOf)),
      new Set(latest.flatMap(definedNames)),
    ];
    latest = [...others].filter(([, mayCall]) => mayCall(stems, names)).map(([source]) => source);
    for (const source of latest) others.delete(source);
  }
  return all.filter((source) => !others.has(source));
}
