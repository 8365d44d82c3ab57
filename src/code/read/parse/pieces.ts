import { LIMITS } from '../../../scene/model/limits';
import type { Token } from '../../tokens';

// Brackets are matched before anything is parsed, so a mistake cannot spread beyond its own.

export const INDENTED = 'indented block';

export interface Group {
  readonly type: 'group';
  /** Its opening bracket, or INDENTED. */
  readonly text: string;
  readonly pieces: Piece[];
  readonly line: number;
  readonly indent?: number;
  readonly offset: number;
  end?: number;
}

/** `end` is given where its text does not reach there, as when it comes from a macro. */
export type PlacedToken = Token & { readonly end?: number };

export type Piece = PlacedToken | Group;

export function endOf({ offset, text, end }: Piece): number {
  return end ?? offset + text.length;
}

const OPENERS = new Map([
  [')', '('],
  [']', '['],
  ['}', '{'],
]);

export function nestingError(line: number): Error {
  return new Error(`The code is nested more than ${LIMITS.codeDepth} deep, at line ${line}.`);
}

/** A template with substitutions has no constant value, so its first stretch stands for it all. */
function withoutSubstitutions(tokens: readonly Token[]): Token[] {
  let depth = 0;
  return tokens.filter(({ type, text, line }) => {
    const outside = depth === 0;
    if (type === 'string' && text[0] === '}') depth--;
    if (type === 'string' && /^[`}]/.test(text) && text.endsWith('${')) depth++;
    if (depth > LIMITS.codeDepth) throw nestingError(line);
    return outside;
  });
}

/** A closing bracket with no partner is dropped, and an open one ends with the text. */
export function nestBrackets(tokens: readonly Token[]): Piece[] {
  const top: Piece[] = [];
  const open: Group[] = [];
  for (const token of withoutSubstitutions(tokens)) {
    const { text, line, indent, offset } = token;
    const siblings = open.at(-1)?.pieces ?? top;
    if (text === '(' || text === '[' || text === '{') {
      const group: Group = { type: 'group', text, pieces: [], line, indent, offset };
      siblings.push(group);
      if (open.push(group) > LIMITS.codeDepth) throw nestingError(line);
    } else if (OPENERS.has(text)) {
      const partner = open.findLastIndex((group) => group.text === OPENERS.get(text));
      if (partner >= 0) open.splice(partner)[0]!.end = endOf(token);
    } else {
      siblings.push(token);
    }
  }
  return top;
}

/** For Python and GDScript: ends each line with `;`, and groups the lines that are indented. */
export function nestIndentation(pieces: readonly Piece[]): Piece[] {
  const levels = [{ indent: 0, pieces: [] as Piece[] }];
  for (const piece of pieces) {
    const { indent, line, offset } = piece;
    if (indent !== undefined) {
      const level = levels.at(-1)!;
      if (level.pieces.at(-1)?.text === ':' && indent > level.indent) {
        const block: Group = { type: 'group', text: INDENTED, pieces: [], line, offset };
        level.pieces.push(block);
        levels.push({ indent, pieces: block.pieces });
        if (levels.length - 1 > LIMITS.codeDepth) throw nestingError(line);
      } else {
        while (indent < levels.at(-1)!.indent) levels.pop();
        levels.at(-1)!.pieces.push({ type: 'operator', text: ';', line, offset });
      }
    }
    levels.at(-1)!.pieces.push(piece);
  }
  return levels[0]!.pieces;
}
