import { vecDistance } from '../../../geometry/vec';
import { jointMeasured, jointPlay } from '../../../scene/joints/kinds';
import type { Joint } from '../../../scene/model/types';
import { jointStance } from '../../../scene/view/placement';
import type { View } from '../../../scene/view/view';
import type { Pointer } from '../../types';
import { endOn, endPoint, endUnder, hubUnder, jointBetween, type JointEnd } from '../joint-end';

/** The changed joint, unstrained, with the turn, travel or slack that it had. */
export function refitted(view: View, old: Joint, next: Joint): Joint {
  return jointMeasured(next, jointStance(view, next), jointPlay(old, jointStance(view, old)));
}

/** A pin, a weld or a slider stays between the same two things. */
export function withBothEndsAt(joint: Joint, pointer: Pointer): Joint {
  const { view } = pointer;
  const point = endPoint(view, (joint.type === 'pin' && hubUnder(pointer)) || endUnder(pointer));
  const [anchorA, anchorB] = [
    endOn(view, joint.a, point).anchor,
    endOn(view, joint.b, point).anchor,
  ];
  const next = { ...joint, anchorA, anchorB };
  return joint.type === 'pin' ? next : refitted(view, joint, next);
}

/** The end of a rod, a spring or a rope takes what it is put on. */
export function withEndAt(joint: Joint, which: 0 | 1, pointer: Pointer): Joint {
  const { view } = pointer;
  const { a, b, anchorA, anchorB } = joint;
  const kept: JointEnd = which === 0 ? { body: b, anchor: anchorB } : { body: a, anchor: anchorA };
  const moved = endUnder(pointer, kept.body);
  const between = which === 0 ? jointBetween(moved, kept) : jointBetween(kept, moved);
  if (!between || vecDistance(endPoint(view, moved), endPoint(view, kept)) < 1) return joint;
  // Only end b can be on the world, so the ends have changed places.
  const swapped = which === 0 && moved.body === undefined;
  const pulleys = swapped && joint.type === 'rope' && { pulleys: joint.pulleys.toReversed() };
  return refitted(view, joint, { ...joint, b: undefined, ...between, ...pulleys });
}
