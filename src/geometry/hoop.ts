import type { Shape } from './types';

export type Hoop = Extract<Shape, { type: 'circle' }> & { readonly innerRadius: number };

export function isHoop(shape: Shape): shape is Hoop {
  return shape.type === 'circle' && !!shape.innerRadius;
}

/** Its rim is a tenth of its radius. */
export function hoopOfRadius(radius: number): Hoop {
  return { type: 'circle', radius, innerRadius: (9 * radius) / 10 };
}
