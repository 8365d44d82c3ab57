import type { ContactEvent } from '../../src/contacts/types';
import type { Vec } from '../../src/geometry/types';
import { vecDistance } from '../../src/geometry/vec';

/** How many bodies tumble in the stirred pile. */
export const STIRRED = 500;
export const STIRRED_IDS = Array.from({ length: STIRRED }, (_, index) => `b${index}`);

/** px in a round. Most go over 100. */
const LEAST_TRAVEL = 0.1;

/** A jammed pile would flatter a measure. Takes where its bodies were before and after a round, and its log. */
export function checkStirred(
  before: readonly Vec[],
  after: readonly Vec[],
  entries: readonly Pick<ContactEvent, 'phase'>[],
): void {
  const moved = after.filter((place, at) => vecDistance(place, before[at]!) > LEAST_TRAVEL).length;
  const count = (phase: string): number => entries.filter((entry) => entry.phase === phase).length;
  const [starts, ends] = [count('start'), count('end')];
  if (Math.min(moved, starts, ends) >= STIRRED) return;
  throw new Error(
    `The pile has jammed: ${moved} bodies moved, ${starts} contacts started and ${ends} ended. Each must be at least ${STIRRED}.`,
  );
}
