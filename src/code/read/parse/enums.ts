import type { Cursor } from './cursor';
import { commaSeparated, parseItem } from './entries';
import { parseExpression } from './expressions';
import type { EnumMember, Statement } from './syntax';

function parseMember(cursor: Cursor): EnumMember {
  const { line } = cursor;
  const name = cursor.next().replace(/^["']|["']$/g, '');
  const value = cursor.eat('=') ? parseItem(cursor, parseExpression) : undefined;
  cursor.skipTo(',');
  return { name, value, line };
}

/** After the keyword. It reads much the same in TypeScript, C and GDScript. */
export function parseEnum(cursor: Cursor): Statement[] {
  if (cursor.at('class', 'struct')) cursor.next();
  let name = cursor.eatName();
  if (cursor.at(':')) cursor.skipTo('{', ';');
  // In GDScript the brace may start the next line.
  if (cursor.at(';') && cursor.text(1) === '{') cursor.next();
  const inside = cursor.enter('{');
  if (!inside) return [];
  const members = commaSeparated(inside, () => parseMember(inside));
  // typedef enum { … } Name;
  if (cursor.language === 'c' && cursor.text(1) === ';') name = cursor.eatName() ?? name;
  return [{ kind: 'enum', name, members }];
}
