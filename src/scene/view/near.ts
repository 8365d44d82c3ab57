import { memoize } from '../../geometry/memo';
import type { Bounds } from '../../geometry/types';
import { bodyRadius } from '../model/materials';
import type { Body } from '../model/types';
import { MOTION, type View } from './view';

/** A view keeps its list of bodies until one changes, so most frames look nothing up by shape. */
export const bodyRadii = memoize((bodies: readonly Body[]) => bodies.map(bodyRadius));

/** An attached sensor may lie anywhere. */
const reachesOf = memoize((bodies: readonly Body[]) =>
  bodyRadii(bodies).map((radius, index) => (bodies[index]!.sensors.length > 0 ? Infinity : radius)),
);

/**
 * The places of the bodies that may reach into the bounds, back to front. It reads only flat lists
 * of numbers, so it is cheap enough for every frame and every move of the pointer.
 */
export function bodiesNear({ bodies, motions }: View, bounds: Bounds): number[] {
  const { minX, minY, maxX, maxY } = bounds;
  const reaches = reachesOf(bodies);
  const places: number[] = [];
  for (let index = 0; index < reaches.length; index++) {
    const x = motions[index * MOTION.stride + MOTION.centreX]!;
    const y = motions[index * MOTION.stride + MOTION.centreY]!;
    const reach = reaches[index]!;
    if (x + reach >= minX && x - reach <= maxX && y + reach >= minY && y - reach <= maxY) {
      places.push(index);
    }
  }
  return places;
}

const placesIn = memoize((indexOf: View['indexOf']) =>
  memoize((ids: readonly string[]): readonly number[] =>
    [...new Set(ids)].flatMap((id) => indexOf.get(id) ?? []).sort((a, b) => a - b),
  ),
);

/** The places of those bodies that exist, back to front. A list of ids is looked up only once. */
export function placesOf({ indexOf }: View, ids: readonly string[]): readonly number[] {
  return placesIn(indexOf)(ids);
}

/** Both lists are in rising order. */
export function placesInBoth(first: readonly number[], second: readonly number[]): number[] {
  let at = 0;
  return first.filter((place) => {
    while (at < second.length && second[at]! < place) at++;
    return second[at] === place;
  });
}
