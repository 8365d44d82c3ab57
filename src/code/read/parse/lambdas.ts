import { Cursor, type Parse } from './cursor';
import { parseFunctionRest, parseParameters } from './entries';
import { nestIndentation } from './pieces';
import { nameExpression, type Expression, type Parameter } from './syntax';
import { skipType } from './types';

function returning(parameters: readonly Parameter[], value: Expression): Expression {
  return { kind: 'function', parameters, body: [{ kind: 'return', value }], line: value.line };
}

function isArrow(cursor: Cursor): boolean {
  if (cursor.text(1) === '=>') return cursor.isName() || cursor.at('(');
  if (!cursor.at('(') || cursor.text(1) !== ':') return false;
  const start = cursor.index;
  cursor.index += 2;
  skipType(cursor);
  const found = cursor.at('=>');
  cursor.index = start;
  return found;
}

function javascriptLambda(cursor: Cursor, parse: Parse): Expression | undefined {
  const { line } = cursor;
  if (cursor.eat('function')) {
    cursor.eat('*');
    return parseFunctionRest(cursor, parse, cursor.eatName());
  }
  if (!isArrow(cursor)) return undefined;
  const parameters = cursor.isName()
    ? [{ target: nameExpression(cursor.next(), line) }]
    : parseParameters(cursor.enter('('), parse);
  if (cursor.eat(':')) skipType(cursor);
  cursor.eat('=>');
  const block = cursor.enter('{');
  if (!block) return returning(parameters, parse(cursor));
  return { kind: 'function', parameters, body: cursor.grammar.statements(block), line };
}

function cLambda(cursor: Cursor, parse: Parse): Expression | undefined {
  return cursor.eat('[') ? parseFunctionRest(cursor, parse) : undefined;
}

function pythonLambda(cursor: Cursor, parse: Parse): Expression | undefined {
  if (!cursor.eat('lambda')) return undefined;
  const start = cursor.index;
  cursor.skipTo(':', ';', 'lambda');
  const header = new Cursor(cursor.grammar, cursor.pieces.slice(start, cursor.index));
  cursor.eat(':');
  return returning(parseParameters(header, parse), parse(cursor));
}

function gdscriptLambda(cursor: Cursor, parse: Parse): Expression | undefined {
  const { line, grammar } = cursor;
  if (!cursor.eat('func')) return undefined;
  cursor.eatName();
  const parameters = parseParameters(cursor.enter('('), parse);
  if (cursor.eat('->')) skipType(cursor);
  cursor.eat(':');
  const start = cursor.index;
  cursor.skipTo(',', ';', 'func');
  // Inside brackets, its lines have not been told apart yet.
  const body = new Cursor(grammar, nestIndentation(cursor.pieces.slice(start, cursor.index)));
  return { kind: 'function', parameters, body: grammar.statements(body), line };
}

const LAMBDAS = {
  javascript: javascriptLambda,
  c: cLambda,
  python: pythonLambda,
  gdscript: gdscriptLambda,
};

/** A function written as a value, if one is at the cursor. */
export function parseLambda(cursor: Cursor, parse: Parse): Expression | undefined {
  return LAMBDAS[cursor.language](cursor, parse);
}
