import { MOTION_LENGTH, packMotion, unpackMotion } from '../motion';
import { paginate, type Page } from '../pages';
import { trackedCopy, type Bodies, type Tracked } from './tracked';

export interface SavedBodies {
  /** By slot. They are the engine's own records, so only their read-only fields count. */
  readonly pages: readonly Page<Tracked | undefined>[];
  /** The other fields. */
  readonly numbers: Float64Array;
}

const NUMBER = {
  inertiaScale: MOTION_LENGTH,
  bullet: MOTION_LENGTH + 1,
  stride: MOTION_LENGTH + 2,
};

const BYTES_PER_BODY = 900;
const BYTES_PER_SHAPE_ID = 64;

function bytesOf({ body }: Tracked): number {
  return BYTES_PER_BODY + body.shapes.length * BYTES_PER_SHAPE_ID;
}

export function saveBodies(bodies: Bodies, earlier?: SavedBodies): SavedBodies {
  const numbers = new Float64Array(bodies.length * NUMBER.stride);
  bodies.forEach((tracked, slot) => {
    if (!tracked) return;
    const at = slot * NUMBER.stride;
    packMotion(tracked, numbers, at);
    numbers[at + NUMBER.inertiaScale] = tracked.inertiaScale;
    numbers[at + NUMBER.bullet] = Number(tracked.bullet);
  });
  return { pages: paginate(bodies, bytesOf, earlier?.pages), numbers };
}

export function restoreBodies({ pages, numbers }: SavedBodies): Tracked[] {
  const records = pages.flatMap(({ items }) => items).filter((tracked) => tracked !== undefined);
  return records.map((saved) => {
    const at = saved.slot * NUMBER.stride;
    const tracked = trackedCopy(saved, unpackMotion(numbers, at));
    tracked.inertiaScale = numbers[at + NUMBER.inertiaScale]!;
    tracked.bullet = numbers[at + NUMBER.bullet] === 1;
    return tracked;
  });
}
