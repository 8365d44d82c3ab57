import { suggestion, valueText } from './wording';

const each = (start: string, ends: string, separator = ' '): string[] =>
  ends.split(separator).map((end) => start + end);

/** The values of `KeyboardEvent.code` that can be bound. Escape and Tab stay the page's own. */
export const KEY_CODES: readonly string[] = [
  ...each('Key', 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', ''),
  ...each('Digit', '0123456789', ''),
  ...each('Numpad', '0 1 2 3 4 5 6 7 8 9 Add Subtract Multiply Divide Decimal Enter'),
  ...each('Arrow', 'Left Right Up Down'),
  ...each('', 'Space Enter Backspace Delete Insert Home End PageUp PageDown ShiftLeft ShiftRight'),
  ...each('', 'Comma Period Slash Backslash Semicolon Quote Backquote Minus Equal'),
  ...each('', 'BracketLeft BracketRight IntlBackslash'),
];

const SPELLINGS = new Map(KEY_CODES.map((code) => [code.toLowerCase(), code]));

/** The code as it is spelt, from any letter case. */
export function readKeyCode<T>(value: unknown, refuse: (cause: string) => T): string | T {
  const typed = typeof value === 'string' ? value.trim().toLowerCase() : '';
  const code = SPELLINGS.get(typed);
  if (code !== undefined) return code;
  const meant = ['key', 'digit', 'arrow'].flatMap((start) => SPELLINGS.get(start + typed) ?? []);
  const hint = meant.length > 0 ? `; did you mean "${meant[0]}"?` : suggestion(typed, KEY_CODES);
  return refuse(
    `must be a key's code, such as "KeyA" or "ArrowLeft", not ${valueText(value)}${hint}`,
  );
}
