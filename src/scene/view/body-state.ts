import { shapeProperties } from '../../geometry/shape';
import type { Vec } from '../../geometry/types';
import { viewBodyAt, viewCentre, type View } from './view';

export interface BodyState {
  readonly id: string;
  readonly filter: string;
  readonly static: boolean;
  readonly position: Vec;
  /** Of mass. */
  readonly centre: Vec;
  readonly angle: number;
  readonly velocity: Vec;
  readonly angularVelocity: number;
  readonly area: number;
  /** A static body reports the mass that it would have. */
  readonly mass: number;
  /** The shape's true moment about the centre, kg·px². */
  readonly inertia: number;
}

export function viewBodyStates(view: View): BodyState[] {
  return view.bodies.map((_stale, index) => {
    const body = viewBodyAt(view, index);
    const { id, filter, position, angle, velocity, angularVelocity, density } = body;
    const { area, moment } = shapeProperties(body.shape);
    return {
      id,
      filter,
      static: body.static,
      position,
      centre: viewCentre(view, index),
      angle,
      velocity,
      angularVelocity,
      area,
      mass: area * density,
      inertia: moment * density,
    };
  });
}
