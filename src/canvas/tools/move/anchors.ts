import { edit } from '../../../editor/commands/edit';
import type { Editor } from '../../../editor/editor';
import { vecDistance } from '../../../geometry/vec';
import { jointEdit } from '../../../scene/arranging/transform';
import { jointKind } from '../../../scene/joints/kinds';
import type { Joint } from '../../../scene/model/types';
import { jointEnds } from '../../../scene/view/placement';
import { drawGhost } from '../../layers/ghost';
import type { Pointer } from '../../types';
import type { Drag } from '../drag-tool';
import { endOn, endPoint, endUnder, jointBetween, type JointEnd } from '../joint-end';

/** A pin stays between the same two things. The end of a rod or spring takes what it is put on. */
function withEndAt(joint: Joint, which: 0 | 1, pointer: Pointer): Joint | null {
  const { view } = pointer;
  const { a, b, anchorA, anchorB } = joint;
  if (jointKind(joint).coincident) {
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
  const ends = jointEnds(view, next);
  return vecDistance(...ends) < 1 ? null : { ...next, ...jointKind(next).measure(ends, next) };
}

export function beginAnchorDrag(editor: Editor, joint: Joint, which: 0 | 1): Drag {
  let next = joint;
  return {
    cursor: 'move',
    move(pointer) {
      next = withEndAt(joint, which, pointer) ?? joint;
    },
    drop() {
      const change = jointEdit(joint, next);
      return change ? edit(editor, 'move', [change], { fitJoints: true }) : undefined;
    },
    draw: (paint) => drawGhost(paint, { joints: [next] }),
  };
}
