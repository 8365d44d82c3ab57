import * as z from 'zod/mini';
import { vecDistance } from '../../geometry/vec';
import { finite, interval } from '../schema/fields';
import type { JointBase, JointKind, Limits } from './kind';
import { turningMotorSchema, type TurningMotor } from './motor';

export interface Pin extends JointBase {
  readonly type: 'pin';
  readonly motor?: TurningMotor;
  /** rad, from `restAngle`. */
  readonly limits?: Limits;
  /** a's angle less b's, where the limits count from. It is there whenever they are. */
  readonly restAngle?: number;
}

export const pin: JointKind<Pin> = {
  fields: {
    motor: z.optional(turningMotorSchema),
    limits: z.optional(interval),
    restAngle: z.optional(finite),
  },
  measured: [],
  unwritten: {},
  cuttable: false,
  coincident: true,
  rigid: true,
  measure: (_ends, { limits }, [angleA, angleB]) => (limits ? { restAngle: angleA - angleB } : {}),
  misfit: (ends) => vecDistance(...ends),
};
