import { boundsSize } from '../../geometry/bounds';
import { hoopOfRadius } from '../../geometry/hoop';
import { hasCircle, shapeBounds, shapeProperties, shapeScaled } from '../../geometry/shape';
import type { Compound, Ring, Shape, Track, Vec } from '../../geometry/types';
import { vecAdd, vecSub } from '../../geometry/vec';
import { Refusal } from '../edits/refusal';

/** px. What a straight track, which has no height, gets as a box or a ball. */
const LEAST_SIZE = 4;

/** Width and height, in the shape's own coordinates. */
export function shapeSize(shape: Shape): Vec {
  return boundsSize(shapeBounds(shape));
}

/** About the shape's centre of mass. */
function stretched(points: Ring, shape: Shape, axis: 0 | 1, factor: number): Ring {
  const centre = shapeProperties(shape).centroid[axis];
  const moved = (at: number): number => centre + (at - centre) * factor;
  return points.map(([x, y]) => (axis === 0 ? [moved(x), y] : [x, moved(y)]));
}

/** About its centre of mass. Its circles stay round, so with any it grows evenly. */
function compoundStretched(compound: Compound, axis: 0 | 1, factor: number): Compound {
  const scale: [number, number] = hasCircle(compound) ? [factor, factor] : [1, 1];
  scale[axis] = factor;
  const scaled = shapeScaled(compound, scale) as Compound;
  const back = vecSub(shapeProperties(compound).centroid, shapeProperties(scaled).centroid);
  const parts = scaled.parts.map((part) => ({ ...part, offset: vecAdd(part.offset, back) }));
  return { ...scaled, parts };
}

/** Sets the width (axis 0) or the height (axis 1). The centre of mass stays where it is. */
export function shapeWithSize(shape: Shape, axis: 0 | 1, size: number): Shape {
  if (shape.type === 'circle') {
    const factor = size / 2 / shape.radius;
    return { ...(shapeScaled(shape, [factor, factor]) as typeof shape), radius: size / 2 };
  }
  if (shape.type === 'box')
    return axis === 0 ? { ...shape, width: size } : { ...shape, height: size };
  const factor = size / shapeSize(shape)[axis];
  if (!Number.isFinite(factor))
    throw new Refusal('A straight track cannot be stretched sideways. Drag its points instead.');
  if (shape.type === 'compound') return compoundStretched(shape, axis, factor);
  const stretch = (ring: Ring): Ring => stretched(ring, shape, axis, factor);
  if (shape.type === 'track') return { ...shape, points: stretch(shape.points) };
  return { ...shape, outline: stretch(shape.outline), holes: shape.holes.map(stretch) };
}

/** A track's mirror image, from left to right (axis 0) or top to bottom, about its centre. */
export function trackFlipped(track: Track, axis: 0 | 1): Track {
  return { ...track, points: stretched(track.points, track, axis, -1) };
}

export type SimpleShape = 'box' | 'circle' | 'hoop';

/** A box, a ball or a hoop of about the shape's size. */
export function shapeAs(shape: Shape, type: SimpleShape): Shape {
  const [width, height] = shapeSize(shape).map((size) =>
    shape.type === 'track' ? Math.max(size, LEAST_SIZE) : size,
  ) as [number, number];
  if (type === 'box') return { type, width, height };
  const radius = Math.min(width, height) / 2;
  return type === 'hoop' ? hoopOfRadius(radius) : { type, radius };
}

/** A hoop, or with an inner radius of 0, a disc. */
export function circleWithHole(circle: Shape, innerRadius: number): Shape {
  const radius = shapeSize(circle)[0] / 2;
  if (innerRadius >= radius) throw new Refusal('The inner radius must be less than the radius.');
  return innerRadius > 0 ? { type: 'circle', radius, innerRadius } : { type: 'circle', radius };
}
