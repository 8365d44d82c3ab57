import { sameBits } from '../../code/merge';
import type { Filter, FilterBits } from '../../filters/types';
import type { FilterChange } from '../../formats/tape/live';
import { gameFilterKey, type GameFilter } from '../../scene/tape/filters';
import { castFilters, type Reel } from '../../scene/tape/reel';
import { listedFilters } from '../../scene/tape/scenes';

/**
 * The filters of a game whose bits are being changed. On the tape, a changed body moves to a new
 * filter. The panels list no such by-product: they show the game's own, with the bits that it has now.
 */
export class ChangedFilters {
  changes: readonly FilterChange[] = [];
  /** The game's own filter, by the key of each by-product. */
  readonly #sources = new Map<string, GameFilter>();

  /** `tape` has the filters that were there before these changes, and so are not by-products. */
  set(changes: readonly FilterChange[], tape?: Reel): void {
    const known = tape && castFilters(tape.cast);
    const old = new Set(known?.all.map(({ name }) => gameFilterKey(known.origin(name)!)));
    for (const { filter, bits } of changes) {
      const key = gameFilterKey({ ...bits, name: filter.name });
      if (!old.has(key)) this.#sources.set(key, filter);
    }
    this.changes = changes;
  }

  /** Gives one of the game's own filters these bits. Its own take the change back. */
  change(filter: GameFilter, { category, mask, group }: FilterBits, tape: Reel): FilterChange {
    const change = { filter, bits: { category, mask, group } };
    const old = this.#changeOf(filter);
    const all = old
      ? this.changes.map((one) => (one === old ? change : one))
      : [...this.changes, change];
    this.set(
      all.filter((one) => !sameBits(one.filter, one.bits)),
      tape,
    );
    return change;
  }

  /** The game's own filter behind a name of the tape's. */
  source(tape: Reel, name: string): GameFilter | undefined {
    const origin = castFilters(tape.cast).origin(name);
    return origin && (this.#sources.get(gameFilterKey(origin)) ?? origin);
  }

  /** What the panels list, by the key of the game's own filter. */
  listed(tape: Reel): Map<string, Filter> {
    const listed = new Map<string, Filter>();
    for (const filter of listedFilters(tape)) {
      const source = this.source(tape, filter.name)!;
      const { category, mask, group } = this.#changeOf(source)?.bits ?? source;
      const key = gameFilterKey(source);
      if (!listed.has(key)) listed.set(key, { ...filter, category, mask, group });
    }
    return listed;
  }

  #changeOf(source: GameFilter): FilterChange | undefined {
    const key = gameFilterKey(source);
    return this.changes.find(({ filter }) => gameFilterKey(filter) === key);
  }
}
