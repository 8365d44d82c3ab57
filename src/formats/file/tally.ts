import { LIMITS } from '../../scene/model/limits';
import { countText } from '../../scene/schema/wording';
import type { JsonWatcher } from './json';

function overLimit(place: string, what: string, limit: number): Error {
  return new Error(`${place}: there are more ${what} than the limit of ${countText(limit)}`);
}

/** The most items in each of a scene's own lists. That of filters may hold `default` besides. */
const LONGEST_LISTS = {
  bodies: LIMITS.bodies,
  joints: LIMITS.joints,
  rules: LIMITS.rules,
  categories: LIMITS.categories,
  filters: LIMITS.filters + 1,
};

function isLimitedList(field: string | undefined): field is keyof typeof LONGEST_LISTS {
  return field !== undefined && Object.hasOwn(LONGEST_LISTS, field);
}

/** Stops the reading of a file as soon as it is past a limit, which may be megabytes before its end. */
export function tallyLimits(): JsonWatcher {
  let coordinates = 0;
  let joint = 0;
  return (fields, index, value) => {
    const field = fields[fields.length - 1];
    if (fields.length === 1 && isLimitedList(field)) {
      if (index >= LONGEST_LISTS[field]) throw overLimit(field, field, LIMITS[field]);
      if (field === 'joints') joint = index;
    } else if (field === 'pulleys' && fields[0] === 'joints') {
      if (index >= LIMITS.pulleys) throw overLimit(`joints[${joint}]`, field, LIMITS.pulleys);
    } else if ((field === 'outline' || field === 'holes') && !Array.isArray(value)) {
      if (++coordinates > 2 * LIMITS.scenePoints)
        throw overLimit('scene', 'points', LIMITS.scenePoints);
    }
  };
}
