import type { Cursor } from './cursor';
import { parseExpression, wholeValue } from './expressions';
import type { Piece } from './pieces';
import type { Statement } from './syntax';

type Binding = readonly [name: string, as: string];

/** `a, b as c, type D` */
function bindings(pieces: readonly Piece[]): Binding[] {
  return pieces.flatMap(({ text }, i): Binding[] => {
    const isLast = text !== ',' && (pieces[i + 1]?.text ?? ',') === ',';
    return isLast
      ? [[pieces[i - 1]?.text === 'as' ? (pieces[i - 2]?.text ?? '') : text, text]]
      : [];
  });
}

function links(kind: 'import' | 'export', all: readonly Binding[], from?: string): Statement[] {
  return all.map(([name, as]) => ({ kind, name, as, from }));
}

function eatPath(cursor: Cursor): string | undefined {
  return cursor.peek()?.type === 'string' ? cursor.next().slice(1, -1) : undefined;
}

/** `{ a as b }`, `* as all` or `*`. */
function parseNames(cursor: Cursor): Binding[] | undefined {
  const inside = cursor.enter('{');
  if (inside) return bindings(inside.pieces);
  if (!cursor.eat('*')) return undefined;
  return [['*', cursor.eat('as') ? cursor.next() : '*']];
}

/** After JavaScript's `import`. */
export function parseImport(cursor: Cursor): Statement[] {
  if (cursor.text(1) !== 'from') cursor.eat('type');
  const name = cursor.eatName();
  // TypeScript's `import Body = Matter.Body`.
  if (name !== undefined && cursor.eat('=')) {
    const value = parseExpression(cursor);
    return [{ kind: 'declare', target: { kind: 'name', name, line: value.line }, value }];
  }
  cursor.eat(',');
  const names = parseNames(cursor) ?? [];
  if (name !== undefined) names.push(['default', name]);
  cursor.eat('from');
  return links('import', names, eatPath(cursor) ?? '');
}

/** At `export`. Undefined if it only marks a declaration: any at the top of a file can be imported. */
export function parseExport(cursor: Cursor): Statement[] | undefined {
  const { index } = cursor;
  cursor.next();
  const names = parseNames(cursor);
  if (names) return links('export', names, cursor.eat('from') ? eatPath(cursor) : undefined);
  if (!cursor.eat('default')) {
    cursor.index = index;
    return undefined;
  }
  const ahead = Number(cursor.at('async', 'abstract'));
  if (!['class', 'function'].includes(cursor.text(ahead)))
    return [{ kind: 'default export', value: wholeValue(cursor, parseExpression(cursor)) }];
  const isNamed = cursor.isName(ahead + 1) && cursor.text(ahead + 1) !== 'extends';
  return links('export', [[isNamed ? cursor.text(ahead + 1) : '', 'default']]);
}

/** Python's `..a.b` is the path `./../a/b`. */
function modulePath(dotted: string): string {
  const [, dots = '', rest = ''] = /^(\.*)(.*)$/.exec(dotted)!;
  return (dots && `./${'../'.repeat(dots.length - 1)}`) + rest.replaceAll('.', '/');
}

function piecesUpTo(cursor: Cursor, ...stops: string[]): readonly Piece[] {
  const start = cursor.index;
  cursor.skipTo(...stops);
  return cursor.pieces.slice(start, cursor.index);
}

function dottedName(cursor: Cursor, ...stops: string[]): string {
  return piecesUpTo(cursor, ';', ...stops)
    .map(({ text }) => text)
    .join('');
}

/** After Python's `from`. */
export function parseFromImport(cursor: Cursor): Statement[] {
  const from = modulePath(dottedName(cursor, 'import'));
  cursor.eat('import');
  return links('import', bindings(cursor.enter('(')?.pieces ?? piecesUpTo(cursor, ';')), from);
}

/** After Python's `import`. */
export function parseModuleImport(cursor: Cursor): Statement[] {
  const statements: Statement[] = [];
  do {
    const dotted = dottedName(cursor, 'as', ',');
    const as = cursor.eat('as') ? cursor.next() : dotted;
    statements.push({ kind: 'import', name: '*', as, from: modulePath(dotted) });
  } while (cursor.eat(','));
  return statements;
}

/** Java's `import a.Bits;`, `import static a.Bits.WALL;` and `import static a.Bits.*;`. */
export function javaImports(text: string): Statement[] {
  const found = text.matchAll(/^import +(static +)?([\w.]+)\.(\w+|\*) *;/gm);
  return [...found].flatMap(([, isStatic, owner = '', name = '']): Statement[] => {
    const from = modulePath(isStatic ? owner : `${owner}.${name}`);
    const within = isStatic && owner.split('.').at(-1);
    return isStatic || name !== '*' ? [{ kind: 'import', name, as: name, from, within }] : [];
  });
}
