import { Library, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useStore } from 'zustand';
import { attempt } from '../../browser/notices';
import type { TakeBack } from '../../browser/saves/library';
import type { Trouble } from '../../browser/saves/trouble';
import { quote } from '../../scene/schema/wording';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { EmptyState } from '../kit/EmptyState';
import { useSaves } from '../page-context';
import { SaveRow, type Verb } from './SaveRow';
import styles from './ScenesDialog.module.css';
import { useListing } from './use-listing';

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

function keepingText({ cause }: Trouble, persistent: boolean): string {
  if (cause !== null) return `Not everything is saved, because the storage is ${cause}.`;
  const caveat = persistent
    ? ''
    : ' A browser may clear its storage, so keep a file of what matters.';
  return `Saved in this browser as you work.${caveat}`;
}

export function ScenesDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const [history, setHistory] = useState<readonly Done[]>([]);
  const saves = useSaves();
  const openId = useStore(saves.current, ({ id }) => id);
  const trouble = useStore(saves.trouble);
  const [listing, refresh] = useListing(saves);
  const last = history.at(-1);

  const record = async (verb: Verb, name: string, change: Promise<TakeBack>): Promise<void> => {
    const takeBack = await change;
    await refresh();
    setHistory((done) => [...done, { verb, name, takeBack }]);
  };
  const undo = async (undone: Done): Promise<void> => {
    await undone.takeBack();
    await refresh();
    setHistory((done) => done.filter((one) => one !== undone));
  };

  const footer = (
    <>
      <p role="status" className={styles.status}>
        {last && `${PAST[last.verb]} ${quote(last.name)}. `}
        {listing && (!last || trouble.cause !== null) && keepingText(trouble, listing.persistent)}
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
      {listing?.readable === false && (
        <EmptyState icon={Library} title="This browser’s storage is blocked">
          Use Save in the File menu to keep your work.
        </EmptyState>
      )}
      {listing?.readable && listing.saves.length === 0 && (
        <EmptyState icon={Library} title="Nothing here yet">
          Files and links that you open appear here, and so does any scene that you change.
        </EmptyState>
      )}
      <ul className={styles.list}>
        {listing?.saves.map((save) => (
          <SaveRow
            key={save.id}
            save={save}
            isOpen={save.id === openId}
            unsaved={listing.unsaved.has(save.id)}
            now={listing.now}
            onChange={(verb, name, change) => attempt(record(verb, name, change))}
            onOpened={onClose}
          />
        ))}
      </ul>
    </Dialog>
  );
}
