import { useEffect, useMemo, useState } from 'react';
import { CHANGES_CHANNEL } from '../../browser/saves/changes';
import { type Listing, listSaves } from '../../browser/saves/library';
import type { Saves } from '../../browser/saves/saves';

interface Reading extends Listing {
  /** ms since 1970 */
  readonly now: number;
}

async function read(saves: Saves): Promise<Reading> {
  return { ...(await listSaves(saves)), now: Date.now() };
}

/** Runs `task` one at a time. Calls that are made while it runs share its next run. */
function inTurn(task: () => Promise<void>): () => Promise<void> {
  let last = Promise.resolve();
  let waiting = false;
  return () => {
    if (waiting) return last;
    waiting = true;
    return (last = last.then(() => {
      waiting = false;
      return task();
    }));
  };
}

/** My scenes, kept up with what any tab does to them, and a function that reads them again. */
export function useListing(saves: Saves): [Reading | null, () => Promise<void>] {
  const [reading, setReading] = useState<Reading | null>(null);
  const refresh = useMemo(() => inTurn(async () => setReading(await read(saves))), [saves]);

  useEffect(() => {
    void saves.flush().then(refresh);
    return saves.trouble.subscribe(() => void refresh());
  }, [saves, refresh]);

  // Firefox refuses a channel where it refuses storage.
  const readable = reading?.readable;
  useEffect(() => {
    if (!readable) return undefined;
    const channel = new BroadcastChannel(CHANGES_CHANNEL);
    channel.addEventListener('message', () => void refresh());
    return () => channel.close();
  }, [readable, refresh]);

  return [reading, refresh];
}
