import { wordSet } from '../../language';
import type { Cursor } from './cursor';
import { parseParameters } from './entries';
import { parseEnum } from './enums';
import { parseAssignment, parseExpression, parseValue, wholeValue } from './expressions';
import { parseGodotFileLine } from './godot-files';
import { parseFromImport, parseModuleImport } from './imports';
import { INDENTED } from './pieces';
import { declareFunction, nameExpression, opaque } from './syntax';
import type { Clause, Entry, Expression, Statement } from './syntax';
import { skipType } from './types';

// The statements of Python and GDScript. Each line ends in `;` by now.

const MODIFIERS = wordSet('async static onready export');

export function parseIndentedStatements(cursor: Cursor): Statement[] {
  const statements: Statement[][] = [];
  while (!cursor.done) {
    const { index } = cursor;
    statements.push(cursor.nested(parseStatement));
    if (cursor.index === index) cursor.next();
  }
  return statements.flat();
}

/** Steps over the rest of a header, then reads the block or the statement after its colon. */
function parseSuite(cursor: Cursor): Statement[] {
  cursor.skipTo(':', ';');
  if (!cursor.eat(':')) return [];
  const block = cursor.enter(INDENTED);
  return block ? parseIndentedStatements(block) : cursor.nested(parseStatement);
}

/** `a, b` needs no brackets to be a list. */
function parseBareList(cursor: Cursor, parse: (cursor: Cursor) => Expression): Expression {
  const first = parse(cursor);
  if (!cursor.at(',')) return first;
  const entries: Entry[] = [{ value: first }];
  while (cursor.eat(',') && !cursor.done && !cursor.at(';', '=')) {
    entries.push({ value: parse(cursor) });
  }
  return { kind: 'list', entries, line: first.line };
}

function parseLine(cursor: Cursor): Expression {
  return parseAssignment(cursor, parseBareList(cursor, parseValue), parseLine);
}

function eatOnNextLine(cursor: Cursor, keyword: string): boolean {
  if (cursor.text(1) !== keyword || !cursor.eat(';')) return false;
  return cursor.eat(keyword);
}

function parseIf(cursor: Cursor): Statement[] {
  const clauses: Clause[] = [];
  do clauses.push({ tests: [parseExpression(cursor)], body: parseSuite(cursor) });
  while (eatOnNextLine(cursor, 'elif'));
  if (eatOnNextLine(cursor, 'else')) clauses.push({ tests: [], body: parseSuite(cursor) });
  return [{ kind: 'branches', clauses }];
}

function parseCase(cursor: Cursor): Clause {
  cursor.eat('case');
  const isDefault = cursor.at('_') && cursor.text(1) === ':';
  const patterns = parseBareList(cursor, parseValue);
  const listed = patterns.kind === 'list' ? patterns.entries.map(({ value }) => value) : [patterns];
  // Python joins a case's values with `|`, and GDScript with commas.
  const tests = listed.flatMap((pattern) =>
    pattern.kind === 'binary' && cursor.language === 'python'
      ? [pattern.first, ...pattern.rest.map(({ operand }) => operand)]
      : pattern,
  );
  if (!cursor.at(':'))
    return { tests: [opaque(cursor.text(), cursor.line)], body: parseSuite(cursor) };
  return { tests: isDefault ? [] : tests, body: parseSuite(cursor) };
}

function parseMatch(cursor: Cursor): Statement[] | undefined {
  if (cursor.at('=', '.', ':')) return undefined;
  const subject = parseValue(cursor);
  const block = cursor.eat(':') && cursor.enter(INDENTED);
  if (!block) return undefined;
  const clauses: Clause[] = [];
  while (!block.done) if (!block.eat(';')) clauses.push(block.nested(parseCase));
  return [{ kind: 'branches', subject, clauses }];
}

function parseOuterNames(cursor: Cursor): Statement[] {
  const names = [cursor.next()];
  while (cursor.eat(',')) names.push(cursor.next());
  return [{ kind: 'outer names', names }];
}

function parseFor(cursor: Cursor): Statement[] {
  const target = parseBareList(cursor, () => nameExpression(cursor.next(), cursor.line));
  cursor.skipTo('in', ';');
  const over = cursor.eat('in') ? parseBareList(cursor, parseValue) : undefined;
  return [{ kind: 'loop', target, over, body: parseSuite(cursor) }];
}

