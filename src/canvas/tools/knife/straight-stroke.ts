import { strokeBodyCuts, strokeJoints } from '../../../scene/cutting/plan';
import { snapDirection } from '../../input/snap';
import type { Pointer } from '../../types';
import type { Flashes } from './flashes';
import { drawPreview } from './preview';
import { strike, type Stroke } from './stroke';

/** Shows what a straight line would cut, and cuts it on release. */
export function beginStraightStroke({ point: from }: Pointer, flashes: Flashes): Stroke {
  let to = from;

  function move(pointer: Pointer): void {
    to = pointer.shift ? snapDirection(from, pointer) : pointer.point;
  }

  return {
    move,
    finish(pointer) {
      move(pointer);
      // The view is the one last drawn, so this is the cut that the preview showed.
      const { view } = pointer;
      const cuts = strokeBodyCuts(view, from, to);
      const joints = strokeJoints(view, from, to);
      strike(pointer.editor, view, { cuts, joints, stroke: [from, to] }, flashes);
    },
    draw: (paint) => drawPreview(paint, from, to),
  };
}
