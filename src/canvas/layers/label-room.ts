import { convexOverlap } from '../../geometry/convex-overlap';
import { poseApplyRing } from '../../geometry/pose';
import { shapePolygon } from '../../geometry/shape';
import type { Pose, Ring, Shape } from '../../geometry/types';

/** A rectangle that a label could take, in the scene. */
export interface LabelPlace extends Pose {
  readonly shape: Shape;
}

function corners(place: LabelPlace): Ring {
  return poseApplyRing(place, shapePolygon(place.shape).outline);
}

/** Gives a function that takes the first of a label's places that no earlier label overlaps. */
export function createLabelRoom(): <T extends LabelPlace>(places: readonly T[]) => T | undefined {
  const taken: Ring[] = [];
  const isFree = (ring: Ring): boolean => taken.every((other) => !convexOverlap(ring, other, 0));
  return (places) => {
    const place = places.find((one) => isFree(corners(one)));
    if (place) taken.push(corners(place));
    return place;
  };
}
