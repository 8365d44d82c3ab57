import type { Language } from '../../language';
import { endOf, nestingError, type Group, type Piece } from './pieces';
import type { Expression, Statement } from './syntax';

export type Parse = (cursor: Cursor) => Expression;

/** Brackets have a limit of their own. This one stops `- - - …` and `if (a) if (b) …`. */
const DEEPEST_RECURSION = 450;

/** What the cursors over one text share. */
export interface Grammar {
  readonly language: Language;
  /** Expressions hold function bodies, so their parser needs the one for statements. */
  readonly statements: (cursor: Cursor) => Statement[];
  /** The names of all that is called somewhere. */
  readonly called: Set<string>;
  depth: number;
}

/** A place in the pieces of one pair of brackets. */
export class Cursor {
  readonly grammar: Grammar;
  readonly pieces: readonly Piece[];
  index = 0;

  constructor(grammar: Grammar, pieces: readonly Piece[]) {
    this.grammar = grammar;
    this.pieces = pieces;
  }

  get language(): Language {
    return this.grammar.language;
  }

  get done(): boolean {
    return this.index >= this.pieces.length;
  }

  get line(): number {
    return (this.peek() ?? this.pieces.at(-1))?.line ?? 1;
  }

  get atLineStart(): boolean {
    return this.peek()?.indent !== undefined;
  }

  peek(ahead = 0): Piece | undefined {
    return this.pieces[this.index + ahead];
  }

  text(ahead = 0): string {
    return this.peek(ahead)?.text ?? '';
  }

  isName(ahead = 0): boolean {
    return this.peek(ahead)?.type === 'name';
  }

  at(...texts: readonly string[]): boolean {
    return texts.includes(this.text());
  }

  /** Moves on by one piece, and gives its text. */
  next(): string {
    return this.pieces[this.index++]?.text ?? '';
  }

  eat(text: string): boolean {
    if (this.text() !== text) return false;
    this.index++;
    return true;
  }

  eatName(): string | undefined {
    return this.isName() ? this.next() : undefined;
  }

  /** Steps over a pair of brackets, and gives a cursor for what they hold. */
  enter(bracket: string): Cursor | undefined {
    if (!this.eat(bracket)) return undefined;
    return new Cursor(this.grammar, (this.peek(-1) as Group).pieces);
  }

  skipTo(...texts: readonly string[]): void {
    while (!this.done && !texts.includes(this.text())) this.index++;
  }

  /** Marks an expression as written from the piece at `index` up to here. */
  spanned(index: number, expression: Expression): Expression {
    const [first, last] = [this.pieces[index], this.peek(-1)];
    if (first && last) expression.span = { start: first.offset, end: endOf(last) };
    return expression;
  }

  /** Every recursive rule goes through here, so that no text can overflow the stack. */
  nested<T>(parse: (cursor: Cursor) => T): T {
    if (++this.grammar.depth > DEEPEST_RECURSION) throw nestingError(this.line);
    const result = parse(this);
    this.grammar.depth--;
    return result;
  }
}
