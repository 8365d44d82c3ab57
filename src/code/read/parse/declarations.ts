import { wordSet } from '../../language';
import type { Cursor } from './cursor';
import { parseCollection, parseEntries, parseFunctionRest, parseTarget } from './entries';
import { parseExpression, wholeValue } from './expressions';
import { declareFunction, nameExpression, type Expression, type Statement } from './syntax';
import { skipDeclarator, skipType, skipTypeArguments } from './types';

// Variables, functions and class members in the languages with braces.

const MEMBER_MODIFIERS = wordSet(`static public private protected readonly override abstract declare
  async get set accessor *`);

/** Words that may stand between a C++ function's parameters and its body. */
const BEFORE_BODY = wordSet('{ : const override noexcept final ->');

function parseInitialiser(cursor: Cursor): Expression | undefined {
  if (cursor.at('?', '!')) cursor.next();
  if (cursor.eat(':')) skipType(cursor);
  return cursor.eat('=') ? wholeValue(cursor, parseExpression(cursor)) : undefined;
}

/** After `const`, `let` or `var`. */
export function parseVariables(cursor: Cursor, keyword: string): Statement[] {
  const reach = { hoisted: keyword === 'const', functionWide: keyword === 'var' };
  const statements: Statement[] = [];
  do {
    const target = parseTarget(cursor, parseExpression);
    statements.push({ kind: 'declare', target, value: parseInitialiser(cursor), ...reach });
  } while (cursor.eat(','));
  return statements;
}

/** Whether `name(…) {` or `name(…): Type {` is at the cursor. */
export function atJavascriptMethod(cursor: Cursor): boolean {
  return cursor.isName() && cursor.text(1) === '(' && ['{', ':'].includes(cursor.text(2));
}

export function parseJavascriptMember(cursor: Cursor): Statement[] {
  while (MEMBER_MODIFIERS.has(cursor.text()) && cursor.isName(1)) cursor.next();
  const { line } = cursor;
  const block = cursor.enter('{');
  if (block) return cursor.grammar.statements(block);
  const isName = cursor.isName();
  const name = cursor.next();
  if (!isName) return [];
  if (cursor.at('(', '<'))
    return [declareFunction(parseFunctionRest(cursor, parseExpression, name))];
  const value = parseInitialiser(cursor);
  return value ? [{ kind: 'declare', target: nameExpression(name, line), value }] : [];
}

function parseCInitialiser(cursor: Cursor): Expression | undefined {
  const { line } = cursor;
  while (cursor.eat('['));
  if (cursor.eat('=')) return wholeValue(cursor, parseExpression(cursor));
  const inside = cursor.enter('(');
  if (inside) return { kind: 'list', entries: parseEntries(inside, parseExpression), line };
  return parseCollection(cursor, parseExpression);
}

/** A function or some variables, if that is what is at the cursor. */
export function parseCDeclaration(cursor: Cursor): Statement[] | undefined {
  const { index, line } = cursor;
  const declarator = skipDeclarator(cursor);
  if (declarator && cursor.at('(') && BEFORE_BODY.has(cursor.text(1))) {
    const syntax = parseFunctionRest(cursor, parseExpression, declarator.name);
    return [declareFunction({ ...syntax, owner: declarator.owner })];
  }
  if (!declarator?.type || !(cursor.done || cursor.at('=', ';', ',', '(', '[', '{', ':'))) {
    cursor.index = index;
    return undefined;
  }
  const statements: Statement[] = [];
  let target = nameExpression(declarator.name, line);
  for (;;) {
    const type = cursor.at('[') ? 'array' : declarator.type;
    const operand = parseCInitialiser(cursor);
    statements.push({
      kind: 'declare',
      target,
      value: operand && { kind: 'cast', type, operand, line, span: operand.span },
    });
    if (!cursor.eat(',')) return statements;
    while (cursor.at('*', '&')) cursor.next();
    const nextLine = cursor.line;
    target = nameExpression(cursor.next(), nextLine);
  }
}

/** From a class's name up to its body. Gives the name of what it extends. */
export function skipClassHeader(cursor: Cursor): string | undefined {
  skipTypeArguments(cursor);
  cursor.eat('final');
  if (!cursor.at('extends', 'implements', ':', '::', '.')) return undefined;
  cursor.skipTo('{', ';', 'implements', '<');
  const base = cursor.text(-1);
  cursor.grammar.called.add(base);
  cursor.skipTo('{', ';');
  return base;
}
