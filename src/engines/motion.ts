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

export function unpackMotion(
  from: Float64Array,
  at: number,
  into: Motion = { x: 0, y: 0, angle: 0, vx: 0, vy: 0, spin: 0 },
): Motion {
  into.x = from[at]!;
  into.y = from[at + 1]!;
  into.angle = from[at + 2]!;
  into.vx = from[at + 3]!;
  into.vy = from[at + 4]!;
  into.spin = from[at + 5]!;
  return into;
}
