import type { Motion } from '../../engines/engine';
import { cos, sin } from '../../geometry/trig';
import type { Pose, Vec } from '../../geometry/types';
import { vecAdd, vecRotate, vecScale, vecSub } from '../../geometry/vec';
import type { BodyTemplate, PlatformMotion } from '../../scene/model/types';

// Time here is the world's, in seconds from step 0, so the pieces of a platform stay together.

/** A body's motion, if that counts. */
export function platformMotion(body: BodyTemplate): PlatformMotion | undefined {
  return body.static ? body.motion : undefined;
}

/** The share of a period that has gone by, less whole periods. */
function phaseAt(motion: PlatformMotion, time: number): number {
  return (((motion.phase ?? 0) % 1) + time / motion.period) % 1;
}

/** How far it travels between two times. */
function travelled(motion: PlatformMotion | undefined, from: number, to: number): Vec {
  if (!motion) return [0, 0];
  const swing = (time: number): number => cos(2 * Math.PI * phaseAt(motion, time));
  return vecScale(motion.travel, (swing(from) - swing(to)) / 2);
}

/** Where a body stands on a new path that began, at step 0, where its old one did. */
export function positionOnNewPath(old: BodyTemplate, body: BodyTemplate, time: number): Vec {
  const change = vecSub(travelled(body.motion, 0, time), travelled(old.motion, 0, time));
  return vecAdd(body.position, change);
}

/** Of the centre of mass of a platform that stood at `placed` at the time `placed.time`. */
export function platformAt(
  motion: PlatformMotion,
  placed: Pose & { readonly time: number },
  centroid: Vec,
  time: number,
): Motion {
  const { travel, spin } = motion;
  const angle = placed.angle + spin * (time - placed.time);
  const arm = vecRotate(centroid, angle);
  const [x, y] = vecAdd(vecAdd(placed.position, travelled(motion, placed.time, time)), arm);
  const rate = (Math.PI / motion.period) * sin(2 * Math.PI * phaseAt(motion, time));
  return {
    x,
    y,
    angle,
    vx: travel[0] * rate - spin * arm[1],
    vy: travel[1] * rate + spin * arm[0],
    spin,
  };
}
