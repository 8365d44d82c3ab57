import type { Cursor, Parse } from './cursor';
import { stringExpression } from './literals';
import type { Entry, Expression } from './syntax';

/** As against `<Type>value` and `<T extends U>(…) =>`. */
function atElement(cursor: Cursor): boolean {
  if (cursor.language !== 'javascript' || !cursor.at('<')) return false;
  if (!cursor.isName(1)) return cursor.text(1) === '>';
  if (cursor.text(2) === '>') return cursor.text(3) === '<';
  return cursor.text(2) === '/' || (cursor.isName(2) && cursor.text(2) !== 'extends');
}

/** From just past `<` up to `>`, as an object of its attributes. */
function parseTag(cursor: Cursor, parse: Parse): Expression {
  const { line } = cursor;
  const entries: Entry[] = [];
  while (!cursor.done && !cursor.at('>')) {
    const key: Expression = { kind: 'string', text: cursor.next(), line };
    if (!cursor.eat('=')) continue;
    const inside = cursor.enter('{');
    if (inside) entries.push({ key, value: parse(inside) });
    else if (cursor.peek()?.type === 'string')
      entries.push({ key, value: stringExpression(cursor.next(), line) });
  }
  return { kind: 'object', entries, line };
}

/** A JSX element, as a flat list of its tags and of the expressions between them. */
export function parseElement(cursor: Cursor, parse: Parse): Expression | undefined {
  if (!atElement(cursor)) return undefined;
  const { line } = cursor;
  const entries: Entry[] = [];
  let depth = 0;
  do {
    const inside = cursor.enter('{');
    if (inside) {
      entries.push({ value: parse(inside) });
    } else if (cursor.next() === '<') {
      const closes = cursor.at('/');
      entries.push({ value: parseTag(cursor, parse) });
      if (closes) depth--;
      else if (cursor.text(-1) !== '/') depth++;
      cursor.next();
    }
  } while (depth > 0 && !cursor.done);
  return { kind: 'list', entries, line };
}
