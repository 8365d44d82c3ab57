import { LIMITS } from '../../scene/model/limits';
import { TRIAL_LIMITS } from '../../scene/model/trials';
import { countText } from '../../scene/schema/wording';
import type { JsonWatcher } from './json';

function overLimit(place: string, what: string, limit: number): Error {
  return new Error(`${place}: there are more ${what} than the limit of ${countText(limit)}`);
}

/** The most items in each of a scene's own lists. That of filters may hold `default` besides. */
const LONGEST_LISTS = {
  bodies: LIMITS.bodies,
  joints: LIMITS.joints,
  forces: LIMITS.forces,
  rules: LIMITS.rules,
  controls: LIMITS.controls,
  categories: LIMITS.categories,
  filters: LIMITS.filters + 1,
};

/** Lists that lie deeper, each `within` one of the scene's fields. */
const INNER_LISTS = new Map<string | undefined, { within: string; what: string; limit: number }>([
  ['pulleys', { within: 'joints', what: 'pulleys', limit: LIMITS.pulleys }],
  ['points', { within: 'bodies', what: 'points in a track', limit: LIMITS.trackPoints }],
  ['runs', { within: 'trials', what: 'kept runs', limit: TRIAL_LIMITS.runs }],
  ['curves', { within: 'trials', what: 'curves in one run', limit: TRIAL_LIMITS.lines }],
  ['values', { within: 'trials', what: 'numbers', limit: TRIAL_LIMITS.numbers }],
  ['shared', { within: 'trials', what: 'numbers', limit: TRIAL_LIMITS.numbers }],
]);

const POINT_LISTS = new Set<string | undefined>(['outline', 'holes', 'points']);

function isLimitedList(field: string | undefined): field is keyof typeof LONGEST_LISTS {
  return field !== undefined && Object.hasOwn(LONGEST_LISTS, field);
}

/** Stops the reading of a file as soon as it is past a limit, which may be megabytes before its end. */
export function tallyLimits(): JsonWatcher {
  let coordinates = 0;
  let item = 0;
  return (fields, index, value) => {
    const [outer, field] = [fields[0], fields[fields.length - 1]];
    if (POINT_LISTS.has(field) && !Array.isArray(value)) {
      if (++coordinates > 2 * LIMITS.scenePoints)
        throw overLimit('scene', 'points', LIMITS.scenePoints);
    } else if (fields.length === 1 && isLimitedList(field)) {
      if (index >= LONGEST_LISTS[field]) throw overLimit(field, field, LIMITS[field]);
      item = index;
    } else {
      const list = INNER_LISTS.get(field);
      if (!list || list.within !== outer || index < list.limit) return;
      throw overLimit(isLimitedList(outer) ? `${outer}[${item}]` : outer, list.what, list.limit);
    }
  };
}
