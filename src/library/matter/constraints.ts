import type { Vec } from '../../geometry/types';
import { vecAdd, vecDot, vecRotate, vecSub } from '../../geometry/vec';
import type { LiveBody, LiveConstraint, LiveMatter } from './live';
import { toPoint, toVec } from './points';
import { bodyMaterial } from './read-parts';

/** The inertia that `steady` gave a piece, and what it had before. */
const steadied = new WeakMap<LiveBody, { given: number; own: number }>();

/** Without what a constraint needed, which a piece should not pass on to its own pieces. */
export function ownInertia(body: LiveBody): number {
  const { inertia } = bodyMaterial(body);
  const change = steadied.get(body);
  return change?.given === inertia ? change.own : inertia;
}

/**
 * Matter overcorrects a constraint whose arm is long for the body's inertia, and flings the body
 * away. That befalls a small piece with an anchor outside it, such as the hub of a cut wheel.
 */
function steady({ Body }: LiveMatter, piece: LiveBody, constraint: LiveConstraint, arm: Vec): void {
  const strength = Math.min(1, constraint.stiffness) * (1 - constraint.angularStiffness);
  const needed = strength * piece.mass * vecDot(arm, arm);
  if (!(needed > piece.inertia)) return;
  steadied.set(piece, { given: needed, own: ownInertia(piece) });
  Body.setInertia(piece, needed);
}

/** Moves each end that is on the parent to the piece at its anchor, which stays where it is. */
export function moveConstraints(
  Matter: LiveMatter,
  constraints: readonly LiveConstraint[],
  parent: LiveBody,
  pieceAt: (anchor: Vec) => LiveBody,
): void {
  for (const constraint of constraints) {
    for (const end of ['A', 'B'] as const) {
      const body = constraint[`body${end}`];
      if (body?.parent !== parent) continue;
      // Matter turns the point with its body only as it solves, and never for a static one.
      const turned = body.isStatic ? 0 : body.angle - constraint[`angle${end}`] || 0;
      const arm = vecRotate(toVec(constraint[`point${end}`] ?? { x: 0, y: 0 }), turned);
      const anchor = vecAdd(toVec(body.position), arm);
      const piece = pieceAt(anchor);
      const pieceArm = vecSub(anchor, toVec(piece.position));
      steady(Matter, piece, constraint, pieceArm);
      constraint[`body${end}`] = piece;
      constraint[`point${end}`] = toPoint(pieceArm);
      constraint[`angle${end}`] = piece.angle;
    }
  }
}
