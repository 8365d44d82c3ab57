// Just enough of the languages' common ground to check a bit expression, old or new, by its text.
// Whatever else an expression holds makes its value unknown, and so its change unsure.

/** Given a name as it is spelled, such as `Bits.WALL`. */
export type Lookup = (spelling: string) => number | undefined;

const SPELLING = String.raw`[\p{L}_$][\p{L}\d_$]*(?:(?:\.|::|->)[\p{L}_$][\p{L}\d_$]*)*`;
const TOKEN = new RegExp(String.raw`\d\w*|${SPELLING}|<<|>>>?|\S`, 'gu');
const NAME = new RegExp(`^${SPELLING}$`, 'u');
const CAST = /\(\s*(?:unsigned\s+)?(?:short|int|long|u?int\d+(?:_t)?)\s*\)\s*/g;

/** Loosest first. */
const OPERATORS: readonly Record<string, (a: number, b: number) => number>[] = [
  { '|': (a, b) => a | b },
  { '^': (a, b) => a ^ b },
  { '&': (a, b) => a & b },
  { '<<': (a, b) => (b < 32 ? a << b : NaN), '>>>': (a, b) => a >>> b },
  { '+': (a, b) => a + b, '-': (a, b) => a - b },
];

export function isName(text: string): boolean {
  return NAME.test(text);
}

function tokensOf(text: string): string[] {
  return text.replace(CAST, '').match(TOKEN) ?? [];
}

export function spellingsIn(text = ''): string[] {
  return tokensOf(text).filter(isName);
}

/** `WALL` for `Bits.WALL`. */
export function lastName(spelling: string): string {
  return spelling.split(/\.|::|->/).at(-1)!;
}

/** Unsigned. A list stands for the union of its items. */
export function evaluate(text: string, lookup: Lookup): number | undefined {
  const tokens = tokensOf(text);
  let at = 0;
  let isKnown = true;
  function checked(value = NaN): number {
    isKnown &&= Number.isSafeInteger(value);
    return isKnown ? value : 0;
  }
  const takes = (token: string): boolean => tokens[at] === token && ++at > 0;

  function operand(): number {
    if (takes('~')) return ~operand();
    if (takes('-')) return -operand();
    if (takes('(')) {
      const inner = level(0);
      return checked(takes(')') ? inner : NaN);
    }
    if (takes('[')) {
      let union = 0;
      while (isKnown && !takes(']')) {
        union |= level(0);
        takes(',');
      }
      return union;
    }
    const token = tokens[at++] ?? '?';
    return checked(isName(token) ? lookup(token) : Number(token.replace(/_|[ul]+$/gi, '') || NaN));
  }

  function level(index: number): number {
    const operators = OPERATORS[index];
    if (!operators) return operand();
    let value = level(index + 1);
    while (Object.hasOwn(operators, tokens[at] ?? ''))
      value = checked(operators[tokens[at++]!]!(value, level(index + 1)));
    return value;
  }

  const value = level(0);
  return isKnown && at === tokens.length ? value >>> 0 : undefined;
}

function deepening(character: string): number {
  return Number('(['.includes(character)) - Number(')]'.includes(character));
}

/** At each `separator` that no bracket holds. */
export function splitAt(text: string, separator: string): string[] {
  const parts = [''];
  let depth = 0;
  for (const character of text) {
    depth += deepening(character);
    if (depth === 0 && character === separator) parts.push('');
    else parts[parts.length - 1] += character;
  }
  return parts.map((part) => part.trim()).filter((part) => part !== '');
}

/** False for what is between the outermost brackets of `(a) | (b)`. */
function isBalanced(text: string): boolean {
  let depth = 0;
  return text.split('').every((character) => (depth += deepening(character)) >= 0);
}

/** What is inside a cast or a pair of brackets around the whole text, and what stands either side. */
export function unwrap(text: string): readonly [open: string, inner: string, close: string] {
  const cast = new RegExp(`^${CAST.source}`).exec(text)?.[0] ?? '';
  const [, open, inner, close] =
    /^([([]\s*)([^]*?)(,?\s*[)\]])$/.exec(text.slice(cast.length)) ?? [];
  if (inner !== undefined && isBalanced(inner)) return [cast + open, inner, close!];
  return cast && tokensOf(text).length <= 2
    ? [`${cast}(`, text.slice(cast.length), ')']
    : ['', text, ''];
}
