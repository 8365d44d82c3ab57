import type { Body } from './types';

/** An emitter's copies, oldest first: the id of each, and the ids of the bodies it now consists of. */
export type Copies = Map<string, string[]>;

/** The id of the copy that a body is, or is a piece of. */
export function copyIdOf(bodyId: string): string {
  return bodyId.replace(/(\.\d+)+$/, '');
}

/** For a body that comes after all those noted so far. */
export function noteCopy(byEmitter: Map<string, Copies>, { id, emitter }: Body): void {
  if (emitter === undefined) return;
  const copies: Copies = byEmitter.get(emitter) ?? new Map();
  byEmitter.set(emitter, copies);
  const copyId = copyIdOf(id);
  const ids = copies.get(copyId);
  if (ids) ids.push(id);
  else copies.set(copyId, [id]);
}

/** By the emitter's id. One that has no copies is left out. */
export function livingCopies(bodies: readonly Body[]): Map<string, Copies> {
  const byEmitter = new Map<string, Copies>();
  for (const body of bodies) noteCopy(byEmitter, body);
  return byEmitter;
}