function parseFunction(cursor: Cursor): Statement[] {
  const { line } = cursor;
  const name = cursor.next();
  const parameters = parseParameters(cursor.enter('('), parseExpression);
  return [declareFunction({ kind: 'function', name, parameters, body: parseSuite(cursor), line })];
}

function parseClass(cursor: Cursor): Statement[] {
  const { line } = cursor;
  const name = cursor.next();
  const base = cursor.eat('extends') ? cursor.next() : cursor.enter('(')?.pieces.at(-1)?.text;
  if (base) cursor.grammar.called.add(base);
  return [{ kind: 'class', name, base, body: parseSuite(cursor), line }];
}

/** From the name in `name: Type = value`. */
function parseVariable(cursor: Cursor, hoisted: boolean): Statement[] {
  const target = nameExpression(cursor.text(), cursor.line);
  cursor.next();
  const type = cursor.at(':') && cursor.isName(1) ? cursor.text(1) : undefined;
  if (cursor.eat(':')) skipType(cursor);
  const value = cursor.eat('=') || cursor.eat(':=') ? parseExpression(cursor) : undefined;
  // A colon after the value starts a GDScript setter or getter.
  const whole = value && !cursor.at(':') ? wholeValue(cursor, value) : value;
  cursor.skipTo(';');
  return [{ kind: 'declare', target, value: whole, type, hoisted }];
}

/** The cursor is just past `keyword`. Undefined if it does not start a statement after all. */
function parseKeyword(cursor: Cursor, keyword: string): Statement[] | undefined {
  const isGodot = cursor.language === 'gdscript';
  switch (keyword) {
    case 'if':
      return parseIf(cursor);
    case 'for':
      return parseFor(cursor);
    case 'match':
      return parseMatch(cursor);
    case 'break':
    case 'continue':
      return [{ kind: 'jump', keyword }];
    case 'global':
    case 'nonlocal':
      return isGodot ? undefined : parseOuterNames(cursor);
    case 'while':
    case 'except':
      return [{ kind: 'loop', body: parseSuite(cursor) }];
    case 'with':
    case 'try':
    case 'finally':
      return parseSuite(cursor);
    case 'return':
      return [{ kind: 'return', value: wholeValue(cursor, parseLine(cursor)) }];
    case 'class':
      return parseClass(cursor);
    case 'def':
    case 'func':
      return cursor.isName() ? parseFunction(cursor) : undefined;
    case 'from':
      return isGodot ? undefined : parseFromImport(cursor);
    case 'import':
      return isGodot ? undefined : parseModuleImport(cursor);
    case 'const':
    case 'var':
      return isGodot ? parseVariable(cursor, keyword === 'const') : undefined;
    case 'enum':
      return isGodot ? parseEnum(cursor) : undefined;
    case 'extends':
      return [{ kind: 'script', line: cursor.line, type: cursor.next() }];
    case 'class_name':
      return [{ kind: 'script', line: cursor.line, name: cursor.next() }];
    default:
      return undefined;
  }
}

function parseStatement(cursor: Cursor): Statement[] {
  if (cursor.eat(';')) return [];
  while (cursor.eat('@')) {
    cursor.next();
    cursor.eat('(');
  }
  while (MODIFIERS.has(cursor.text()) && cursor.isName(1)) cursor.next();
  const { index, line } = cursor;
  const block = cursor.enter(INDENTED);
  if (block) return parseIndentedStatements(block);
  const marked = cursor.isName() ? parseKeyword(cursor, cursor.next()) : parseGodotFileLine(cursor);
  if (marked) return marked;
  cursor.index = index;
  const target = parseBareList(cursor, parseValue);
  if (cursor.at(':') && (cursor.language === 'gdscript' || cursor.text(1) === INDENTED)) {
    // A block under a header that is not known, such as a property's setter, is one that might run.
    const clause = { tests: [opaque(cursor.text(-1), line)], body: parseSuite(cursor) };
    return [{ kind: 'branches', clauses: [clause] }];
  }
  if (cursor.eat(':')) skipType(cursor);
  const expression = wholeValue(cursor, parseAssignment(cursor, target, parseLine));
  return [{ kind: 'expression', expression }];
}
