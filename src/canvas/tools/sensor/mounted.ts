import { poseUnapply } from '../../../geometry/pose';
import { shapeDistance } from '../../../geometry/shape';
import type { AttachedSensor } from '../../../scene/model/types';
import { findCollider } from '../../../scene/view/colliders';
import { sensorPose } from '../../../scene/view/placement';
import type { View } from '../../../scene/view/view';
import { pickCollider, pointerReach } from '../../input/pick';
import { outlineShape } from '../../painting/marks';
import type { Paint, Pointer } from '../../types';
import { shapeHandleBox, type HandleBox } from '../handle-box';
import { drawSize } from '../readouts';
import { findOwner, type Owner } from './owner';

export interface Mounted {
  readonly owner: Owner;
  readonly sensor: AttachedSensor;
}

function emittersSensors(view: View): Mounted[] {
  return view.emitters.flatMap(({ id, body }) =>
    body.sensors.map((sensor) => ({ owner: findOwner(view, id)!, sensor })),
  );
}

export function findSensor(view: View, id: string | null): Mounted | undefined {
  const collider = id === null ? undefined : findCollider(view, id);
  const owner = collider && findOwner(view, collider.owner);
  if (!owner) return emittersSensors(view).find(({ sensor }) => sensor.id === id);
  const sensor = owner.sensors.find((one) => one.id === id);
  return sensor && { owner, sensor };
}

/** An emitter's sensor comes before those of the copies that lie on it. */
export function sensorUnder(pointer: Pointer): Mounted | undefined {
  const { view, point } = pointer;
  const reach = pointerReach(pointer);
  const reached = ({ owner, sensor }: Mounted): boolean =>
    shapeDistance(sensor.shape, poseUnapply(sensorPose(sensor, owner), point)) <= reach;
  return (
    emittersSensors(view).findLast(reached) ??
    findSensor(view, pickCollider(view, point, reach)?.id ?? null)
  );
}

export function sensorHandleBox({ owner, sensor }: Mounted): HandleBox {
  return shapeHandleBox(sensor.shape, sensorPose(sensor, owner));
}

export function drawSensorGhost(paint: Paint, { owner, sensor }: Mounted): void {
  const pose = sensorPose(sensor, findOwner(paint.view, owner.id) ?? owner);
  outlineShape(paint, sensor.shape, pose, paint.palette.accent, 2);
  drawSize(paint, sensor.shape, pose, ` on ${owner.label}`);
}
