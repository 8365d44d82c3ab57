import { languageIsIndented, wordSet, type Language } from '../../language';
import type { Cursor } from './cursor';
import { parseCollection, parseEntries, parseItem } from './entries';
import { parseElement } from './jsx';
import { parseLambda } from './lambdas';
import { numberLiteral, stringExpression } from './literals';
import { binaryPrecedence, isRightAssociative, unaryPrecedence } from './precedence';
import { nameExpression, opaque, type Expression, type Operation, type Step } from './syntax';
import { castType, skipType, skipTypeArguments } from './types';

const ASSIGNMENTS = wordSet('= := |= &= ^= += -= *= /= //= %= **= <<= >>= >>>= ||= &&= ??=');

const PREFIXES: Record<Language, ReadonlySet<string>> = {
  javascript: wordSet('- + ~ ! typeof void delete'),
  c: wordSet('- + ~ ! sizeof'),
  python: wordSet('- + ~ not'),
  gdscript: wordSet('- + ~ ! not'),
};

/** Prefixes that leave a value as it is, so far as a filter can tell. */
const TRANSPARENT: Record<Language, ReadonlySet<string>> = {
  javascript: wordSet('new await async'),
  c: wordSet('new & * ::'),
  python: wordSet('await'),
  gdscript: wordSet('await % & ^'),
};

const SYMBOLS = new Map(Object.entries({ or: '||', and: '&&', '===': '==', '!==': '!=' }));

function parseName(cursor: Cursor): Expression {
  const { line, language } = cursor;
  let name = cursor.next();
  if (language === 'gdscript' && name.startsWith('$')) {
    // A node path, such as $Body/Hitbox or $"Body".
    if (name === '$' && cursor.peek()?.type === 'string') name += cursor.next().slice(1, -1);
    while (cursor.at('/') && cursor.isName(1)) name += cursor.next() + cursor.next();
    return nameExpression(name.slice(1), line);
  }
  if (language !== 'c') return nameExpression(name, line);
  const type = name.endsWith('_cast') ? skipTypeArguments(cursor) : undefined;
  if (type !== undefined) return { kind: 'cast', type, operand: cursor.nested(parsePrimary), line };
  const operand = cursor.at('{') && parseCollection(cursor, parseExpression);
  return operand ? { kind: 'cast', type: name, operand, line } : nameExpression(name, line);
}

function parsePrimary(cursor: Cursor): Expression {
  const { line, language } = cursor;
  const lambda = parseLambda(cursor, parseExpression);
  if (lambda) return lambda;
  const type = cursor.peek()?.type;
  if (type === 'name') return parseName(cursor);
  if (type === 'number') return numberLiteral(cursor.next(), line, language);
  if (type === 'string') return stringExpression(cursor.next(), line);
  const inside = cursor.enter('(');
  if (inside) {
    const entries = parseEntries(inside, parseExpression);
    const isTuple = entries.length !== 1 || inside.peek(-1)?.text === ',';
    return isTuple ? { kind: 'list', entries, line } : entries[0]!.value;
  }
  const collection = parseCollection(cursor, parseExpression);
  return collection ?? opaque(cursor.at(',', ';') ? cursor.text() : cursor.next(), line);
}

/** Steps over the `<T>` of `make<T>(…)`, and leaves `a < b` alone. */
function skipCallTypeArguments(cursor: Cursor): void {
  if (languageIsIndented(cursor.language)) return;
  const start = cursor.index;
  if (skipTypeArguments(cursor) !== undefined && !cursor.at('(', '::')) cursor.index = start;
}

function parseStep(cursor: Cursor): Step | undefined {
  const { line, language } = cursor;
  if (language === 'javascript' && !cursor.atLineStart) cursor.eat('!');
  skipCallTypeArguments(cursor);
  if (cursor.at('.', '?.') || (language === 'c' && cursor.at('->', '::'))) {
    cursor.next();
    if (cursor.isName()) return { kind: 'member', name: cursor.next(), line };
  }
  const call = cursor.enter('(');
  if (call) return { kind: 'call', entries: parseEntries(call, parseExpression), line };
  const index = cursor.enter('[');
  return index && { kind: 'index', index: parseItem(index, parseExpression), line };
}

function increment(operator: string, target: Expression, givesOld: boolean): Expression {
  const { line } = target;
  const value: Expression = { kind: 'number', value: 1n, decimal: true, line };
  return { kind: 'assign', operator: operator[0]!, target, value, givesOld, line };
}

