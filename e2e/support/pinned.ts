import type { State } from '../../src/editor/api/types';
import type { PinnedRun } from '../../src/sim/testing/pinned';
import { bodiesHash } from '../../src/sim/world/hash';

/** Plays a pinned run in a page that has the app open. `evaluate` runs text there. */
export async function pinnedHashIn(
  evaluate: (script: string) => Promise<unknown>,
  { scene, play }: PinnedRun,
): Promise<string> {
  await evaluate(`bitslice.open(${JSON.stringify(scene)})`);
  await evaluate(`(${play.toString()})(bitslice)`);
  return bodiesHash(((await evaluate('bitslice.state()')) as State).bodies);
}
