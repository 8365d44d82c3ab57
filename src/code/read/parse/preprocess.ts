import { tokenize, type Token } from '../../tokens';
import { compare } from '../comparison';
import type { Warn } from '../warnings';
import { MacroExpander, readMacro, type Macro } from './macros';

export interface Preprocessed {
  readonly tokens: readonly Token[];
  /** The macros that stand for a value, with any others in their bodies expanded. */
  readonly constants: readonly Macro[];
  readonly includes: readonly string[];
  readonly macros: Macros;
}

/** What a header leaves for the file that includes it. */
export interface Macros {
  readonly defined: ReadonlyMap<string, Macro>;
  readonly expanded: ReadonlyMap<string, Macro>;
}

/** An `#if` that has not met its `#endif`. */
interface Conditional {
  taking: boolean;
  taken: boolean;
  /** The directive, where its outcome depends on something outside the text. */
  doubt?: Token;
}

const ABOUT_FILTERS = /categor|mask|filter|collision|layer|<<|define\s+\w+\s+\(?\d/i;

/** Whether the body means the same wherever it is put, so that its name can be kept. */
function isSelfContained({ body }: Macro): boolean {
  const start = body.findIndex(({ text }) => text !== '-' && text !== '~');
  const rest = body.slice(start);
  if (rest.length === 1) return rest[0]!.type === 'number' || rest[0]!.type === 'name';
  const brackets = rest[0]?.type === 'name' ? rest.slice(1) : rest;
  let depth = 0;
  const close = brackets.findIndex(({ text }) => {
    depth += Number(text === '(') - Number(text === ')');
    return depth === 0;
  });
  return close > 0 && close === brackets.length - 1;
}

/** Like a compiler given no options, it takes any name that the text leaves undefined as unset. */
function readCondition(
  keyword: string,
  words: readonly string[],
  defined: ReadonlyMap<string, Macro>,
): { holds: boolean; certain: boolean } {
  const negated = keyword === 'ifndef' || words[0] === '!';
  const [subject = '', ...more] = words.filter(
    (word) => !['!', 'defined', '(', ')'].includes(word),
  );
  const macro = defined.get(subject);
  if (keyword.endsWith('def') || words.includes('defined')) {
    return { holds: (macro !== undefined) !== negated, certain: !!macro && more.length === 0 };
  }
  const value = Number(macro ? macro.body.map(({ text }) => text).join('') : subject);
  const order = more.length === 2 ? compare(more[0]!, value, Number(more[1])) : undefined;
  if (order !== undefined && !Number.isNaN(value + Number(more[1])))
    return { holds: order !== negated, certain: true };
  return { holds: Boolean(value) !== negated, certain: !Number.isNaN(value) && more.length === 0 };
}

export function preprocess(
  source: readonly Token[],
  warn: Warn,
  macrosOf: (path: string) => Macros | undefined,
): Preprocessed {
  const expander = new MacroExpander();
  const defined = new Map<string, Macro>();
  const constants = new Map<string, Macro>();
  const includes: string[] = [];
  const open: Conditional[] = [];
  const tokens: Token[] = [];
  let pending: Token[] = [];

  function define(macro: Macro): void {
    const { text } = macro.name;
    const isConstant = !macro.parameters && macro.body.length > 0 && !constants.has(text);
    defined.set(text, macro);
    if (isConstant) constants.set(text, macro);
    if (!isConstant || !isSelfContained(macro)) expander.macros.set(text, { ...macro, isConstant });
  }

  function include({ text }: Token): void {
    const path = /["<]([^">]+)/.exec(text)?.[1];
    const macros = path && macrosOf(path);
    if (!macros) return;
    includes.push(path);
    for (const [name, macro] of macros.defined) defined.set(name, macro);
    for (const [name, macro] of macros.expanded) expander.macros.set(name, macro);
  }

  function branch(directive: Token, keyword: string, words: readonly string[]): void {
    if (keyword.startsWith('if'))
      open.push({ taking: false, taken: open.at(-1)?.taking === false });
    const conditional = open.at(-1);
    if (!conditional) return;
    const { holds, certain } =
      keyword === 'else' ? { holds: true, certain: true } : readCondition(keyword, words, defined);
    if (!certain && !conditional.taken) conditional.doubt = directive;
    conditional.taking = holds && !conditional.taken;
    conditional.taken ||= holds;
  }

  function skip(token: Token, conditional: Conditional): void {
    if (!conditional.doubt || !ABOUT_FILTERS.test(token.text)) return;
    const { text, line } = conditional.doubt;
    warn(
      'unread-code',
      line,
      text.trim(),
      `depends on how the code is built. The part with line ${token.line} was not read.`,
    );
    conditional.doubt = undefined;
  }

  for (const token of source) {
    const skipping = open.at(-1)?.taking === false;
    if (token.type !== 'directive') {
      if (skipping) skip(token, open.at(-1)!);
      else pending.push(token);
      continue;
    }
    expander.expand(pending, tokens);
    pending = [];
    const [first, ...rest] = tokenize(token.text.slice(1), 'c', token.line)
      .filter(({ type }) => type !== 'comment' && type !== 'directive')
      .map((inner) => ({ ...inner, offset: token.offset + 1 + inner.offset }));
    const keyword = first?.text ?? '';
    const macro = keyword === 'define' ? readMacro(rest) : undefined;
    if (/^(if|ifn?def|elif|else)$/.test(keyword))
      branch(
        token,
        keyword,
        rest.map(({ text }) => text),
      );
    else if (keyword === 'endif') open.pop();
    else if (skipping) skip(token, open.at(-1)!);
    else if (macro) define(macro);
    else if (keyword === 'include') include(token);
    else if (keyword === 'undef') defined.delete(rest[0]?.text ?? '');
  }
  return {
    tokens: expander.expand(pending, tokens),
    includes,
    macros: { defined, expanded: expander.macros },
    constants: [...constants.values()].map((macro) => ({
      ...macro,
      body: expander.expand(macro.body),
    })),
  };
}
