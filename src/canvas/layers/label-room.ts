import { shapesOverlap } from '../../geometry/overlap';
import type { Pose, Shape } from '../../geometry/types';

/** A rectangle that a label could take, in the scene. */
export interface LabelPlace extends Pose {
  readonly shape: Shape;
}

/** Gives a function that takes the first of a label's places that no earlier label overlaps. */
export function createLabelRoom(): <T extends LabelPlace>(places: readonly T[]) => T | undefined {
  const taken: LabelPlace[] = [];
  const isFree = (place: LabelPlace): boolean =>
    taken.every((other) => !shapesOverlap(place.shape, place, other.shape, other));
  return (places) => {
    const place = places.find(isFree);
    if (place) taken.push(place);
    return place;
  };
}