function parseChain(cursor: Cursor, isNew: boolean): Expression {
  const base = parsePrimary(cursor);
  const steps: Step[] = [];
  for (let step = parseStep(cursor); step; step = parseStep(cursor)) {
    const callee = steps.at(-1) ?? base;
    if (step.kind === 'call' && 'name' in callee) cursor.grammar.called.add(callee.name ?? '');
    steps.push(step);
  }
  // `new b2FixtureDef` needs no brackets.
  if (isNew && steps.every(({ kind }) => kind !== 'call'))
    steps.push({ kind: 'call', entries: [], line: base.line });
  const chain: Expression =
    steps.length > 0 ? { kind: 'chain', base, steps, line: base.line } : base;
  const counts = cursor.at('++', '--') && !cursor.atLineStart;
  return counts ? increment(cursor.next(), chain, true) : chain;
}

function parseUnary(cursor: Cursor): Expression {
  const { line, language } = cursor;
  while (TRANSPARENT[language].has(cursor.text())) cursor.next();
  const isNew = cursor.text(-1) === 'new' && cursor.isName() && !languageIsIndented(language);
  const element = parseElement(cursor, parseExpression);
  if (element) return element;
  if (language === 'javascript') skipTypeArguments(cursor);
  const type = language === 'c' && cursor.at('(') ? castType(cursor) : undefined;
  if (type === undefined && !cursor.at('++', '--') && !PREFIXES[language].has(cursor.text())) {
    return parseChain(cursor, isNew);
  }
  const operator = cursor.next();
  const operand = cursor.nested(() => parseBinary(cursor, unaryPrecedence(operator, language)));
  if (type !== undefined) return { kind: 'cast', type, operand, line };
  if (operator === '++' || operator === '--') return increment(operator, operand, false);
  return { kind: 'unary', operator: operator === 'not' ? '!' : operator, operand, line };
}

function parseBinary(cursor: Cursor, loosest: number): Expression {
  const { language } = cursor;
  const first = parseUnary(cursor);
  const rest: Operation[] = [];
  while (binaryPrecedence(cursor.text(), language) >= loosest) {
    const operator = cursor.next();
    const precedence = binaryPrecedence(operator, language);
    if (operator === 'as' || operator === 'satisfies') {
      skipType(cursor);
      continue;
    }
    if (operator === 'not') cursor.eat('in');
    const operand = isRightAssociative(operator, language)
      ? cursor.nested(() => parseBinary(cursor, precedence))
      : parseBinary(cursor, precedence + 1);
    rest.push({ operator: SYMBOLS.get(operator) ?? operator, operand });
  }
  return rest.length > 0 ? { kind: 'binary', first, rest, line: first.line } : first;
}

function parseChoice(cursor: Cursor): Expression {
  const first = cursor.nested(() => parseBinary(cursor, 1));
  const { line } = first;
  const indented = languageIsIndented(cursor.language);
  if (!cursor.eat(indented ? 'if' : '?')) return first;
  const second = parseExpression(cursor);
  const no = cursor.eat(indented ? 'else' : ':') ? parseExpression(cursor) : opaque('if', line);
  const [test, yes] = indented ? [second, first] : [first, second];
  return { kind: 'choice', test, yes, no, line };
}

/** An expression with no assignment at its top. */
export function parseValue(cursor: Cursor): Expression {
  return cursor.spanned(cursor.index, parseChoice(cursor));
}

/** Makes `target` the left side of an assignment, if one follows. */
export function parseAssignment(
  cursor: Cursor,
  target: Expression,
  parse: (cursor: Cursor) => Expression,
): Expression {
  if (!ASSIGNMENTS.has(cursor.text())) return target;
  const operator = cursor.next().replace(/:?=$/, '');
  return { kind: 'assign', operator, target, value: cursor.nested(parse), line: target.line };
}

export function parseExpression(cursor: Cursor): Expression {
  return parseAssignment(cursor, cursor.nested(parseValue), parseExpression);
}

/** The value up to the end of its statement. If more follows than was understood, it has none. */
export function wholeValue(cursor: Cursor, value: Expression): Expression {
  if (cursor.done || cursor.at(';', ',') || cursor.peek(-1)?.text === '{') return value;
  if (cursor.atLineStart) return value;
  const cut = (part: Expression): Expression => opaque(cursor.text(), cursor.line, part);
  return value.kind === 'assign' ? { ...value, value: cut(value.value) } : cut(value);
}
