import { FILTER_FIELDS, sameBits } from '../../../filters/rule';
import type { FilterBits } from '../../../filters/types';
import { withChange, type FilterChange } from '../../../formats/tape/live';
import type { GameFilter } from '../../../scene/tape/filters';
import { TAPE_LIMITS } from '../../../scene/tape/limits';
import type { LiveMatter } from '../../matter/live';
import { readBits } from '../read/bits';
import type { GameBody, GameEngine, ReadOptions } from '../read/game';
import { categoryName, readName } from '../read/names';
import { readContents } from '../read/world';

/** A body has a copy in place of its own filter, which bodies of other names may share. */
interface Loan {
  readonly change: FilterChange;
  readonly own: FilterBits;
  readonly copy: FilterBits;
}

/** The viewer's changes to filters, as they act on the game's bodies. */
export class Overrides {
  #changes: readonly FilterChange[] = [];
  #loans = new Map<GameBody, Loan>();
  readonly #Matter: LiveMatter;
  readonly #engine: GameEngine;
  readonly #options: ReadOptions;

  constructor(Matter: LiveMatter, engine: GameEngine, options: ReadOptions) {
    this.#Matter = Matter;
    this.#engine = engine;
    this.#options = options;
  }

  list(): readonly FilterChange[] {
    return this.#changes;
  }

  /** The one whose bits the body has. */
  changeOn(body: GameBody): FilterChange | undefined {
    const change = this.#loans.get(body)?.change;
    return change && sameBits(readBits(body), change.bits) ? change : undefined;
  }

  change({ filter, bits }: FilterChange): void {
    const changes = withChange(this.#changes, { filter, bits });
    if (changes.length > TAPE_LIMITS.changes) return;
    this.#changes = changes;
    this.apply();
    // Matter does not test sleeping bodies, so they would hang where they are.
    for (const body of readContents(this.#engine).bodies) {
      if (body.isSleeping && !body.isStatic) this.#Matter.Sleeping.set(body, false);
    }
  }

  /** Gives every body its own filter back. */
  clear(): void {
    this.#changes = [];
    for (const [body, loan] of this.#loans) this.#giveBack(body, loan);
    this.#loans.clear();
  }

  /** Before each update and each look at the world, so that no body is tested or recorded without its change. */
  apply(): void {
    if (!this.#changes.length && !this.#loans.size) return;
    const [before, loans] = [this.#loans, new Map<GameBody, Loan>()];
    for (const body of new Set(readContents(this.#engine).bodies)) {
      let loan = before.get(body);
      before.delete(body);
      if (loan && !this.#holds(body, loan)) {
        this.#giveBack(body, loan);
        loan = undefined;
      }
      loan ??= this.#lend(body);
      if (loan) loans.set(body, loan);
    }
    // These have left the world, and a pool may give them another part to play.
    for (const [body, loan] of before) this.#giveBack(body, loan);
    this.#loans = loans;
  }

  /** Whether the body would have the filter, given these bits. */
  #has(body: GameBody, bits: FilterBits, filter: GameFilter): boolean {
    if (!sameBits(bits, filter)) return false;
    const name =
      readName(body, this.#options, () => {}) || categoryName(bits.category, this.#options);
    return (name || 'default') === filter.name;
  }

  #holds(body: GameBody, { change, own, copy }: Loan): boolean {
    return (
      body.collisionFilter === copy &&
      sameBits(copy, change.bits) &&
      this.#changes.includes(change) &&
      this.#has(body, readBits({ collisionFilter: own } as GameBody), change.filter)
    );
  }

  #lend(body: GameBody): Loan | undefined {
    const bits = readBits(body);
    const change = this.#changes.find(({ filter }) => this.#has(body, bits, filter));
    if (!change) return undefined;
    const own = body.collisionFilter;
    return { change, own, copy: (body.collisionFilter = { ...own, ...change.bits }) };
  }

  /** Whatever the game has written since stands. */
  #giveBack(body: GameBody, { change, own, copy }: Loan): void {
    if (body.collisionFilter !== copy) return;
    const written = FILTER_FIELDS.filter((field) => copy[field] !== change.bits[field]);
    body.collisionFilter = written.length
      ? { ...own, ...Object.fromEntries(written.map((field) => [field, copy[field]])) }
      : own;
  }
}
