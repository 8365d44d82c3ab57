import { circle } from '../../src/sim/testing/shapes';
import { simulate } from '../../src/sim/testing/simulation';
import { stepsOf } from './simulation';
import type { Subject } from './subject';

/** px */
const PITCH = 30;

/** A whole step in which every emitter of a square grid makes a ball, and removes its last one. */
export async function emittingStep(count: number, engine: string): Promise<Subject> {
  const columns = Math.ceil(Math.sqrt(count));
  const emitters = Array.from({ length: count }, (_, at) => ({
    id: `e${at}`,
    every: 1,
    limit: 1,
    body: {
      shape: circle(5),
      position: [PITCH * (at % columns), PITCH * Math.floor(at / columns)],
    },
  }));
  return stepsOf(await simulate({ world: { engine }, bodies: [], emitters }));
}
