import { attempt } from '../../../browser/notices';
import type { Gesture } from '../../../editor/commands/edit';
import { cut } from '../../../editor/commands/play';
import type { Editor } from '../../../editor/editor';
import { poseApplyRing } from '../../../geometry/pose';
import type { Ring } from '../../../geometry/types';
import { cutCommand, cutOnPieces, type BodyCut } from '../../../scene/cutting/plan';
import type { Joint } from '../../../scene/model/types';
import { viewJointPath } from '../../../scene/view/placement';
import { viewPose, type View } from '../../../scene/view/view';
import type { Paint, Pointer } from '../../types';
import type { Flash, Flashes } from './flashes';

/** The knife, from press to release. */
export interface Stroke {
  move(pointer: Pointer): void;
  finish(pointer: Pointer): void;
  /** Takes back whatever it has already cut. */
  cancel?(): void;
  draw(paint: Paint): void;
}

/** Where the bodies part, in the scene's coordinates. */
export function partingLines(view: View, bodies: readonly BodyCut[]): Ring[] {
  return bodies.flatMap(({ index, cuts }) =>
    cuts.map((line) => poseApplyRing(viewPose(view, index), line)),
  );
}

interface Blow extends Pick<Flash, 'stroke'> {
  readonly cuts: readonly BodyCut[];
  readonly joints: readonly Joint[];
}

/** Makes the cuts that were found in a view, and marks them with a flash. */
export function strike(
  editor: Editor,
  view: View,
  { cuts, joints, stroke }: Blow,
  flashes: Flashes,
  gesture?: Gesture,
): void {
  const lines = [...partingLines(view, cuts), ...joints.map((joint) => viewJointPath(view, joint))];
  if (lines.length === 0) return;
  flashes.add({ lines, stroke });
  attempt(cut(editor, (latest) => cutOnPieces(latest, cutCommand(cuts, joints)), gesture));
}
