import { boundsSize } from '../../geometry/bounds';
import { shapeBounds, shapeProperties } from '../../geometry/shape';
import type { Ring, Shape, Vec } from '../../geometry/types';

/** Width and height, in the shape's own coordinates. */
export function shapeSize(shape: Shape): Vec {
  return boundsSize(shapeBounds(shape));
}

/** Sets the width (axis 0) or the height (axis 1). The centre of mass stays where it is. */
export function shapeWithSize(shape: Shape, axis: 0 | 1, size: number): Shape {
  if (shape.type === 'circle') return { ...shape, radius: size / 2 };
  if (shape.type === 'box')
    return axis === 0 ? { ...shape, width: size } : { ...shape, height: size };
  const centre = shapeProperties(shape).centroid[axis];
  const factor = size / shapeSize(shape)[axis];
  const moved = (at: number): number => centre + (at - centre) * factor;
  const stretch = (ring: Ring): Ring =>
    ring.map(([x, y]) => (axis === 0 ? [moved(x), y] : [x, moved(y)]));
  return { ...shape, outline: stretch(shape.outline), holes: shape.holes.map(stretch) };
}

/** A box or a ball of about the shape's size. */
export function shapeAs(shape: Shape, type: 'box' | 'circle'): Shape {
  const [width, height] = shapeSize(shape);
  return type === 'box' ? { type, width, height } : { type, radius: Math.min(width, height) / 2 };
}
