import { LIMITS } from '../../../scene/model/limits';
import { wordSet } from '../../language';
import { tokenize, type Token } from '../../tokens';
import { endOf, nestingError, type PlacedToken } from './pieces';

export interface Macro {
  readonly name: Token;
  /** Absent if it takes no brackets. */
  readonly parameters?: readonly string[];
  readonly body: readonly Token[];
  /** It is also declared as a constant, so its name can stand for its value. */
  readonly isConstant?: boolean;
}

/** Macros can double a text at every level, so their work is counted, in tokens. */
const MOST_EXPANDED = 1_000_000;

/** From the tokens that follow `#define`. */
export function readMacro([name, ...rest]: readonly Token[]): Macro | undefined {
  if (name?.type !== 'name') return undefined;
  const takesBrackets = rest[0]?.text === '(' && rest[0].offset === name.offset + name.text.length;
  if (!takesBrackets) return { name, body: rest };
  const end = rest.findIndex(({ text }) => text === ')');
  const parameters = rest.slice(1, end).filter(({ text }) => text !== ',');
  return { name, parameters: parameters.map(({ text }) => text), body: rest.slice(end + 1) };
}

/** The arguments in the brackets that open at `start`, and where those close. */
function readArguments(tokens: readonly Token[], start: number): { list: Token[][]; end: number } {
  const list: Token[][] = [[]];
  let end = start + 1;
  for (let depth = 0; end < tokens.length; end++) {
    const token = tokens[end]!;
    if (token.text === '(') depth++;
    if (token.text === ')' && --depth < 0) break;
    if (token.text === ',' && depth === 0) list.push([]);
    else list.at(-1)!.push(token);
  }
  return { list, end };
}

/** Joins the two sides of each `##`. */
function pasted(tokens: readonly Token[]): Token[] {
  const result: Token[] = [];
  for (let i = 0; i < tokens.length; i++) {
    const left = tokens[i]!.text === '##' ? result.pop() : undefined;
    if (!left) {
      result.push(tokens[i]!);
      continue;
    }
    const text = (left.text + (tokens[++i]?.text ?? '')).slice(0, 200);
    result.push(
      ...tokenize(text, 'c', left.line).map((token) => ({ ...token, indent: undefined })),
    );
  }
  return result;
}

/** Makes the tokens from `start` on stand where the macro that gave them is written. */
function placeAt(tokens: PlacedToken[], start: number, offset: number, end: number): void {
  for (let i = start; i < tokens.length; i++) {
    const { type, text, line, indent } = tokens[i]!;
    tokens[i] = { type, text, offset, line, indent, end };
  }
}

const SEPARATORS = wordSet('= |= &= ^= ( ) { } , ; return');
const BIT_OPERATORS = wordSet('| & ^');

/** Whether `1 << 2` or `A | B`, without brackets, means between these neighbours what it does alone. */
function bindsAsOne({ body }: Macro, before = ';', after = ';'): boolean {
  const isShift = body.length === 3 && body[1]!.text === '<<';
  const isUnion =
    body.length % 2 === 1 && body.every(({ text }, i) => (text === '|') === (i % 2 === 1));
  const isLoose = (text: string): boolean =>
    SEPARATORS.has(text) || (isShift ? BIT_OPERATORS.has(text) : text === '|');
  return (isShift || isUnion) && isLoose(before) && isLoose(after);
}

/** Replaces macros by their text, as the C preprocessor does. */
export class MacroExpander {
  readonly macros = new Map<string, Macro>();
  private readonly active = new Set<string>();
  private work = 0;

  expand(tokens: readonly Token[], into: Token[] = [], depth = 0): Token[] {
    for (let i = 0; i < tokens.length; i++) {
      const token = tokens[i]!;
      const macro = this.active.has(token.text) ? undefined : this.macros.get(token.text);
      const [before, after] = [tokens[i - 1]?.text, tokens[i + 1]?.text];
      // At the edge of another macro's text, its neighbours are not in view.
      const isInView = depth === 0 || (before !== undefined && after !== undefined);
      if (macro) this.spend(macro.body.length, token);
      const staysName = macro?.isConstant && isInView && bindsAsOne(macro, before, after);
      if (!macro || staysName || (macro.parameters && after !== '(')) {
        into.push(token);
        continue;
      }
      if (depth >= LIMITS.codeDepth) throw nestingError(token.line);
      const { list, end } = macro.parameters ? readArguments(tokens, i + 1) : { list: [], end: i };
      this.spend(end - i, token);
      const values = list.map((argument) => this.expand(argument, [], depth + 1));
      const text = this.substitute(macro, values, token);
      const start = into.length;
      this.active.add(token.text);
      this.expand(pasted(text), into, depth + 1);
      this.active.delete(token.text);
      if (depth === 0) placeAt(into, start, token.offset, endOf(tokens[end] ?? token));
      i = end;
    }
    return into;
  }

  private substitute(macro: Macro, values: readonly Token[][], use: Token): Token[] {
    return macro.body.flatMap((token) => {
      const value = values[macro.parameters?.indexOf(token.text) ?? -1];
      this.spend(1 + (value?.length ?? 0) + (macro.parameters?.length ?? 0), use);
      return value ?? { ...token, line: use.line, indent: undefined };
    });
  }

  private spend(work: number, { text, line }: Token): void {
    this.work += work;
    if (this.work <= MOST_EXPANDED) return;
    throw new Error(`The macro ${text}, at line ${line}, expands past the limit of 1 MB of code.`);
  }
}
