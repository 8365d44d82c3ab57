import type { State } from '../../src/editor/api/types';
import { pinnedScene, playPinned } from '../../src/sim/testing/pinned';
import { bodiesHash } from '../../src/sim/world/hash';

/** Plays the pinned scene in a page that has the app open. `evaluate` runs text there. */
export async function pinnedHashIn(
  evaluate: (script: string) => Promise<unknown>,
  engine: string,
): Promise<string> {
  await evaluate(`bitslice.open(${JSON.stringify(pinnedScene(engine))})`);
  await evaluate(`(${playPinned.toString()})(bitslice)`);
  return bodiesHash(((await evaluate('bitslice.state()')) as State).bodies);
}
