import moo from 'moo';
import { languageIsIndented, type Language } from './language';

export interface Token {
  /** A directive is a whole preprocessor line, and a pattern a regular expression. */
  readonly type: 'name' | 'number' | 'string' | 'operator' | 'comment' | 'directive' | 'pattern';
  readonly text: string;
  readonly offset: number;
  /** From 1. */
  readonly line: number;
  /** Its column, if it is the first token of its line. */
  readonly indent?: number;
}

const OPERATORS = `>>>= ... === !== **= <<= >>= >>> &&= ||= ??= => -> :: := ## ++ -- ** << >> <= >=
  == != && || ?? += -= *= /= %= &= |= ^=`.split(/\s+/);

// No pattern fails for want of its closing mark, so none scans ahead only to start again.
const QUOTED = /"(?:[^"\\\n]|\\[^])*"?|'(?:[^'\\\n]|\\[^])*'?/;
const TRIPLE_QUOTED = /"""[^]*?(?:"""|(?![^]))|'''[^]*?(?:'''|(?![^]))/;
const SLASH_COMMENT = /\/\/[^\n]*|\/\*[^]*?(?:\*\/|(?![^]))/;
const TEMPLATE_REST = /(?:[^`\\$]|\\[^]|\$(?!\{))*(?:`|\$\{|\\?(?![^]))/;
const REGULAR_EXPRESSION = /\/(?:\\.|\[(?:\\.|[^\]\\\n]){0,60}\]|[^/\\\n[]){1,120}\/[a-z]*/;

function multiline(match: RegExp | RegExp[]): moo.Rule {
  return { match, lineBreaks: true } as moo.Rule;
}

function rules(own: moo.Rules): moo.Rules {
  return {
    // A backslash joins two lines into one.
    joint: multiline(/\\[^\S\n]*\n/),
    space: multiline(/\s+/),
    ...own,
    number: /(?:\d|\.\d)(?:[\w.]|'(?=\w))*/,
    name: /[A-Za-z_$\u00c0-\u1fff\u3040-\ud7ff][\w$\u00c0-\u1fff\u3040-\ud7ff]*/,
    operator: OPERATORS,
    mark: /\S/,
  };
}

function javascriptRules(atOperand: boolean): moo.Rules {
  return rules({
    comment: multiline(SLASH_COMMENT),
    string: multiline(QUOTED),
    template: multiline(new RegExp(`\`${TEMPLATE_REST.source}`)),
    ...(atOperand ? { pattern: REGULAR_EXPRESSION } : {}),
    privateName: { match: /#[A-Za-z_$][\w$]*/, type: () => 'name' },
    optionalChain: { match: /\?\.(?!\d)/, type: () => 'operator' },
  });
}

const INDENTED_RULES = {
  comment: /#[^\n]*/,
  string: multiline(
    [TRIPLE_QUOTED, QUOTED].map(({ source }) => new RegExp(`[rRbBuUfF]{0,2}(?:${source})`)),
  ),
  floorDivision: { match: /\/\/=?/, type: () => 'operator' },
};

const lexer = moo.states({
  operand: javascriptRules(true),
  javascript: javascriptRules(false),
  template: { template: multiline(new RegExp(`\\}${TEMPLATE_REST.source}`)) },
  c: rules({
    comment: multiline(SLASH_COMMENT),
    directive: multiline(/#(?!#)(?:\\[^\S\n]*\n|\/\*[^]*?(?:\*\/|(?![^]))|\/\/[^\n]*|[^\n])*/),
    string: multiline([/R"\([^]*?(?:\)"|(?![^]))/, QUOTED]),
  }),
  indented: rules(INDENTED_RULES),
});

/** After these a slash starts a regular expression, and after anything else it divides. */
function expectsOperand({ type, text }: Token): boolean {
  if (type === 'name') return text === 'return' || text === 'case' || text === 'typeof';
  return type === 'operator' && ![')', ']', '}', '<', '++', '--'].includes(text);
}

function tokenType(type: string): Token['type'] {
  if (type === 'template') return 'string';
  return type === 'mark' ? 'operator' : (type as Token['type']);
}

/**
 * Never fails: a character that fits nothing is an operator. A JavaScript template comes as one
 * string for each stretch of text, around the tokens of its substitutions.
 */
export function tokenize(text: string, language: Language, firstLine = 1): Token[] {
  const tokens: Token[] = [];
  /** For each open substitution, how many braces are open inside it. */
  const substitutions: number[] = [];
  let startsLine = true;
  lexer.reset(text);
  if (language !== 'javascript') lexer.setState(languageIsIndented(language) ? 'indented' : 'c');

  for (let raw = lexer.next(); raw; raw = lexer.next()) {
    const { text: lexeme, offset } = raw;
    if (raw.type === 'space') {
      startsLine ||= raw.lineBreaks > 0;
    } else if (raw.type !== 'joint') {
      const type = tokenType(raw.type!);
      const indent = startsLine ? raw.col : undefined;
      const token = { type, text: lexeme, offset, line: raw.line + firstLine - 1, indent };
      tokens.push(token);
      if (type !== 'comment') startsLine = false;
      if (language === 'javascript' && type !== 'comment') {
        if (raw.type === 'template' && lexeme[0] === '}') substitutions.pop();
        if (raw.type === 'template' && lexeme.endsWith('${')) substitutions.push(0);
        if (substitutions.length > 0 && (lexeme === '{' || lexeme === '}')) {
          substitutions[substitutions.length - 1]! += lexeme === '{' ? 1 : -1;
        }
        lexer.setState(expectsOperand(token) ? 'operand' : 'javascript');
      }
    }
    if (substitutions.at(-1) === 0 && text[offset + lexeme.length] === '}') {
      lexer.setState('template');
    }
  }
  return tokens;
}
