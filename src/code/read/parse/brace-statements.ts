import { wordSet } from '../../language';
import type { Cursor } from './cursor';
import {
  atJavascriptMethod,
  parseCDeclaration,
  parseJavascriptMember,
  parseVariables,
  skipClassHeader,
} from './declarations';
import { parseFunctionRest, parseTarget } from './entries';
import { parseEnum } from './enums';
import { parseExpression, wholeValue } from './expressions';
import { parseExport, parseImport } from './imports';
import { declareFunction, nameExpression, opaque } from './syntax';
import type { Clause, Entry, Expression, Statement } from './syntax';
import { skipDeclarator, skipType, skipTypeArguments } from './types';

// The statements of JavaScript, TypeScript, C and C++.

const MODIFIERS =
  wordSet(`export default declare abstract async static inline extern typedef virtual
  explicit`);
const MEMBER_ONLY = wordSet('public private protected readonly');
const LABELS = wordSet('public private protected default');
const NOT_A_FIELD_VALUE = wordSet('for while do switch');

function repeated(
  cursor: Cursor,
  parse: (cursor: Cursor) => Statement[],
  ...stops: string[]
): Statement[] {
  const statements: Statement[][] = [];
  while (!cursor.done && !cursor.at(...stops)) {
    const { index } = cursor;
    statements.push(cursor.nested(parse));
    if (cursor.index === index) cursor.next();
  }
  return statements.flat();
}

export function parseBraceStatements(cursor: Cursor): Statement[] {
  return repeated(cursor, parseStatement);
}

function parseBody(cursor: Cursor): Statement[] {
  const block = cursor.enter('{');
  const body = block ? parseBraceStatements(block) : cursor.nested(parseStatement);
  cursor.eat(';');
  return body;
}

function parseIf(cursor: Cursor): Statement[] {
  const clauses: Clause[] = [];
  do {
    cursor.eat('constexpr');
    const header = cursor.enter('(');
    const test = header ? wholeValue(header, parseExpression(header)) : opaque('if', cursor.line);
    clauses.push({ tests: [test], body: parseBody(cursor) });
    if (!cursor.eat('else')) return [{ kind: 'branches', clauses }];
  } while (cursor.eat('if'));
  return [{ kind: 'branches', clauses: [...clauses, { tests: [], body: parseBody(cursor) }] }];
}

function endsCase(body: readonly Statement[]): boolean {
  const last = body.at(-1);
  return last?.kind === 'block'
    ? endsCase(last.body)
    : last?.kind === 'jump' || last?.kind === 'return';
}

function parseCase(cursor: Cursor): Clause {
  const tests: Expression[] = [];
  let isDefault = false;
  while (cursor.at('case', 'default')) {
    if (cursor.next() === 'case') tests.push(parseExpression(cursor));
    else isDefault = true;
    cursor.eat(':');
  }
  return {
    tests: isDefault ? [] : tests,
    body: repeated(cursor, parseStatement, 'case', 'default'),
  };
}

function parseSwitch(cursor: Cursor): Statement[] {
  const header = cursor.enter('(');
  const inside = cursor.enter('{');
  if (!header || !inside) return [];
  const subject = wholeValue(header, parseExpression(header));
  const cases: Clause[] = [];
  inside.skipTo('case', 'default');
  while (!inside.done) cases.push(parseCase(inside));
  const clauses: Clause[] = [];
  for (const { tests, body } of cases.reverse())
    clauses.push({ tests, body, fallsInto: endsCase(body) ? undefined : clauses.at(-1) });
  clauses.reverse();
  // `default` is tried last, wherever it stands.
  clauses.sort((a, b) => Number(a.tests.length === 0) - Number(b.tests.length === 0));
  return [{ kind: 'branches', subject, clauses }];
}

function parseFor(cursor: Cursor): Statement[] {
  cursor.eat('await');
  const header = cursor.enter('(');
  if (!header) return [];
  const { line } = header;
  if (header.at('const', 'let', 'var')) header.next();
  const target =
    cursor.language === 'c'
      ? nameExpression(skipDeclarator(header)?.name ?? '', line)
      : parseTarget(header, parseExpression);
  const over = header.eat('of') || header.eat(':') ? parseExpression(header) : undefined;
  return [{ kind: 'loop', target, over, body: parseBody(cursor) }];
}

function parseClass(cursor: Cursor, keyword: string): Statement[] | undefined {
  const { line } = cursor;
  const name = cursor.at('extends') ? undefined : cursor.eatName();
  const base = skipClassHeader(cursor);
  const inside = cursor.enter('{');
  // In C, `struct Name` may only be the type of a variable.
  if (!inside) return base === undefined ? undefined : [];
  const hasMembers = keyword === 'class' && cursor.language === 'javascript';
  const body = repeated(inside, hasMembers ? parseJavascriptMember : parseStatement);
  if (name === undefined && keyword === 'namespace') return body;
  return [{ kind: 'class', name: name ?? '', base, body, line }];
}

