import { wordSet } from '../../language';
import type { Cursor } from './cursor';

// Types are stepped over. Only C's matter, where they cut a value short or name a struct.

/** How far to look before deciding that `<` compares, or that some words declare nothing. */
const LOOKAHEAD = 24;
const MOST_TYPE_WORDS = 8;
const DEEPEST_TYPE = 4;

const INSIDE_ANGLES = wordSet(', . :: * & | [ { ( => ? = :');
const TYPE_PREFIXES = wordSet('keyof typeof readonly new unique asserts | & -');
const C_TYPE_WORDS =
  /^(unsigned|signed|int|long|short|char|bool|float|double|.*_t|u?int\d+|[ui]\d+)$/;

/** Steps over `<…>` if it holds only what type arguments can, and gives its words. */
export function skipTypeArguments(cursor: Cursor): string | undefined {
  if (!cursor.at('<')) return undefined;
  const words: string[] = [];
  let depth = 0;
  for (let ahead = 0; ahead < LOOKAHEAD; ahead++) {
    const piece = cursor.peek(ahead);
    if (!piece) break;
    if (piece.text === '<') depth++;
    else if (piece.text[0] === '>' && !piece.text.endsWith('=')) depth -= piece.text.length;
    else if (piece.type === 'name') words.push(piece.text);
    else if (piece.type === 'operator' && !INSIDE_ANGLES.has(piece.text)) break;
    if (depth < 0 || depth > DEEPEST_TYPE) break;
    if (depth === 0) {
      cursor.index += ahead + 1;
      return words.join(' ');
    }
  }
  return undefined;
}

/** An annotation in TypeScript, Python or GDScript. */
export function skipType(cursor: Cursor): void {
  let isSignature: boolean;
  do {
    while (TYPE_PREFIXES.has(cursor.text())) cursor.next();
    if (cursor.done || cursor.peek()!.type === 'operator') return;
    isSignature = cursor.next() === '(';
    while (cursor.eat('.')) cursor.next();
    skipTypeArguments(cursor);
    while (cursor.at('[') && !cursor.atLineStart) cursor.next();
  } while (
    cursor.eat('|') ||
    cursor.eat('&') ||
    cursor.eat('is') ||
    (isSignature && cursor.eat('=>'))
  );
}

export interface Declarator {
  /** The words before the name. Empty for a constructor. */
  readonly type: string;
  readonly owner?: string;
  readonly name: string;
}

/** In C: steps over the likes of `const ns::Type<T>* Owner::name`. */
export function skipDeclarator(cursor: Cursor): Declarator | undefined {
  const paths: string[][] = [];
  while (cursor.isName() && paths.length < MOST_TYPE_WORDS) {
    // A name alone on its line is a macro that needs no semicolon, not the start of a type.
    if (paths.length === 1 && cursor.atLineStart && /^[A-Z_]+$/.test(paths[0]![0]!)) break;
    const path = [cursor.next()];
    while (cursor.eat('::')) path.push(cursor.eat('~') ? `~${cursor.next()}` : cursor.next());
    paths.push(path);
    skipTypeArguments(cursor);
    while (cursor.at('*', '&', '&&', '**')) cursor.next();
  }
  const last = paths.pop();
  if (!last) return undefined;
  const type = paths.map((path) => path.at(-1)).join(' ');
  return { type, owner: last.at(-2), name: last.at(-1)! };
}

/** In C: the type that the brackets at the cursor cast to, if they are a cast. */
export function castType(cursor: Cursor): string | undefined {
  const [group, after] = [cursor.peek(), cursor.peek(1)];
  if (group?.type !== 'group' || !after || group.pieces[0]?.type !== 'name') return undefined;
  const { pieces } = group;
  const isPointer = pieces.at(-1)!.text === '*';
  const fits = pieces.every(
    ({ type, text }) => type === 'name' || text === '::' || (isPointer && text === '*'),
  );
  if (!fits) return undefined;
  const words = pieces.filter(({ type }) => type === 'name').map(({ text }) => text);
  // `(A) - 1` subtracts, unless A is known to be a type.
  const isType = isPointer || C_TYPE_WORDS.test(words.at(-1)!);
  const operandFollows =
    after.type === 'operator'
      ? after.text === '~' || (isType && ['-', '&', '*', '!'].includes(after.text))
      : after.text !== '[';
  return operandFollows ? words.join(' ') : undefined;
}
