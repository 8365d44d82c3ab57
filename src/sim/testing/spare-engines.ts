import type { LoadedEngines } from '../loaded-engines';

// Loading Box2D takes longer than most tests do, and every world starts from the same heap anyway.

/** Enough for a test that compares a few runs. Any more are loaded afresh. */
const KEPT: readonly LoadedEngines[] = Array.from({ length: 4 }, () => new Map());

let spare: LoadedEngines[] = [];

/** Until the result is called. Whatever borrows engines meanwhile must not be used after that. */
export function lendEngines(): () => void {
  spare = [...KEPT];
  return () => {
    spare = [];
  };
}

/** Engines that no other session is using. */
export function borrowEngines(): LoadedEngines {
  return spare.pop() ?? new Map();
}
