// Matter's own values, in an exported module. See helpers.ts.
import type { Vec } from '../../geometry/types';
import type { MatterBodyValues, MatterJointValues } from '../../scene/model/matter-values';

type Body = Matter.Body;
type Values = Omit<MatterBodyValues, 'centre'> & { shift?: Vec };

declare function isPresent(body: Body): boolean;
declare const { Body, Vector }: typeof import('matter-js');
declare const engine: Matter.Engine;

let gravityScales: [body: Body, scale: number][] = [];

// `shift` goes from the middle of the body's area to its centre of mass.
export function tuneBody(body: Body, values: Values): void {
  const { inertiaScale = 4, shift, frictionStatic = 0.5, slop = 0.05, keepsMass } = values;
  const { isStatic, friction, restitution } = body;
  if (isStatic && keepsMass) Body.setStatic(body, false);
  Body.setInertia(body, (body.inertia / 4) * inertiaScale);
  if (shift) Body.setCentre(body, Vector.rotate({ x: shift[0], y: shift[1] }, body.angle), true);
  Object.assign(body, { isStatic, friction, restitution, frictionStatic, slop });
}

export function setGravityScale(body: Body, scale: number): void {
  gravityScales.push([body, scale]);
}

export function scaleGravities(): void {
  const { x, y, scale } = engine.gravity;
  gravityScales = gravityScales.filter(([body]) => isPresent(body) && !body.isStatic);
  for (const [body, own] of gravityScales) {
    body.force.x += (own - 1) * (body.mass * x * scale);
    body.force.y += (own - 1) * (body.mass * y * scale);
  }
}

// For the constraint that was added last.
export function tuneConstraint(values: MatterJointValues): void {
  Object.assign(engine.world.constraints.at(-1)!, values);
}
