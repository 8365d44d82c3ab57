import { changeSetting, removeRuler } from '../../editor/actions/settings';
import { polygonRings } from '../../geometry/polygon';
import { partPose, poseApplyRing } from '../../geometry/pose';
import { shapePolygon } from '../../geometry/shape';
import type { Ring, Segment, Shape, Vec } from '../../geometry/types';
import { vecDistance } from '../../geometry/vec';
import { jointEnds } from '../../scene/view/placement';
import { viewCentre } from '../../scene/view/view';
import { pointerReach, collidersAt } from '../input/pick';
import { snapDirection, snapPoint } from '../input/snap';
import { rulerStore } from '../layers/ruler';
import { drawHandle } from '../painting/marks';
import type { Pointer, Tool } from '../types';
import { createDragTool, type Drag } from './drag-tool';

function nearestWithinReach(points: readonly Vec[], pointer: Pointer): Vec | undefined {
  const away = (point: Vec): number => vecDistance(point, pointer.point);
  const reach = 1.5 * pointerReach(pointer);
  return points.filter((point) => away(point) <= reach).sort((a, b) => away(a) - away(b))[0];
}

function cornersOf(shape: Shape): Ring {
  if (shape.type === 'circle') return [];
  if (shape.type === 'track') return shape.points;
  if (shape.type !== 'compound') return polygonRings(shapePolygon(shape)).flat();
  return shape.parts.flatMap((part) => poseApplyRing(partPose(part), cornersOf(part.shape)));
}

/** What people measure between: centres of mass, corners and the ends of joints. */
function landmark(pointer: Pointer): Vec | undefined {
  const { view, point } = pointer;
  const corners = collidersAt(view, point, 2 * pointerReach(pointer)).flatMap(({ shape, pose }) =>
    poseApplyRing(pose, cornersOf(shape)),
  );
  const centres = view.bodies.map((_, index) => viewCentre(view, index));
  const anchors = view.joints.flatMap((joint) => jointEnds(view, joint));
  return nearestWithinReach([...centres, ...corners, ...anchors], pointer);
}

function looseEnd(fixed: Vec, pointer: Pointer): Vec {
  return (pointer.shift ? undefined : landmark(pointer)) ?? snapDirection(fixed, pointer);
}

function letGo(): void {
  rulerStore.setState({ held: null });
}

function beginRuler(start: Pointer): Drag {
  const ends = start.view.settings.overlays.ruler ?? [];
  const grabbed = nearestWithinReach(ends, start);
  const kept = grabbed && ends.find((end) => end !== grabbed);
  const fixed = kept ?? landmark(start) ?? snapPoint(start.point, start);
  let ruler: Segment = [fixed, fixed];
  return {
    move(pointer) {
      ruler = [fixed, looseEnd(fixed, pointer)];
      rulerStore.setState({ held: ruler });
    },
    drop: () =>
      changeSetting(start.editor, 'ruler', 'overlays', (overlays) => ({
        ...overlays,
        ruler,
      })).finally(letGo),
    click: () => (ends.length > 0 && !grabbed ? removeRuler(start.editor) : undefined),
    cancel: letGo,
    draw: (paint) => ruler.forEach((end) => drawHandle(paint, end)),
  };
}

/** A drag lays the ruler, or moves one of its ends. A click elsewhere takes it away. */
export function createRulerTool(): Tool {
  return createDragTool({
    begin: beginRuler,
    drawIdle(paint, hover) {
      const points = [...(paint.view.settings.overlays.ruler ?? []), hover && landmark(hover)];
      for (const point of points) if (point) drawHandle(paint, point);
    },
  });
}
