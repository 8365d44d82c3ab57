import { vecDistance } from '../../../geometry/vec';
import { jointEdit } from '../../../scene/arranging/transform';
import { jointEnds } from '../../../scene/view/placement';
import type { Joint } from '../../../scene/model/types';
import { arrange } from '../../../editor/commands/edit';
import { drawGhost } from '../../layers/ghost';
import type { Pointer } from '../../types';
import type { Drag } from '../drag-tool';
import { endOn, endPoint, endUnder, jointBetween, type JointEnd } from '../joint-end';

/** A pin stays between the same two things. The end of a rod or spring takes what it is put on. */
function withEndAt(joint: Joint, which: 0 | 1, pointer: Pointer): Joint | null {
  const { view } = pointer;
  const { a, b, anchorA, anchorB } = joint;
  if (joint.type === 'pin') {
    const point = endPoint(view, endUnder(pointer));
    return {
      ...joint,
      anchorA: endOn(view, a, point).anchor,
      anchorB: endOn(view, b, point).anchor,
    };
  }
  const kept: JointEnd = which === 0 ? { body: b, anchor: anchorB } : { body: a, anchor: anchorA };
  const moved = endUnder(pointer, kept.body);
  const between = which === 0 ? jointBetween(moved, kept) : jointBetween(kept, moved);
  if (!between) return null;
  const next = { ...joint, b: undefined, ...between };
  const length = vecDistance(...jointEnds(view, next));
  return length < 1 ? null : { ...next, length };
}

export function beginAnchorDrag(joint: Joint, which: 0 | 1): Drag {
  let next = joint;
  return {
    cursor: 'move',
    move(pointer) {
      next = withEndAt(joint, which, pointer) ?? joint;
    },
    drop() {
      const change = jointEdit(joint, next);
      return change ? arrange('move', () => [change]) : undefined;
    },
    draw: (paint) => drawGhost(paint, { joints: [next] }),
  };
}
