import type { Language } from '../../language';
import { opaque, type Expression, type NumberLiteral } from './syntax';

const LONGEST_NUMBER = 140;

/** A longer one names nothing, and would make each use of it slow. */
const LONGEST_STRING = 500;

const INTEGER = /^(0x[\da-f]+|0b[01]+|0o[0-7]+|\d+)(?:\.0*f?)?([ul]{0,3}|n)$/;

function literalWidth(suffix: string, value: bigint): NumberLiteral['width'] {
  if (suffix === 'n') return 'big';
  if (!suffix.includes('u')) return undefined;
  return suffix.includes('l') || value > 0xffffffffn ? 'u64' : 'u32';
}

/** A number with a fraction is opaque: no filter has one. */
export function numberLiteral(text: string, line: number, language: Language): Expression {
  const match =
    text.length <= LONGEST_NUMBER && INTEGER.exec(text.replace(/[_']/g, '').toLowerCase());
  if (!match) return opaque(text, line);
  const digits = match[1]!;
  const octal = /^0[0-7]+$/.test(digits) && (language === 'c' || language === 'javascript');
  const value = BigInt(octal ? `0o${digits}` : digits);
  // Six hex digits are how colours are written.
  const decimal = /^(\d+|0x.{6})$/.test(digits);
  return { kind: 'number', value, decimal, width: literalWidth(match[2]!, value), line };
}

const ESCAPES = new Map(Object.entries({ n: '\n', r: '\r', t: '\t', b: '\b', f: '\f' }));

function unescaped(_: string, escape: string): string {
  if (escape.length === 1) return ESCAPES.get(escape) ?? escape;
  return String.fromCharCode(parseInt(escape.slice(1), 16));
}

export function stringExpression(text: string, line: number): Expression {
  const [opening, prefix, quote] = /^([a-z]*)("""|'''|.)/i.exec(text)!;
  const inside = text.slice(opening.length, -quote!.length);
  const computed = quote === '`' ? !text.endsWith('`') : /f/i.test(prefix!) && inside.includes('{');
  if (computed || inside.length > LONGEST_STRING) return opaque(text, line);
  const raw = /r/i.test(prefix!);
  const value = raw ? inside : inside.replace(/\\(u[\da-f]{4}|x[\da-f]{2}|[^])/gi, unescaped);
  return { kind: 'string', text: value, line };
}
