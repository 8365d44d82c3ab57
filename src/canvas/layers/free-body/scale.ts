import { STEPS_PER_SECOND } from '../../../scene/model/units';

/** A new scale has room for this many times the largest force. */
const HEADROOM = 1.5;
/** Of the longest arrow. If all are shorter than this, they are too small to compare. */
const SMALLEST = 1 / 8;
/** In steps. An impact is over sooner than the first, and a swing through zero than the second. */
const PATIENCE = { tooLong: STEPS_PER_SECOND / 5, tooShort: 3 * STEPS_PER_SECOND };

/** How long a body's arrows are drawn. */
export interface Scale {
  readonly id: string;
  /** N, for the longest arrow that there is room for. */
  readonly full: number;
  /** The step at which it was chosen, and the last at which it suited the forces. */
  readonly chosen: number;
  readonly suited: number;
}

/**
 * Keeps the scale, so that an arrow grows and shrinks with its force, until the largest force has
 * been out of its range for a while. One that suited only for a moment is given up as quickly.
 * A new scale's `full` is at least `leastFull`.
 */
export function steadyScale(
  old: Scale | undefined,
  id: string,
  step: number,
  largest: number,
  leastFull = 0,
): Scale {
  const fresh = { id, full: Math.max(leastFull, largest * HEADROOM), chosen: step, suited: step };
  if (old?.id !== id || old.full === 0) return fresh;
  if (largest === 0) return old;
  const tooLong = largest > old.full;
  if (!tooLong && largest >= old.full * SMALLEST) return { ...old, suited: step };
  const patience = Math.min(
    PATIENCE[tooLong ? 'tooLong' : 'tooShort'],
    Math.abs(old.suited - old.chosen),
  );
  return Math.abs(step - old.suited) >= patience ? fresh : old;
}
