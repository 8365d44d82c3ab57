const SIGNS: Readonly<Record<string, string>> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  ShiftLeft: 'Left Shift',
  ShiftRight: 'Right Shift',
  Comma: ',',
  Period: '.',
  Slash: '/',
  Backslash: '\\',
  Semicolon: ';',
  Quote: "'",
  Backquote: '`',
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
};

/** A `KeyboardEvent.code` in words, such as "A" or "Arrow Left". */
export function keyName(code: string): string {
  return code.replace(/^(Key|Digit)/, '').replace(/(?<=[a-z])[A-Z\d]/g, ' $&');
}

/** What a US keyboard has on the key. */
export function keyCap(code: string): string {
  return SIGNS[code] ?? keyName(code);
}
