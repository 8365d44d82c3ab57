import { Copy, Download, FileWarning, Pencil, Trash2 } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { attempt } from '../../browser/notices';
import type { Save } from '../../browser/saves/database';
import { downloadStored } from '../../browser/saves/download-stored';
import { duplicateSave, removeSave, renameSave, type TakeBack } from '../../browser/saves/library';
import { saveName } from '../../browser/saves/names';
import { openSave, UnreadableSave } from '../../browser/saves/open';
import type { SaveRecord } from '../../formats/save/record';
import { countText } from '../../scene/schema/wording';
import { Button, IconButton } from '../kit/Button';
import { TextField } from '../kit/TextField';
import { useSaves } from '../page-context';
import { savedWhen } from './saved-when';
import styles from './SaveRow.module.css';
import { Thumbnail } from './Thumbnail';

export type Verb = 'rename' | 'duplicate' | 'delete';

interface RowProps {
  readonly save: Save;
  readonly isOpen: boolean;
  /** Storage has refused it, so only this tab has it. */
  readonly unsaved: boolean;
  /** When the list was read, in ms since 1970. */
  readonly now: number;
  readonly onChange: (verb: Verb, name: string, change: Promise<TakeBack>) => void;
  readonly onOpened: () => void;
}

function nameOf({ record }: Save): string {
  return record ? saveName(record.title) : 'Unreadable save';
}

function factsOf({ bodyCount, savedAt, tape }: SaveRecord, now: number): string {
  return `${tape === undefined ? '' : 'Recording · '}${countText(bodyCount)} ${bodyCount === 1 ? 'body' : 'bodies'} · ${savedWhen(savedAt, now)}`;
}

export function SaveRow({ save, isOpen, unsaved, now, onChange, onOpened }: RowProps): ReactNode {
  const saves = useSaves();
  const [renaming, setRenaming] = useState(false);
  const [failure, setFailure] = useState<string | null>(null);
  const row = useRef<HTMLLIElement>(null);
  const { id, record } = save;
  const name = nameOf(save);
  const problem = save.record ? failure : save.problem;

  const open = async (): Promise<void> => {
    try {
      if (!isOpen) await openSave(saves, save);
      onOpened();
    } catch (error) {
      if (!(error instanceof UnreadableSave)) throw error;
      setFailure(error.message);
    }
  };
  const remove = (
    <IconButton
      icon={Trash2}
      label={`Delete ${name}`}
      tooltip="Delete"
      onClick={() => onChange('delete', name, removeSave(saves, id))}
    />
  );

  if (!record || problem !== null) {
    return (
      <li className={styles.row}>
        <div className={styles.main}>
          <span className={styles.picture}>
            <FileWarning aria-hidden />
          </span>
          <span className={styles.text}>
            <strong className={styles.name}>{name}</strong>
            <span role={failure === null ? undefined : 'alert'} className={styles.facts}>
              This could not be read, and is kept as it is. {problem}
            </span>
          </span>
        </div>
        <Button small icon={Download} onClick={() => downloadStored(save)}>
          Download
        </Button>
        {remove}
      </li>
    );
  }

  const picture = <Thumbnail json={record.moment ?? record.start} />;
  return (
    <li ref={row} className={styles.row}>
      {renaming ? (
        // Escape ends the renaming, and leaves the dialog open.
        <div
          className={styles.main}
          onKeyDown={(event) => event.key === 'Escape' && event.preventDefault()}
        >
          {picture}
          <TextField
            label="Name"
            hideLabel
            autoFocus
            className={styles.text}
            value={record.title}
            onCommit={(title) => onChange('rename', name, renameSave(saves, id, title.trim()))}
            onDone={() => {
              setRenaming(false);
              row.current?.querySelector('button')?.focus();
            }}
          />
        </div>
      ) : (
        <button type="button" className={styles.main} onClick={() => attempt(open())}>
          {picture}
          <span className={styles.text}>
            <strong className={styles.name}>{name}</strong>
            <span className={styles.facts}>
              {isOpen && <span className={styles.current}>Open now · </span>}
              {unsaved && <span className={styles.unsaved}>Not saved · </span>}
              {factsOf(record, now)}
            </span>
          </span>
        </button>
      )}
      <IconButton
        icon={Pencil}
        label={`Rename ${name}`}
        tooltip="Rename"
        onClick={() => setRenaming(true)}
      />
      <IconButton
        icon={Copy}
        label={`Duplicate ${name}`}
        tooltip="Duplicate"
        onClick={() => onChange('duplicate', name, duplicateSave(saves, id))}
      />
      {remove}
    </li>
  );
}
