import { edit } from '../../../editor/commands/edit';
import type { Editor } from '../../../editor/editor';
import { poseUnapply } from '../../../geometry/pose';
import { shapeScaled } from '../../../geometry/shape';
import { vecAdd, vecSub } from '../../../geometry/vec';
import { transformPoint } from '../../../scene/arranging/transform';
import type { AttachedSensor } from '../../../scene/model/types';
import { snapPoint } from '../../input/snap';
import type { Pointer } from '../../types';
import type { Drag } from '../drag-tool';
import { isOnHandle, knobPoint, resizeCursor, resizeTransform, sideUnder } from '../handle-box';
import { drawSensorGhost, sensorHandleBox, type Mounted } from './mounted';
import { sensorsEdit } from './owner';

/** Null takes the sensor away. */
export function replaceSensor(
  editor: Editor,
  { owner, sensor }: Mounted,
  next: AttachedSensor | null,
): Promise<void> {
  const sensors = owner.sensors.flatMap((one) => (one === sensor ? (next ?? []) : one));
  const label = next ? 'sensor change' : 'delete';
  return edit(editor, label, (_, view) => [sensorsEdit(view, owner.id, sensors)]);
}

function beginChange(
  editor: Editor,
  mounted: Mounted,
  change: (pointer: Pointer) => Partial<AttachedSensor>,
): Drag {
  let { sensor } = mounted;
  return {
    move(pointer) {
      sensor = { ...sensor, ...change(pointer) };
    },
    drop: () => replaceSensor(editor, mounted, sensor),
    draw: (paint) => drawSensorGhost(paint, { ...mounted, sensor }),
  };
}

export function beginOnHandle(mounted: Mounted, start: Pointer): Drag | undefined {
  const box = sensorHandleBox(mounted);
  if (isOnHandle(box, knobPoint(box, start.pixel), start)) {
    return {
      cursor: 'pointer',
      move() {},
      drop() {},
      click: () => replaceSensor(start.editor, mounted, null),
    };
  }
  const side = sideUnder(box, start);
  if (!side) return undefined;
  const drag = beginChange(start.editor, mounted, (pointer) => {
    const transform = resizeTransform(box, side, start.point, pointer);
    const offset = poseUnapply(mounted.owner, transformPoint(transform, box.pose.position));
    return { shape: shapeScaled(mounted.sensor.shape, transform.scale), offset };
  });
  return { ...drag, cursor: resizeCursor(box, side) };
}

export function beginShift(mounted: Mounted, start: Pointer): Drag {
  const { owner, sensor } = mounted;
  return beginChange(start.editor, mounted, (pointer) => {
    const travel = vecSub(poseUnapply(owner, pointer.point), poseUnapply(owner, start.point));
    return { offset: snapPoint(vecAdd(sensor.offset, travel), pointer) };
  });
}
