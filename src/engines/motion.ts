import type { Motion } from './engine';

/** The numbers in a `Motion`. */
export const MOTION_LENGTH = 6;

export function packMotion(motion: Readonly<Motion>, into: Float64Array, at: number): void {
  into[at] = motion.x;
  into[at + 1] = motion.y;
  into[at + 2] = motion.angle;
  into[at + 3] = motion.vx;
  into[at + 4] = motion.vy;
  into[at + 5] = motion.spin;
}

export function unpackMotion(from: Float64Array, at: number): Motion {
  return {
    x: from[at]!,
    y: from[at + 1]!,
    angle: from[at + 2]!,
    vx: from[at + 3]!,
    vy: from[at + 4]!,
    spin: from[at + 5]!,
  };
}
