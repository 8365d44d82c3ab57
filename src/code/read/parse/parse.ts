import { languageIsIndented, type Language } from '../../language';
import { tokenize, type Token } from '../../tokens';
import type { Source } from '../sources/source';
import type { Warn } from '../warnings';
import { parseBraceStatements } from './brace-statements';
import { Cursor, type Grammar } from './cursor';
import { parseItem } from './entries';
import { parseExpression } from './expressions';
import { splitGodotScripts } from './godot-scripts';
import { javaImports } from './imports';
import { parseIndentedStatements } from './indented-statements';
import { javaAsCpp } from './java';
import { nestBrackets, nestIndentation } from './pieces';
import { preprocess, type Macros } from './preprocess';
import { nameExpression, type Statement } from './syntax';

export interface Program {
  readonly language: Language;
  readonly statements: readonly Statement[];
  /** Every identifier outside comments and strings. They show which engine the text is for. */
  readonly words: ReadonlySet<string>;
  /** The names of all that is called somewhere. */
  readonly called: ReadonlySet<string>;
  readonly macros?: Macros;
}

/** The header that an `#include` names, if it is there to be read. */
type FindHeader = (path: string) => Program | undefined;

function parseC(
  source: readonly Token[],
  grammar: Grammar,
  warn: Warn,
  findHeader: FindHeader,
): Pick<Program, 'statements' | 'macros'> {
  const { tokens, constants, includes, macros } = preprocess(
    source,
    warn,
    (path) => findHeader(path)?.macros,
  );
  const imports = includes.map((from): Statement => ({ kind: 'import', name: '*', as: '*', from }));
  const defines = constants.map(({ name, body }): Statement => {
    const value = parseItem(new Cursor(grammar, nestBrackets(body)), parseExpression);
    return { kind: 'declare', target: nameExpression(name.text, name.line), value, hoisted: true };
  });
  const own = grammar.statements(new Cursor(grammar, nestBrackets(tokens)));
  return { statements: [...imports, ...own, ...defines], macros };
}

/** Makes what it can of any text, however broken. Throws only if it is nested too deep. */
export function parseProgram(
  { text, firstLine }: Source,
  language: Language,
  warn: Warn,
  findHeader: FindHeader,
): Program {
  const tokens = tokenize(text, language, firstLine).filter(({ type }) => type !== 'comment');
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
  if (language === 'c') {
    const { statements, macros } = parseC(javaAsCpp(tokens), grammar, warn, findHeader);
    return { ...program, statements: [...javaImports(text), ...statements], macros };
  }
  const pieces = indented ? nestIndentation(nestBrackets(tokens)) : nestBrackets(tokens);
  const statements = grammar.statements(new Cursor(grammar, pieces));
  return {
    ...program,
    statements: language === 'gdscript' ? splitGodotScripts(statements, tokens) : statements,
  };
}