function parseReturn(cursor: Cursor): Statement[] {
  const isBare = cursor.done || cursor.at(';') || (cursor.language !== 'c' && cursor.atLineStart);
  return [
    { kind: 'return', value: isBare ? undefined : wholeValue(cursor, parseExpression(cursor)) },
  ];
}

function parseJavascriptKeyword(cursor: Cursor, keyword: string): Statement[] | undefined {
  if (keyword === 'const' || keyword === 'let' || keyword === 'var') {
    return cursor.eat('enum') ? parseEnum(cursor) : parseVariables(cursor, keyword);
  }
  if (keyword === 'function') {
    cursor.eat('*');
    return [declareFunction(parseFunctionRest(cursor, parseExpression, cursor.eatName()))];
  }
  if (keyword === 'import' && !cursor.at('(', '.')) return parseImport(cursor);
  if ((keyword !== 'type' && keyword !== 'interface') || !cursor.eatName()) return undefined;
  skipClassHeader(cursor);
  cursor.eat('=');
  skipType(cursor);
  return [];
}

/** The cursor is just past `keyword`. Undefined if it does not start a statement after all. */
function parseKeyword(cursor: Cursor, keyword: string): Statement[] | undefined {
  switch (keyword) {
    case 'if':
      return parseIf(cursor);
    case 'switch':
      return parseSwitch(cursor);
    case 'for':
      return parseFor(cursor);
    case 'while':
    case 'do':
    case 'catch':
      cursor.eat('(');
      return [{ kind: 'loop', body: parseBody(cursor) }];
    case 'try':
    case 'finally':
    case 'else':
      return [{ kind: 'block', body: parseBody(cursor) }];
    case 'break':
    case 'continue':
      return [{ kind: 'jump', keyword }];
    case 'return':
      return parseReturn(cursor);
    case 'enum':
      return parseEnum(cursor);
    case 'class':
    case 'struct':
    case 'namespace':
      return parseClass(cursor, keyword);
    case 'template':
      return skipTypeArguments(cursor) === undefined ? undefined : [];
    default:
      return cursor.language === 'c' ? undefined : parseJavascriptKeyword(cursor, keyword);
  }
}

function atField(cursor: Cursor): boolean {
  const isKey = cursor.isName() || cursor.peek()?.type === 'string';
  return isKey && cursor.text(1) === ':' && !NOT_A_FIELD_VALUE.has(cursor.text(2));
}

/** People paste the inside of an object, such as `collisionFilter: { … },`, without its braces. */
function parseLooseFields(cursor: Cursor): Statement[] {
  const { line } = cursor;
  const entries: Entry[] = [];
  const keys = new Set<string>();
  while (atField(cursor) && !keys.has(cursor.text())) {
    keys.add(cursor.text());
    const text = cursor.next().replace(/["']/g, '');
    cursor.next();
    const value = wholeValue(cursor, parseExpression(cursor));
    entries.push({ key: { kind: 'string', text, line: value.line }, value });
    cursor.eat(',');
  }
  return [{ kind: 'expression', expression: { kind: 'object', entries, line } }];
}

function parseUnmarked(cursor: Cursor): Statement[] | undefined {
  if (cursor.language === 'c') return parseCDeclaration(cursor);
  if (atField(cursor)) return parseLooseFields(cursor);
  // A method or a field that was pasted without its class.
  const isMember =
    atJavascriptMethod(cursor) || (MEMBER_ONLY.has(cursor.text()) && cursor.isName(1));
  return isMember ? parseJavascriptMember(cursor) : undefined;
}

function parseStatement(cursor: Cursor): Statement[] {
  if (cursor.eat(';') || cursor.eat(',')) return [];
  if (LABELS.has(cursor.text()) && cursor.text(1) === ':' && cursor.language === 'c') {
    cursor.index += 2;
    return [];
  }
  const exported = cursor.at('export') && cursor.language === 'javascript' && parseExport(cursor);
  if (exported) return exported;
  while (MODIFIERS.has(cursor.text()) && (cursor.isName(1) || cursor.text(1) === '{'))
    cursor.next();
  // What is in `extern "C" { … }` belongs to the file.
  const isLinkage = cursor.eat('extern') && cursor.next() !== '';
  const block = cursor.enter('{');
  if (block) {
    const body = parseBraceStatements(block);
    return isLinkage ? body : [{ kind: 'block', body }];
  }
  const { index } = cursor;
  const marked = cursor.isName() && parseKeyword(cursor, cursor.next());
  if (marked) return marked;
  cursor.index = index;
  return (
    parseUnmarked(cursor) ?? [
      { kind: 'expression', expression: wholeValue(cursor, parseExpression(cursor)) },
    ]
  );
}
