import { shapeProperties, shapeRadius, shapeReach } from '../../geometry/shape';
import type { Vec } from '../../geometry/types';
import type { BodyTemplate } from './types';

export type Material = Pick<BodyTemplate, 'density' | 'friction' | 'restitution'>;

/**
 * Each is a patch for a body. The densities are those of a sheet 1 cm thick, which makes the default
 * water's. Ice has no friction at all, because on Matter.js a box sticks to a slope with any.
 */
export const MATERIALS = {
  Ice: { density: 0.00092, friction: 0, restitution: 0 },
  Wood: { density: 0.0006, friction: 0.5, restitution: 0.1 },
  Rubber: { density: 0.0011, friction: 1, restitution: 0.8 },
  Steel: { density: 0.0078, friction: 0.6, restitution: 0.2 },
} satisfies Record<string, Material>;

export type MaterialName = keyof typeof MATERIALS;

export const MATERIAL_NAMES = Object.keys(MATERIALS) as MaterialName[];

/** kg/px², on the materials' scale, so that what floats in life floats here. */
export const FLUID_DENSITIES = { Air: 0.0000012, Oil: 0.00085, Water: 0.001, Mercury: 0.0135 };

export const FLUID_NAMES = Object.keys(FLUID_DENSITIES) as (keyof typeof FLUID_DENSITIES)[];

/** kg */
export function bodyMass({ density, shape }: BodyTemplate): number {
  return density * shapeProperties(shape).area;
}

/** The centre of mass, in the shape's coordinates. */
export function bodyCentroid({ shape, matter }: Pick<BodyTemplate, 'shape' | 'matter'>): Vec {
  return matter?.centre ?? shapeProperties(shape).centroid;
}

/** No part of the body is further than this from its centre of mass. */
export function bodyRadius({ shape, matter }: BodyTemplate): number {
  return matter?.centre ? shapeReach(shape, matter.centre) : shapeRadius(shape);
}

/** The preset that a body matches, if any. */
export function materialOf(body: Material): MaterialName | null {
  const matches = ({ density, friction, restitution }: Material): boolean =>
    body.density === density && body.friction === friction && body.restitution === restitution;
  return MATERIAL_NAMES.find((name) => matches(MATERIALS[name])) ?? null;
}
