import Matter from 'matter-js';
import type { Vec } from '../../geometry/types';
import type { EngineJoint } from '../engine';
import type { JointOf } from '../joint-geometry';

// The Matter.js code export builds its constraints by the same calls.

/** Matter wants an anchor as the body lies now, and turns it with the body from then on. */
function anchorPoint([x, y]: Vec, body: Matter.Body | undefined): Matter.Vector {
  return body ? Matter.Vector.rotate({ x, y }, body.angle) : { x, y };
}

/**
 * Matter corrects a constraint by moving each body and then turning it as well, so an anchor far
 * from a small body overshoots more each time, until the body is NaN. This holds back just enough
 * of the turn. It is 0, Matter's default, for an anchor on a body of ordinary proportions.
 */
function angularStiffness(ends: [Matter.Vector, Matter.Body][], substeps: number): number {
  let turn = 0;
  let resistance = 0;
  for (const [point, body] of ends) {
    turn += Matter.Vector.magnitudeSquared(point) * body.inverseInertia;
    resistance += body.inverseMass + body.inverseInertia;
  }
  const stableTurn = 0.5 * substeps * resistance;
  return turn > stableTurn ? 1 - stableTurn / turn : 0;
}

/** Whether one of Matter's own constraints makes this joint. */
export function isConstraint(joint: EngineJoint): joint is JointOf<'pin' | 'rod'> {
  return joint.type === 'rod' || (joint.type === 'pin' && !joint.motor && !joint.limits);
}

export function createConstraint(
  joint: JointOf<'pin' | 'rod'>,
  bodyA: Matter.Body,
  bodyB: Matter.Body | undefined,
  substeps: number,
): Matter.Constraint {
  const pointA = anchorPoint(joint.anchorA, bodyA);
  const pointB = anchorPoint(joint.anchorB, bodyB);
  const ends: [Matter.Vector, Matter.Body][] = [[pointA, bodyA]];
  if (bodyB) ends.push([pointB, bodyB]);
  const constraint = Matter.Constraint.create({
    bodyA,
    bodyB,
    pointA,
    pointB,
    length: joint.type === 'rod' ? joint.length : 0,
    stiffness: 1,
    angularStiffness: angularStiffness(ends, substeps),
  });
  // Afterwards, since Matter would take a stiffness of 0 for none given.
  return Object.assign(constraint, joint.matter);
}
