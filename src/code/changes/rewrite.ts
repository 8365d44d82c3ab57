import { LOW_HALF, bitValue, bitsList, bitsUnion } from '../../filters/bits';
import { evaluate, isName, spellingsIn, splitAt, unwrap, type Lookup } from './expression';

/** The names that one place in the game can use. */
export interface Vocabulary {
  readonly lookup: Lookup;
  /** Undefined if the game has no name for it there. */
  readonly nameBit: (bit: number) => string | undefined;
}

/** In the base, the width and the suffix of `like`. */
export function numeral(value: number, like = ''): string {
  const [, prefix = '', digits = '', suffix = ''] = /\b(0[xb])([\da-f_]+)([ul]*)/i.exec(like) ?? [];
  if (prefix === '') return value > LOW_HALF ? `0x${value.toString(16)}` : String(value);
  const text = value.toString(/x/i.test(prefix) ? 16 : 2).padStart(digits.length, '0');
  return prefix + (/[A-F]/.test(digits) ? text.toUpperCase() : text) + suffix;
}

function namesFor(bits: number, like: string, { nameBit }: Vocabulary): string[] {
  const names = bitsList(bits).flatMap((bit) => nameBit(bit) ?? []);
  const rest = bitsUnion(bitsList(bits).map((bit) => (nameBit(bit) ? 0 : bitValue(bit))));
  return rest === 0 ? names : [...names, numeral(rest, like)];
}

/** Keeps the terms that are still wanted, in their order, and adds what they lack. */
function retermed(terms: readonly string[], wanted: number, words: Vocabulary): string[] {
  const valueOf = (term: string): number => evaluate(term, words.lookup) ?? 0;
  const kept = terms.filter((term) => valueOf(term) !== 0 && (valueOf(term) & ~wanted) === 0);
  return [...kept, ...namesFor(wanted & ~bitsUnion(kept.map(valueOf)), terms.join(), words)];
}

function grouped(terms: readonly string[]): string {
  const text = terms.join(' | ');
  return /^[^\s|&^<+-]+$/.test(text) ? text : `(${text})`;
}

/** `~X`, `ALL & ~X` or `0xFFFF ^ X`, with another X. */
function withOtherExceptions(old: string, wanted: number, words: Vocabulary): string | undefined {
  const [, all, operator, exceptions] =
    /^(?:([^\s&^|]+)(\s*(?:&\s*~|\^\s*))|~)([^]+)$/.exec(old) ?? [];
  if (exceptions === undefined) return undefined;
  const whole = evaluate(all ?? '~0', words.lookup) ?? 0;
  const terms = retermed(splitAt(unwrap(exceptions)[1], '|'), (whole & ~wanted) >>> 0, words);
  if (terms.length === 0) return all ?? '~0';
  return `${all ?? ''}${operator ?? '~'}${grouped(terms)}`;
}

/** The old expression as it stands, less some bits and with some more. */
function amended(old: string, wanted: number, words: Vocabulary): string {
  const now = evaluate(old, words.lookup) ?? 0;
  const [less, more] = [now & ~wanted, wanted & ~now].map((bits) => namesFor(bits, old, words));
  if (less!.length === 0) return [old, ...more!].join(' | ');
  const reduced = `${old === '-1' ? '' : `${grouped([old])} & `}~${grouped(less!)}`;
  return more!.length === 0 ? reduced : [`(${reduced})`, ...more!].join(' | ');
}

/** Rapier's `category << 16 | mask`. */
function withOtherHalves(old: string, wanted: number, words: Vocabulary): string | undefined {
  const [first = '', ...rest] = splitAt(old, '|');
  const [open, shift, close] = unwrap(first);
  const [, high, by] = /^([^]+?)(\s*<<\s*16)$/.exec(shift) ?? [];
  if (high === undefined || rest.length === 0) return undefined;
  const half = (text: string, value: number): string => {
    const written = rewrite(text, value, words) ?? numeral(value);
    return unwrap(written)[0] === '' ? grouped([written]) : written;
  };
  return `${open}${half(high, wanted >>> 16)}${by}${close} | ${half(rest.join(' | '), wanted & LOW_HALF)}`;
}

/** The nearest in style first. Some may not have the wanted value. */
function candidates(old: string, wanted: number, words: Vocabulary): (string | undefined)[] {
  const [open, inner, close] = unwrap(old);
  if (open.includes('[')) {
    const separator = /,\s*/.exec(inner)?.[0] ?? ', ';
    return [open + retermed(splitAt(inner, ','), wanted, words).join(separator) + close];
  }
  if (open !== '') {
    const text = rewrite(inner, wanted, words);
    return [text && open + text + close];
  }
  const listed = retermed(splitAt(old, '|'), wanted, words).join(' | ') || '0';
  const number = numeral(wanted, old);
  const isOpen = bitsList(wanted).length > 12;
  if (spellingsIn(old).length === 0 && !isOpen) {
    const [, one] = /^(1\w*\s*<<\s*)\d+$/.exec(old) ?? [];
    const named = namesFor(wanted, old, words);
    return [named.every(isName) ? named.join(' | ') : one && one + bitsList(wanted)[0], number];
  }
  const change = amended(old, wanted, words);
  // A mask with a name of its own goes on following that name.
  const isMask = isName(old) && bitsList(words.lookup(old) ?? 0).length > 1;
  const hasNames = spellingsIn(change).length > 0;
  return [
    withOtherExceptions(old, wanted, words),
    isOpen || isMask ? (hasNames ? change : number) : listed,
    number,
  ];
}

/** An expression for `wanted` that is as like the old one as can be. It is checked, never guessed. */
export function rewrite(old: string, wanted: number, words: Vocabulary): string | undefined {
  const gives = (text?: string): boolean => !!text && evaluate(text, words.lookup) === wanted;
  return gives(old) ? old : candidates(old, wanted, words).find(gives);
}

/** The same for a word that packs a category and a mask. */
export function rewriteWord(old: string, wanted: number, words: Vocabulary): string {
  const [open, inner, close] = unwrap(old);
  const halves = withOtherHalves(inner, wanted, words);
  if (halves && evaluate(halves, words.lookup) === wanted) return open + halves + close;
  return numeral(wanted, /^0[xb]/i.test(old) ? old : '0x00000000');
}
