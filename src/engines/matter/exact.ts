import Matter from 'matter-js';
import type { Vec } from '../../geometry/types';
import { LIMITS } from '../../scene/model/limits';
import type { ExactBody, ExactPart } from '../../scene/model/matter-values';

/** px, rad, or a share of a mass. More than rounding leaves, and less than anyone types. */
const NEAR = 1e-7;

function isNear(point: Matter.Vector, [x, y]: Vec): boolean {
  return Math.abs(point.x - x) < NEAR && Math.abs(point.y - y) < NEAR;
}

/** All of the points, or none. */
function restorePoints(points: readonly Matter.Vector[], wanted: readonly Vec[]): boolean {
  const fits =
    points.length === wanted.length && points.every((one, at) => isNear(one, wanted[at]!));
  if (fits) points.forEach((point, at) => ([point.x, point.y] = wanted[at]!));
  return fits;
}

function restorePart(part: Matter.Body, { position, vertices, axes }: ExactPart): void {
  if (!restorePoints([part.position], [position]) || !restorePoints(part.vertices, vertices))
    return;
  if (axes.length > 0) part.axes = axes.map(([x, y]) => ({ x, y }));
  Matter.Bounds.update(part.bounds, part.vertices, part.parent.velocity);
}

function restoreMove(body: Matter.Body, { positionPrev, anglePrev, deltaTime }: ExactBody): void {
  const share = deltaTime / body.deltaTime;
  // Over a shorter update than any scene takes, every velocity would seem near.
  if (share < 1 / (LIMITS.substeps + 1)) return;
  const back = (now: number, before: number): number => now - (now - before) * share;
  const from = {
    x: back(body.position.x, body.positionPrev.x),
    y: back(body.position.y, body.positionPrev.y),
  };
  if (!isNear(from, positionPrev) || Math.abs(back(body.angle, body.anglePrev) - anglePrev) >= NEAR)
    return;
  Object.assign(body, {
    positionPrev: { x: positionPrev[0], y: positionPrev[1] },
    anglePrev,
    deltaTime,
  });
}

/** Gives a new body the last digits that it had in the game. */
export function restoreDigits(body: Matter.Body, exact: ExactBody): void {
  const { parts, mass = NaN, inertia = NaN } = exact;
  body.parts.forEach((part, at) => parts[at] && restorePart(part, parts[at]));
  if (!body.isStatic) restoreMove(body, exact);
  // Not by `setMass`, which would scale the inertia.
  if (Math.abs(mass / body.mass - 1) < NEAR) Object.assign(body, { mass, inverseMass: 1 / mass });
  if (Math.abs(inertia / body.inertia - 1) < NEAR) Matter.Body.setInertia(body, inertia);
}
