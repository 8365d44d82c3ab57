import * as z from 'zod/mini';
import type { Vec } from '../../geometry/types';
import { direction, interval } from '../schema/fields';
import type { JointBase, JointKind, Limits } from './kind';
import { slidingMotorSchema, type SlidingMotor } from './motor';
import { restDistance, restFields, restOf, type Rest } from './rest';

export interface Slider extends JointBase, Rest {
  readonly type: 'slider';
  /** In b's coordinates, or the scene's where there is no b. Of any length but 0. */
  readonly axis: Vec;
  readonly motor?: SlidingMotor;
  /** px along the axis, from `restOffset`. */
  readonly limits?: Limits;
}

export const slider: JointKind<Slider> = {
  fields: {
    axis: z._default(direction, [1, 0]),
    motor: z.optional(slidingMotorSchema),
    limits: z.optional(interval),
    ...restFields,
  },
  measured: ['restAngle', 'restOffset'],
  unwritten: {},
  cuttable: false,
  coincident: false,
  rigid: true,
  measure: (ends, _joint, angles) => restOf(ends, angles),
  misfit: (ends, joint, angles) => restDistance(restOf(ends, angles), joint),
};
