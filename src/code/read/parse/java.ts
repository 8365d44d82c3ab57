import { wordSet } from '../../language';
import type { Token } from '../../tokens';

// Java is read as the C++ that it resembles, once its own words are out of the way.

const MODIFIERS = wordSet('public private protected final synchronized transient');

function isJava(tokens: readonly Token[]): boolean {
  return tokens.some(({ text, indent }, i) => {
    const isBeforeName = tokens[i + 1]?.type === 'name';
    if (text === 'package' || text === 'import') return isBeforeName && indent !== undefined;
    // C++ has these only after a colon or a comma, where a class lists its bases.
    const startsMember = MODIFIERS.has(text) && ![':', ','].includes(tokens[i - 1]?.text ?? '');
    return isBeforeName && (startsMember || text === 'interface');
  });
}

/** The index of the first of `stops` from `start` on that is in no brackets, or of the closing bracket. */
function indexOutside(tokens: readonly Token[], start: number, ...stops: string[]): number {
  let depth = 0;
  for (let i = start; i < tokens.length; i++) {
    const { text } = tokens[i]!;
    if (depth === 0 && stops.includes(text)) return i;
    if (text === '(' || text === '{') depth++;
    if ((text === ')' || text === '}') && --depth < 0) return i;
  }
  return tokens.length;
}

/** How many tokens from `i` on say nothing about values. */
function idleLength(tokens: readonly Token[], i: number): number {
  const [text, next] = [tokens[i]!.text, tokens[i + 1]];
  if (text === '[' && next?.text === ']') return 2;
  if (next?.type !== 'name') return 0;
  if (MODIFIERS.has(text)) return 1;
  if (text === 'package' || text === 'import') return indexOutside(tokens, i, ';') - i;
  if (text === 'throws') return indexOutside(tokens, i, '{', ';') - i;
  if (text !== '@') return 0;
  return tokens[i + 2]?.text === '(' ? indexOutside(tokens, i + 3) + 1 - i : 2;
}

function like(token: Token, text: string): Token {
  return { ...token, text, type: /\w/.test(text) ? 'name' : 'operator', indent: undefined };
}

/** `enum Kind { WALL(1); … }` is `class Kind { …; WALL = Kind(1); }`. `start` is at `enum`. */
function enumAsClass(tokens: readonly Token[], start: number): Token[] | undefined {
  const [keyword, name, brace, , bracket] = tokens.slice(start, start + 5);
  if (keyword!.text !== 'enum' || brace?.text !== '{' || bracket?.text !== '(') return undefined;
  const membersEnd = indexOutside(tokens, start + 3, ';');
  const end = indexOutside(tokens, membersEnd);
  const members: Token[][] = [];
  for (let i = start + 3; i < membersEnd;) {
    const [member, next] = [tokens[i]!, indexOutside(tokens, i, ',', ';')];
    const call = [like(member, name!.text), ...tokens.slice(i + 1, next)];
    members.push([member, like(member, '='), ...call, like(member, ';')]);
    i = next + 1;
  }
  const header = [like(keyword!, 'class'), name!, brace];
  return header.concat(tokens.slice(membersEnd, end), members.flat());
}

/** Any other text is left as it is. */
export function javaAsCpp(source: readonly Token[]): readonly Token[] {
  if (!isJava(source)) return source;
  const plain: Token[] = [];
  for (let i = 0; i < source.length;) {
    const idle = idleLength(source, i);
    const token = source[i]!;
    if (idle === 0) plain.push(token.text === 'interface' ? like(token, 'class') : token);
    i += Math.max(idle, 1);
  }
  const parts: Token[][] = [];
  for (let i = 0; i < plain.length;) {
    const rewritten = plain[i]!.text === 'enum' && enumAsClass(plain, i);
    parts.push(rewritten || [plain[i]!]);
    i = rewritten ? indexOutside(plain, i + 3) : i + 1;
  }
  return parts.flat();
}
