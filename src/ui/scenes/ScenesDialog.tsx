import { Library, Undo2 } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { attempt } from '../../browser/notices';
import type { Save } from '../../browser/saves/database';
import { listSaves, type TakeBack } from '../../browser/saves/library';
import { Saves } from '../../browser/saves/saves';
import { quote } from '../../scene/schema/wording';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { EmptyState } from '../kit/EmptyState';
import { useSaves } from '../page-context';
import { SaveRow, type Verb } from './SaveRow';
import styles from './ScenesDialog.module.css';

interface Listing {
  /** Null if the storage is blocked. */
  readonly saves: readonly Save[] | null;
  readonly now: number;
}

interface Done {
  readonly verb: Verb;
  readonly name: string;
  readonly takeBack: TakeBack;
}

const PAST: Record<Verb, string> = {
  rename: 'Renamed',
  duplicate: 'Duplicated',
  delete: 'Deleted',
};

async function readListing(saves: Saves): Promise<Listing> {
  return { saves: await listSaves(saves).catch(() => null), now: Date.now() };
}

export function ScenesDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const [listing, setListing] = useState<Listing | null>(null);
  const [history, setHistory] = useState<readonly Done[]>([]);
  const saves = useSaves();
  const openId = useStore(saves.current, ({ id }) => id);
  const last = history.at(-1);

  useEffect(() => attempt(readListing(saves).then(setListing)), [saves]);

  const record = async (verb: Verb, name: string, change: Promise<TakeBack>): Promise<void> => {
    const takeBack = await change;
    setListing(await readListing(saves));
    setHistory((done) => [...done, { verb, name, takeBack }]);
  };
  const undo = async (undone: Done): Promise<void> => {
    await undone.takeBack();
    setListing(await readListing(saves));
    setHistory((done) => done.filter((one) => one !== undone));
  };

  const footer = (
    <>
      <p role="status" className={styles.status}>
        {last ? `${PAST[last.verb]} ${quote(last.name)}.` : 'Saved in this browser as you work.'}
      </p>
      {last && (
        <Button
          key={history.length}
          // The button that was pressed has gone with its row.
          autoFocus={last.verb === 'delete'}
          icon={Undo2}
          onClick={() => attempt(undo(last))}
        >
          Undo {last.verb}
        </Button>
      )}
    </>
  );

  return (
    <Dialog title="My scenes" onClose={onClose} footer={footer}>
      {listing?.saves === null && (
        <EmptyState icon={Library} title="This browser’s storage is blocked">
          Use Save in the File menu to keep your work.
        </EmptyState>
      )}
      {listing?.saves?.length === 0 && (
        <EmptyState icon={Library} title="Nothing here yet">
          Files and links that you open appear here, and so does any scene that you change.
        </EmptyState>
      )}
      <ul className={styles.list}>
        {listing?.saves?.map((save) => (
          <SaveRow
            key={save.id}
            save={save}
            isOpen={save.id === openId}
            now={listing.now}
            onChange={(verb, name, change) => attempt(record(verb, name, change))}
            onOpened={onClose}
          />
        ))}
      </ul>
    </Dialog>
  );
}
