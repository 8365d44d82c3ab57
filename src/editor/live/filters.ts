import type { Filter } from '../../filters/types';
import type { FilterChange } from '../../formats/tape/live';
import { gameFilterKey } from '../../scene/tape/filters';
import { castFilters, type Reel } from '../../scene/tape/reel';
import { listedFilters } from '../../scene/tape/scenes';

/** What the panels list, with the bits that the game has now, by the key of the game's own filter. */
export function changedFilters(tape: Reel, changes: readonly FilterChange[]): Map<string, Filter> {
  const bits = new Map(changes.map((one) => [gameFilterKey(one.filter), one.bits]));
  return new Map(
    listedFilters(tape).map((filter) => {
      const key = gameFilterKey(castFilters(tape.cast).origin(filter.name)!);
      return [key, { ...filter, ...bits.get(key) }];
    }),
  );
}
