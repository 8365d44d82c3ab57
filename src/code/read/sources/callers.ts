import type { Source } from './source';

/** A subclass of a subclass may be the one that gives the bits. */
const FURTHEST_CALLER = 3;

const WORD = /[\w$]+/g;
const DEFINITION =
  /^(?:(?:export|default|async|public|abstract|final) )*(?:function|class|class_name|def) ([\w$]+)|^(?:export )?const ([\w$]+) = (?:\(|function)/gm;

/** The words by which other files can reach its functions: theirs, and the file's own name. */
function offeredWords({ path, text }: Source): string[] {
  const stem = /([\w$]+)\.\w+$/.exec(path)?.[1] ?? '';
  return [stem, ...[...text.matchAll(DEFINITION)].map(([, name, other]) => (name ?? other)!)];
}

function mentionsAny(text: string, words: ReadonlySet<string>): boolean {
  return text.match(WORD)?.some((word) => words.has(word)) ?? false;
}

/** The files that hold filters, and those that may hand bits to their functions. In order. */
export function withCallers(holders: ReadonlySet<Source>, all: readonly Source[]): Source[] {
  const chosen = new Set(holders);
  let latest = [...holders];
  for (let round = 0; round < FURTHEST_CALLER && latest.length > 0; round++) {
    const words = new Set(latest.flatMap(offeredWords));
    latest = all.filter((source) => !chosen.has(source) && mentionsAny(source.text, words));
    for (const source of latest) chosen.add(source);
  }
  return all.filter((source) => chosen.has(source));
}
