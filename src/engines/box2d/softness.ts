import type { MatterJointValues } from '../../scene/model/matter-values';
import { STEPS_PER_SECOND } from '../../scene/model/units';

/** Matter solves a constraint this often in an update. */
const PASSES = 4;
/** It then repeats this share of each correction in the next round. */
const WARMING = 0.4;

/** The spring that is most like a soft Matter constraint. Both swing at one rate whatever the mass. */
export function softness({ stiffness, damping }: MatterJointValues): {
  hertz: number;
  dampingRatio: number;
} {
  const radiansPerStep = Math.sqrt((PASSES * stiffness) / (1 - WARMING));
  return {
    hertz: (radiansPerStep * STEPS_PER_SECOND) / (2 * Math.PI),
    dampingRatio: stiffness > 0 ? Math.min(10, (PASSES * damping) / (2 * radiansPerStep)) : 0,
  };
}
