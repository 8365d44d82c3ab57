import { appendTo } from '../../geometry/grouping';

/** px along a heading of the grid or the matrix. */
export const HEADING_ROOM = 116;

/** A word with the separators after it: of `kLayer_WALL2`, `k`, `Layer_`, `WALL` and `2`. */
const WORD = /(?:\p{Lu}+(?!\p{Ll})|\p{Lu}?[^\p{Lu}\p{N}\p{P}\s]+|\p{N}+|^)[\p{P}\s]*/gu;

/** px at the headings' size, a little over the mean for each kind of letter. */
function letterWidth(letter: string): number {
  if (letter === '…' || letter >= '\u2e80') return 12;
  return /[\p{Lu}mw]/u.test(letter) ? 8 : 6.5;
}

export function nameWidth(name: string): number {
  return Array.from(name).reduce((sum, letter) => sum + letterWidth(letter), 0);
}

function wordsOf(name: string): string[] {
  return name.match(WORD) ?? [];
}

/** The names that have more than one word, grouped by the first. */
function families(names: readonly string[]): string[][] {
  const byFirstWord = new Map<string, string[]>();
  for (const name of names) {
    const [first = '', second] = wordsOf(name);
    if (second) appendTo(byFirstWord, first, name);
  }
  return [...byFirstWord.values()].filter((family) => family.length > 1);
}

/** The words that every name begins with, and none ends with. */
function sharedStart(family: readonly string[]): string {
  const split = family.map(wordsOf);
  const differs = (word: string, index: number): boolean =>
    split.some((words) => words[index] !== word || index === words.length - 1);
  return split[0]!.slice(0, split[0]!.findIndex(differs)).join('');
}

function withoutMiddle(name: string): string {
  const letters = Array.from(name);
  let short = name;
  for (let kept = letters.length - 2; kept > 1 && nameWidth(short) > HEADING_ROOM; kept--) {
    const [head, tail] = [letters.slice(0, Math.ceil(kept / 2)), letters.slice(-(kept >> 1))];
    short = [...head, '…', ...tail].join('');
  }
  return short;
}

/**
 * Fits names into a heading, keeping what tells them apart. Names that begin alike, such as
 * `CATEGORY_WALL` and `CATEGORY_PLAYER`, lose that beginning if any of them is too long. One that
 * is still too long loses its middle.
 */
export function shortNames(things: readonly { readonly name: string }[]): string[] {
  const names = things.map(({ name }) => name);
  const starts = new Map<string, string>();
  for (const family of families(names)) {
    const start = family.some((name) => nameWidth(name) > HEADING_ROOM) ? sharedStart(family) : '';
    for (const name of family) starts.set(name, start);
  }
  const trimmed = names.map((name) =>
    starts.get(name) ? name.replace(starts.get(name)!, '…') : name,
  );
  return trimmed.map((short, index) => {
    const unique = trimmed.indexOf(short) === trimmed.lastIndexOf(short);
    return withoutMiddle(unique ? short : names[index]!);
  });
}
