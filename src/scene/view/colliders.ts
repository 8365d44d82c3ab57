import type { Pose, Shape } from '../../geometry/types';
import { sensorPose } from './placement';
import type { Body } from '../model/types';
import { viewPose, type View } from './view';

/** A body or an attached sensor, where it is now. */
export interface Collider {
  readonly id: string;
  /** The id of the body itself, or of the body that carries this sensor. */
  readonly owner: string;
  readonly label: string;
  readonly filter: string;
  /** An attached sensor is static if its body is. */
  readonly static: boolean;
  readonly sensor: boolean;
  readonly oneWay?: boolean;
  readonly shape: Shape;
  readonly pose: Pose;
}

/** The body, then its attached sensors. */
export function bodyColliders(body: Body, pose: Pose): Collider[] {
  const { id, label, filter, shape, oneWay, sensors } = body;
  return [
    { id, owner: id, label, filter, static: body.static, sensor: body.sensor, oneWay, shape, pose },
    ...sensors.map((sensor) => ({
      id: sensor.id,
      owner: id,
      label: sensor.id,
      filter: sensor.filter,
      static: body.static,
      sensor: true,
      shape: sensor.shape,
      pose: sensorPose(sensor, pose),
    })),
  ];
}

export function findCollider(view: View, id: string): Collider | undefined {
  const index =
    view.indexOf.get(id) ??
    view.bodies.findIndex(({ sensors }) => sensors.some((sensor) => sensor.id === id));
  const body = view.bodies[index];
  return body && bodyColliders(body, viewPose(view, index)).find((collider) => collider.id === id);
}
