import { ALL_BITS } from '../../../filters/rule';
import type { FilterBits } from '../../../filters/types';
import { BODY_DEFAULTS } from '../../model/defaults';
import type { Body } from '../../model/types';
import type { Tape, TapeBody, TapeHit, TapeStep } from '../types';

/** A 20 px box whose id is its slot, and whose name is its label. */
export function tapeBody(
  slot: number,
  label: string,
  fields: Partial<Body> = {},
  bits: Partial<FilterBits> = {},
): TapeBody {
  const shape = { type: 'box', width: 20, height: 20 } as const;
  return {
    slot,
    body: { ...BODY_DEFAULTS, id: `${slot}`, label, filter: label, shape, ...fields },
    bits: { category: 1, mask: ALL_BITS, group: 0, ...bits },
  };
}

export function tapeHit(a: number, b: number, fields: Partial<TapeHit> = {}): TapeHit {
  return { a, b, point: [0, 0], normal: [1, 0], speed: 100, ...fields };
}

/** `moves` holds rows of slot, x, y, angle, vx, vy and spin. What a row lacks is 0. */
type Draft = Partial<Omit<TapeStep, 'motions'>> & { readonly moves?: readonly number[][] };

/** The first draft is step 0. The others take 1/60 s unless they say otherwise. */
export function buildTape(...drafts: readonly Draft[]): Tape {
  const steps = drafts.map(({ moves = [], ...fields }, index) => ({
    delta: index && 1 / 60,
    ...fields,
    motions: Float64Array.from(moves.flatMap((row) => [...row, 0, 0, 0, 0, 0, 0].slice(0, 7))),
  }));
  return { title: '', categories: [], steps };
}
