import { polygonProperties } from '../../geometry/polygon';
import type { Vec } from '../../geometry/types';
import { vecAdd, vecDot, vecScale, vecSub } from '../../geometry/vec';
import { INERTIA_SCALE } from '../../scene/model/matter-values';
import type { LiveBody } from './live';
import { bodyMaterial, type BodyPart } from './read-parts';

/** Matter's default, for a static body that never had a mass. */
const DENSITY = 0.001;

export interface Weight {
  readonly mass: number;
  /** As Matter takes it. */
  readonly inertia: number;
  readonly centre: Vec;
}

export function weightSum(weights: readonly Weight[]): Weight {
  const mass = weights.reduce((sum, weight) => sum + weight.mass, 0);
  const centre = weights
    .map((weight) => vecScale(weight.centre, weight.mass / mass))
    .reduce(vecAdd);
  const inertia = weights.reduce((sum, weight) => {
    const arm = vecSub(weight.centre, centre);
    return sum + weight.inertia + INERTIA_SCALE * weight.mass * vecDot(arm, arm);
  }, 0);
  return { mass, inertia, centre };
}

/**
 * Gives the weight of any fragment of the body. The fragments add up to the body's own mass, which
 * `setMass` on a compound changes without a word to its parts.
 */
export function createScales(
  body: LiveBody,
  parts: readonly BodyPart[],
): (part: BodyPart) => Weight {
  const massOf = ({ source }: BodyPart): number => bodyMaterial(source).mass;
  // A sensor that rides on solid parts may weigh nothing.
  const hasSolid = parts.some(({ source }) => !source.isSensor);
  const isWeighed = parts.every(
    (part) => massOf(part) < Infinity && (massOf(part) > 0 || (hasSolid && part.source.isSensor)),
  );
  const weigh = (part: BodyPart, factor: number): Weight => {
    const { area, centroid, moment } = polygonProperties({ outline: part.ring, holes: [] });
    const density = factor * (isWeighed ? massOf(part) / part.sourceArea : DENSITY);
    return { mass: density * area, inertia: INERTIA_SCALE * density * moment, centre: centroid };
  };
  const { mass } = bodyMaterial(body);
  const total = parts.reduce((sum, part) => sum + weigh(part, 1).mass, 0);
  const factor = mass > 0 && mass < Infinity ? mass / total : 1;
  return (part) => weigh(part, factor);
}
