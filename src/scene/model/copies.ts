import type { Body } from './types';

/** An emitter's copies, oldest first: the id of each, and the ids of the bodies it now consists of. */
export function livingCopies(bodies: readonly Body[], emitterId: string): Map<string, string[]> {
  const copies = new Map<string, string[]>();
  for (const { id, emitter } of bodies) {
    if (emitter !== emitterId) continue;
    const whole = id.replace(/(\.\d+)+$/, '');
    const ids = copies.get(whole);
    if (ids) ids.push(id);
    else copies.set(whole, [id]);
  }
  return copies;
}
