import { languageIsIndented, wordSet } from '../../language';
import type { Cursor, Parse } from './cursor';
import { stringExpression } from './literals';
import { nameExpression } from './syntax';
import type { Entry, Expression, ExpressionOf, Parameter, Statement } from './syntax';
import { skipDeclarator, skipType, skipTypeArguments } from './types';

// The comma-separated lists inside brackets: items, fields, arguments and parameters.

const PARAMETER_MODIFIERS = wordSet('public private protected readonly override');

function eatSpread(cursor: Cursor): boolean {
  if (cursor.language === 'python') return cursor.eat('*') || cursor.eat('**');
  return cursor.eat('...');
}

function textKey(text: string, line: number): Expression {
  return { kind: 'string', text, line };
}

/** A value that something unexpected follows is not the whole value, so it is not used. */
export function parseItem(cursor: Cursor, parse: Parse, first = parse(cursor)): Expression {
  const parts = [first];
  const [text, line] = [cursor.text(), cursor.line];
  while (!cursor.done && !cursor.at(',')) {
    if (!cursor.eat(';')) parts.push(parse(cursor));
  }
  return parts.length === 1 ? parts[0]! : { kind: 'opaque', text, parts, line };
}

function parseParameter(cursor: Cursor, parse: Parse): Parameter {
  const { line } = cursor;
  const isField = PARAMETER_MODIFIERS.has(cursor.text()) && cursor.isName(1);
  while (PARAMETER_MODIFIERS.has(cursor.text()) && cursor.isName(1)) cursor.next();
  const rest = eatSpread(cursor);
  let target: Expression;
  let isCopy = false;
  if (cursor.language === 'c') {
    target = nameExpression(skipDeclarator(cursor)?.name ?? '', line);
    isCopy = /^b2(Query)?Filter$/.test(cursor.text(-2));
  } else {
    target = parseTarget(cursor, parse);
    cursor.eat('?');
    if (cursor.eat(':')) skipType(cursor);
  }
  const fallback = cursor.eat('=') || cursor.eat(':=') ? parse(cursor) : undefined;
  cursor.skipTo(',');
  return { target, fallback, rest, isField, isCopy };
}

export function commaSeparated<T>(cursor: Cursor, parseOne: () => T): T[] {
  const items: T[] = [];
  while (!cursor.done) if (!cursor.eat(',')) items.push(parseOne());
  return items;
}

export function parseParameters(cursor: Cursor | undefined, parse: Parse): Parameter[] {
  return cursor ? commaSeparated(cursor, () => parseParameter(cursor, parse)) : [];
}

/** C++'s `: Base(a), m_mask(b)`, as the call and the assignment that they amount to. */
function parseInitialisers(cursor: Cursor, parse: Parse): Statement[] {
  const statements: Statement[] = [];
  while ((cursor.eat(':') || cursor.eat(',')) && cursor.isName() && /^[({]$/.test(cursor.text(1))) {
    const { line } = cursor;
    const name = cursor.next();
    const entries = parseEntries(cursor.enter(cursor.text())!, parse);
    const value = /^[a-z_]/.test(name) && entries.length === 1 ? entries[0]!.value : undefined;
    const target = nameExpression(name, line);
    const expression: Expression = value
      ? { kind: 'assign', operator: '', target, value, line }
      : { kind: 'chain', base: target, steps: [{ kind: 'call', entries, line }], line };
    cursor.grammar.called.add(name);
    statements.push({ kind: 'expression', expression });
  }
  return statements;
}

/** From the parameters to the end of the body, in a language with braces. */
export function parseFunctionRest(
  cursor: Cursor,
  parse: Parse,
  name?: string,
): ExpressionOf<'function'> {
  const { line } = cursor;
  skipTypeArguments(cursor);
  const parameters = parseParameters(cursor.enter('('), parse);
  const initialisers =
    cursor.language === 'c' && cursor.at(':') ? parseInitialisers(cursor, parse) : [];
  if (cursor.language === 'c') cursor.skipTo('{', ';');
  else if (cursor.eat(':')) skipType(cursor);
  const body = cursor.enter('{');
  return {
    kind: 'function',
    name,
    parameters,
    body: body ? [...initialisers, ...cursor.grammar.statements(body)] : [],
    line,
  };
}

function parseDesignated(cursor: Cursor, parse: Parse): Entry {
  const { line } = cursor;
  const within: string[] = [];
  while (cursor.eat('.')) within.push(cursor.next());
  cursor.eat('=');
  return { key: textKey(within.pop()!, line), within, value: parseItem(cursor, parse) };
}

function parseJavascriptKey(cursor: Cursor, parse: Parse): Expression {
  const { line } = cursor;
  const computed = cursor.enter('[');
  if (computed) return parse(computed);
  const isString = cursor.peek()?.type === 'string';
  return (isString ? stringExpression : textKey)(cursor.next(), line);
}

function parseJavascriptField(cursor: Cursor, parse: Parse): Entry {
  if (cursor.at('async', 'get', 'set', '*') && cursor.isName(1)) cursor.next();
  const key = parseJavascriptKey(cursor, parse);
  if (cursor.eat(':')) return { key, value: parseItem(cursor, parse) };
  const name = key.kind === 'string' ? key.text : '';
  if (cursor.at('(', '<')) return { key, value: parseFunctionRest(cursor, parse, name) };
  const target = nameExpression(name, key.line);
  if (!cursor.eat('=')) return { key, value: target };
  const value = parseItem(cursor, parse);
  return { key, value: { kind: 'assign', operator: '', target, value, line: key.line } };
}

function parseEntry(cursor: Cursor, parse: Parse, inBraces: boolean): Entry {
  const { language, line } = cursor;
  if (eatSpread(cursor)) return { value: parseItem(cursor, parse), spread: true };
  if (inBraces && language === 'javascript') return parseJavascriptField(cursor, parse);
  if (language === 'c' && cursor.at('.')) return parseDesignated(cursor, parse);
  if (languageIsIndented(language) && cursor.isName() && cursor.text(1) === '=') {
    const key = textKey(cursor.next(), line);
    cursor.next();
    return { key, value: parseItem(cursor, parse) };
  }
  if (!inBraces || language === 'c') return { value: parseItem(cursor, parse) };
  const first = parse(cursor);
  if (cursor.eat(':')) return { key: first, value: parseItem(cursor, parse) };
  return { value: parseItem(cursor, parse, first) };
}

export function parseEntries(cursor: Cursor, parse: Parse, inBraces = false): Entry[] {
  return commaSeparated(cursor, () => parseEntry(cursor, parse, inBraces));
}

/** A list or an object, if one is at the cursor. C's `{1, 2}` and Python's sets count as lists. */
export function parseCollection(cursor: Cursor, parse: Parse): Expression | undefined {
  const { line } = cursor;
  const inBraces = cursor.at('{');
  const inside = cursor.enter(inBraces ? '{' : '[');
  if (!inside) return undefined;
  const entries = parseEntries(inside, parse, inBraces);
  const isObject =
    inBraces && (entries.length === 0 || entries.some(({ key, spread }) => key ?? spread));
  return { kind: isObject ? 'object' : 'list', entries, line };
}

/** What a declaration names: one identifier, or a pattern of them. */
export function parseTarget(cursor: Cursor, parse: Parse): Expression {
  const { line } = cursor;
  return parseCollection(cursor, parse) ?? nameExpression(cursor.eatName() ?? '', line);
}
