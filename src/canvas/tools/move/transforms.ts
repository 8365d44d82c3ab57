import { edit, type EditLists } from '../../../editor/commands/edit';
import type { Editor } from '../../../editor/editor';
import { shapeBounds } from '../../../geometry/shape';
import type { Vec } from '../../../geometry/types';
import { vecAdd, vecEquals, vecSub } from '../../../geometry/vec';
import { NO_PARTS, partsBounds, viewParts, type Parts } from '../../../scene/arranging/parts';
import { startTransformEdits } from '../../../scene/arranging/start-transform';
import {
  STILL,
  transformEdits,
  transformParts,
  type Transform,
} from '../../../scene/arranging/transform';
import type { BodyTemplate, Scene } from '../../../scene/model/types';
import type { View } from '../../../scene/view/view';
import { snapAngle, snapPoint } from '../../input/snap';
import { CROWD } from '../../layers/bodies';
import { drawCrowdGhost, drawGhost } from '../../layers/ghost';
import { drawTag, drawTagOver } from '../../painting/marks';
import type { Selection } from '../../state/canvas-state';
import { optionsStore } from '../../state/options';
import type { Paint, Pointer } from '../../types';
import type { Drag } from '../drag-tool';
import { boxCentre, resizeCursor, resizeTransform, type HandleBox, type Side } from '../handle-box';
import { angleText, drawSize, lengthText } from '../readouts';

/** A drag that shows where things would go, and the edits that put them there. */
export interface Arranging extends Pick<Drag, 'move' | 'draw'> {
  edits(scene: Scene, view: View): EditLists;
}

interface TransformSpec {
  /** For Undo. */
  readonly label: string;
  readonly cursor: string;
  readonly transformAt: (pointer: Pointer) => Transform;
  readonly drawReadout?: (paint: Paint, ghost: Parts, transform: Transform) => void;
}

/** The body or the emitter's body, where there is exactly one. */
export function onlyShape({ bodies, emitters }: Parts): BodyTemplate | undefined {
  return bodies.length + emitters.length === 1 ? (bodies[0] ?? emitters[0]?.body) : undefined;
}

function beginTransform(
  editor: Editor,
  ids: Selection,
  { label, cursor, transformAt, drawReadout }: TransformSpec,
): Drag & Arranging {
  let transform = STILL;
  let ghost = NO_PARTS;
  let shown: View | undefined;
  const crowded = ids.bodies.length > CROWD;
  const edits: Arranging['edits'] = (scene, view) => {
    const { shift, scale, turn } = transform;
    if (turn === 0 && vecEquals(shift, STILL.shift) && vecEquals(scale, STILL.scale)) {
      return { edits: [] };
    }
    return {
      edits: transformEdits(view, ids, transform),
      start: startTransformEdits(scene, view, ids, transform),
    };
  };
  return {
    cursor,
    move(pointer) {
      transform = transformAt(pointer);
      shown = pointer.view;
      if (!crowded) ghost = transformParts(shown, ids, transform);
    },
    edits,
    drop: () => edit(editor, label, edits, { fitJoints: true }),
    draw(paint) {
      if (crowded && shown) drawCrowdGhost({ ...paint, view: shown }, ids.bodies, transform);
      drawGhost(paint, ghost);
      drawReadout?.(paint, ghost, transform);
    },
  };
}

/** What lands on the grid: a ball's centre, or else the bottom left corner, so that things stack. */
function snapReference(parts: Parts): Vec {
  const only = onlyShape(parts);
  if (only?.shape.type === 'circle') return only.position;
  const bounds = partsBounds({ ...parts, joints: [] });
  return bounds ? [bounds.minX, bounds.maxY] : [0, 0];
}

/** Shift keeps it level or upright, unless Shift is what lets it move at all. */
export function beginMove(
  ids: Selection,
  start: Pointer,
  withShift: 'straight' | 'anywhere' = 'straight',
): Drag & Arranging {
  const reference = optionsStore.getState().snap
    ? snapReference(viewParts(start.view, ids))
    : STILL.shift;
  return beginTransform(start.editor, ids, {
    label: 'move',
    cursor: 'move',
    transformAt(pointer) {
      const travel = vecSub(pointer.point, start.point);
      const [x, y] = vecSub(snapPoint(vecAdd(reference, travel), pointer), reference);
      const locked: Vec = Math.abs(travel[0]) >= Math.abs(travel[1]) ? [x, 0] : [0, y];
      return { ...STILL, shift: pointer.shift && withShift === 'straight' ? locked : [x, y] };
    },
    drawReadout(paint, ghost) {
      const only = onlyShape(ghost);
      const [rod, another] = ghost.joints.filter(
        (joint) => joint.type === 'rod' || joint.type === 'rope',
      );
      if (!only || !rod || another) return;
      drawTagOver(paint, `length ${lengthText(rod.length)}`, shapeBounds(only.shape, only));
    },
  });
}

export function beginRotate(ids: Selection, box: HandleBox, start: Pointer): Drag {
  const pivot = boxCentre(box);
  const bearing = ({ point }: Pointer): number =>
    Math.atan2(point[1] - pivot[1], point[0] - pivot[0]);
  const { angle } = box.pose;
  return beginTransform(start.editor, ids, {
    label: 'rotation',
    cursor: 'grabbing',
    transformAt(pointer) {
      const swept = bearing(pointer) - bearing(start);
      const shortest = Math.atan2(Math.sin(swept), Math.cos(swept));
      return { ...STILL, pivot, turn: snapAngle(angle + shortest, pointer) - angle };
    },
    drawReadout: (paint, _, { turn }) => drawTag(paint, angleText(angle + turn), pivot),
  });
}

export function beginResize(ids: Selection, box: HandleBox, side: Side, start: Pointer): Drag {
  return beginTransform(start.editor, ids, {
    label: 'resize',
    cursor: resizeCursor(box, side),
    transformAt: (pointer) => resizeTransform(box, side, start.point, pointer),
    drawReadout(paint, ghost) {
      const only = onlyShape(ghost);
      if (only) drawSize(paint, only.shape, only);
    },
  });
}
