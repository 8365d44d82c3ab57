import { languageIsIndented, type Language } from '../../language';
import { tokenize, type Token } from '../../tokens';
import type { Warn } from '../warnings';
import { parseBraceStatements } from './brace-statements';
import { Cursor, type Grammar } from './cursor';
import { parseItem } from './entries';
import { parseExpression } from './expressions';
import { parseIndentedStatements } from './indented-statements';
import { nestBrackets, nestIndentation } from './pieces';
import { preprocess } from './preprocess';
import { nameExpression, type Statement } from './syntax';

export interface Program {
  readonly language: Language;
  readonly statements: readonly Statement[];
  /** Every identifier outside comments and strings. They show which engine the text is for. */
  readonly words: ReadonlySet<string>;
  /** The names of all that is called somewhere. */
  readonly called: ReadonlySet<string>;
}

function parseC(source: readonly Token[], grammar: Grammar, warn: Warn): Statement[] {
  const { tokens, constants } = preprocess(source, warn);
  const macros = constants.map(({ name, body }): Statement => {
    const value = parseItem(new Cursor(grammar, nestBrackets(body)), parseExpression);
    return { kind: 'declare', target: nameExpression(name.text, name.line), value, hoisted: true };
  });
  return [...grammar.statements(new Cursor(grammar, nestBrackets(tokens))), ...macros];
}

/** Makes what it can of any text, however broken. Throws only if it is nested too deep. */
export function parseProgram(text: string, language: Language, warn: Warn): Program {
  const tokens = tokenize(text, language).filter(({ type }) => type !== 'comment');
  const indented = languageIsIndented(language);
  const grammar: Grammar = {
    language,
    statements: indented ? parseIndentedStatements : parseBraceStatements,
    called: new Set(),
    depth: 0,
  };
  const words = new Set<string>();
  for (const token of tokens) if (token.type === 'name') words.add(token.text);
  const program = { language, words, called: grammar.called };
  if (language === 'c') return { ...program, statements: parseC(tokens, grammar, warn) };
  const pieces = indented ? nestIndentation(nestBrackets(tokens)) : nestBrackets(tokens);
  return { ...program, statements: grammar.statements(new Cursor(grammar, pieces)) };
}
