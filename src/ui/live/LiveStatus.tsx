import { SkipForward } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Watched } from '../../browser/live/watched';
import { attempt } from '../../browser/notices';
import { goLive } from '../../editor/live/actions';
import { counted } from '../../filters/wording';
import { Button } from '../kit/Button';
import { Popover } from '../kit/Popover';
import { useEditor, useLive } from '../page-context';
import { Changes } from './Changes';
import styles from './Live.module.css';

const STATES = {
  running: { word: 'Live', more: 'The game is running' },
  paused: { word: 'Game paused', more: 'Play lets it go on' },
  physics: {
    word: 'Physics paused',
    more: 'Matter.js is held. Any other loop or timer of the game’s goes on.',
  },
  unstoppable: { word: 'Cannot pause', more: 'The game goes on, and this picture stands still' },
  waiting: { word: 'Waiting', more: 'The game has been asked for its recording again' },
  ended: { word: 'Disconnected', more: 'What was recorded is kept' },
};

/** Says which game is being watched and how it stands, and leads to the changes made in it. */
export function LiveStatus({ link, origin }: Watched): ReactNode {
  const editor = useEditor();
  const { phase, pause, changes } = useStore(link.state);
  const isBehind = useLive(({ view, end }) => view.step < end);
  const state = phase === 'live' ? pause : phase;
  const place = origin === 'null' ? 'a local file or sandboxed page' : origin;
  return (
    <>
      <span
        role="status"
        className={styles.status}
        data-state={state}
        data-tooltip={STATES[state].more}
      >
        <strong>{STATES[state].word}</strong> <span className={styles.origin}>{place}</span>
      </span>
      <Popover
        label="Changes to the game"
        className={styles.changes}
        trigger={
          <Button small variant={changes.length > 0 ? 'primary' : 'outline'}>
            {changes.length > 0 ? counted(changes.length, 'change', 'changes') : 'No changes'}
          </Button>
        }
      >
        <Changes link={link} />
      </Popover>
      {phase === 'live' && isBehind && (
        <Button small icon={SkipForward} onClick={() => attempt(goLive(editor))}>
          Go live
        </Button>
      )}
    </>
  );
}
