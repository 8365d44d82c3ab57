import { fetchCode } from '../fetch-code';

export type Readouts = typeof import('./readouts');

/** Most scenes show no forces, so the meter is not in the first picture's code. */
export function loadReadouts(): Promise<Readouts> {
  return fetchCode('measuring forces', import('./readouts'));
}
