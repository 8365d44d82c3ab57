import { BIT_COUNT, parseBits, readNumber } from './bits';
import { categoryNamed } from './registry';
import type { Category } from './types';

const LONGEST_EXPRESSION = 2000;

/** An operator, a quoted name, a bare name or number (which may hold spaces), or a stray mark. */
const TOKEN = /<<|[|&^~()]|"(?:[^"\\]|\\.)*"|[^|&^~()<"]+|./gs;

function shiftLeft(bits: number, places: number): number {
  if (places >= BIT_COUNT || Math.clz32(bits) < places) {
    throw new Error(`${bits} << ${places} does not fit in 32 bits.`);
  }
  return bits << places;
}

/** Loosest first, as in C and JavaScript. */
const OPERATORS: readonly (readonly [string, (left: number, right: number) => number])[] = [
  ['|', (left, right) => left | right],
  ['^', (left, right) => left ^ right],
  ['&', (left, right) => left & right],
  ['<<', shiftLeft],
];

function unquote(token: string): string {
  try {
    return JSON.parse(token) as string;
  } catch {
    throw new Error(`The quotes around ${token} are not closed, or hold a stray backslash.`);
  }
}

/** Some unknown words are no attempt at a name, and nobody wants them created as categories. */
function refuseMiswritten(word: string, categories: readonly Category[]): void {
  if (readNumber(word) !== undefined) return;
  if (/^0[xbo]\w*$/i.test(word)) throw new Error(`${word} is not a number.`);
  const isValue = (part: string): boolean =>
    readNumber(part) !== undefined || categoryNamed(categories, part) !== undefined;
  const parts = word.split(/\s*[+,]\s*/);
  if (parts.length > 1 && parts.every(isValue)) {
    const thousands = /^[1-9]\d{0,2}(,\d{3})+$/.test(word);
    throw new Error(
      thousands
        ? `Write ${parts.join('')} with no comma, or join several values with |.`
        : `Join them with |, as in ${parts.join(' | ')}.`,
    );
  }
}

function readWord(token: string, categories: readonly Category[]): number {
  if (/^0[01]+$/.test(token)) {
    throw new Error(`Write 0b${token} for binary, or leave out the leading zeros for decimal.`);
  }
  if (!categoryNamed(categories, token)) refuseMiswritten(token, categories);
  return parseBits(token.startsWith('"') ? unquote(token) : token, categories);
}

/**
 * Reads names and numbers joined by `| ^ & << ~` and brackets, such as `~(bullet | 0x10)`.
 * A name that no category has throws an `UnknownCategoryError`.
 */
export function readExpression(text: string, categories: readonly Category[]): number {
  if (categoryNamed(categories, text) && !/[|&^~<"]/.test(text)) return parseBits(text, categories);
  if (text.length > LONGEST_EXPRESSION) {
    throw new Error(`An expression is limited to ${LONGEST_EXPRESSION} characters.`);
  }
  const tokens = (text.match(TOKEN) ?? []).map((token) => token.trim()).filter(Boolean);
  let at = 0;

  function take(token: string): boolean {
    const found = tokens[at] === token;
    if (found) at++;
    return found;
  }

  function operand(): number {
    if (take('~')) return ~operand() >>> 0;
    if (take('(')) {
      const inner = chain(0);
      if (!take(')')) throw new Error('A closing bracket is missing.');
      return inner;
    }
    const token = tokens[at++];
    if (token === undefined) throw new Error('A name or a number is missing at the end.');
    if (/^[|&^)<]/.test(token)) throw new Error(`A name or a number is missing before "${token}".`);
    return readWord(token, categories);
  }

  function chain(level: number): number {
    const operator = OPERATORS[level];
    if (!operator) return operand();
    const [sign, apply] = operator;
    let bits = chain(level + 1);
    while (take(sign)) bits = apply(bits, chain(level + 1)) >>> 0;
    return bits;
  }

  if (tokens.length === 0) throw new Error('Type a number or a name. 0 stands for no bits.');
  const bits = chain(0);
  if (at < tokens.length) throw new Error(`"${tokens[at]}" is out of place. Join names with |.`);
  return bits;
}

/** A name is quoted where the reader would otherwise split or trim it. */
export function nameToken(name: string): string {
  return /[|&^~()<"]|^\s|\s$|[\n\r]/.test(name) ? JSON.stringify(name) : name;
}

/** Puts one name in the place of another, wherever that stands whole. */
export function expressionWithName(text: string, from: string, to: string): string {
  return text.replace(TOKEN, (token) => {
    const word = token.trim();
    const matches = word === from || word === JSON.stringify(from);
    return matches ? token.replace(word, () => nameToken(to)) : token;
  });
}
