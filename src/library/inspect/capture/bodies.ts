import { bitsKey } from '../../../filters/rule';
import type { Filter } from '../../../filters/types';
import { LIMITS } from '../../../scene/model/limits';
import type { Body } from '../../../scene/model/types';
import { TapeFilters } from '../../../scene/tape/filters';
import { filteredBody } from '../../../scene/tape/scenes';
import type { ReadBody } from '../read/body';
import type { GameBody, Warn } from '../read/game';
import { pointCount } from '../read/shape';

/** Those that a scene has room for. */
export function withinLimits(
  all: ReadonlyMap<GameBody, ReadBody>,
  warn: Warn,
): Map<GameBody, ReadBody> {
  const kept = new Map<GameBody, ReadBody>();
  const ids = new Set<string>();
  let points = 0;
  for (const [live, read] of all) {
    const things = [read.body, ...read.body.sensors];
    const own = things.reduce((sum, { shape }) => sum + pointCount(shape), 0);
    if (things.some(({ id }) => ids.has(id))) {
      warn('A body with the id of another is left out', read.body.id);
    } else if (kept.size >= LIMITS.bodies || points + own > LIMITS.scenePoints) {
      warn(
        "Bodies past a scene's limits of 20,000 bodies and 200,000 points are left out",
        read.body.id,
      );
    } else {
      kept.set(live, read);
      points += own;
      for (const { id } of things) ids.add(id);
    }
  }
  return kept;
}

/** Where names make too many filters, bits alone tell them apart. */
export function withFilters(
  all: readonly ReadBody[],
  warn: Warn,
): { bodies: Body[]; filters: Filter[] } {
  const tableOf = (reads: readonly ReadBody[]): [TapeFilters, Filter[]] => {
    const table = new TapeFilters();
    return [table, reads.map((read) => table.of({ slot: 0, ...read }))];
  };
  let [table, chosen] = tableOf(all);
  if (table.all.length > LIMITS.filters + 1) {
    warn(
      'There are too many names for each to have a filter, so bodies with the same bits share one',
    );
    const firsts = new Map([...all].reverse().map((read) => [bitsKey(read.bits), read]));
    [table, chosen] = tableOf(all.map((read) => firsts.get(bitsKey(read.bits))!));
  }
  const filters = table.all.slice(0, LIMITS.filters + 1);
  const held = new Set(filters);
  const bodies = all.map(({ body, bits }, at) => {
    const under = (filter: Filter): Body => filteredBody({ body }, filter);
    if (held.has(chosen[at]!)) return under(chosen[at]!);
    warn("Past a scene's limit of 256 filters, a body takes the nearest one", body.id);
    const nearest = filters.find(
      ({ category, mask }) => category === bits.category && mask === bits.mask,
    );
    return under(nearest ?? filters[0]!);
  });
  return { bodies, filters };
}
