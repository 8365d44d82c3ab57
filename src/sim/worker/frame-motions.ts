import { MOTION } from '../../scene/view/view';
import { livePose, type LiveBody } from '../world/live-body';
import type { World } from '../world/world';

function writeMotion(live: LiveBody, into: Float64Array, at: number): void {
  const { motion, centroid } = live;
  if (centroid[0] === 0 && centroid[1] === 0) {
    into[at + MOTION.x] = motion.x;
    into[at + MOTION.y] = motion.y;
  } else into.set(livePose(live).position, at + MOTION.x);
  into[at + MOTION.angle] = motion.angle;
  into[at + MOTION.centreX] = motion.x;
  into[at + MOTION.centreY] = motion.y;
  into[at + MOTION.vx] = motion.vx;
  into[at + MOTION.vy] = motion.vy;
  into[at + MOTION.spin] = motion.spin;
}

/** Laid out as `View.motions`. */
export function motionsOf({ bodies }: World, slots: ArrayLike<number>): Float64Array<ArrayBuffer> {
  const motions = new Float64Array(slots.length * MOTION.stride);
  for (let index = 0; index < slots.length; index++) {
    writeMotion(bodies[slots[index]!]!, motions, index * MOTION.stride);
  }
  return motions;
}

/** The slots of the bodies that the last steps moved. Undefined if that is most of them, or is not known. */
export function movedInLast({ moves, draft }: World, steps: number): readonly number[] | undefined {
  if (steps > moves.length) return undefined;
  const lists = [...new Set(moves.slice(moves.length - steps))];
  if (lists.some(({ length }) => 2 * length > draft.bodies.size)) return undefined;
  return lists.length === 1 ? lists[0] : [...new Set(lists.flat())];
}
