import { CassetteTape, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import { watchedStore } from '../../browser/live/watched';
import { attempt } from '../../browser/notices';
import { keepAsStart } from '../../editor/actions/restart';
import { LIMITS } from '../../scene/model/limits';
import { castFilters, type Reel } from '../../scene/tape/reel';
import { Button, IconButton } from '../kit/Button';
import { lazyPart } from '../kit/lazy-part';
import { Popover } from '../kit/Popover';
import { useEditor, useWork } from '../page-context';
import styles from './TapeBar.module.css';

const LiveStatus = lazyPart(() => import('../live/LiveStatus'), 'LiveStatus');

function omissions({ warnings, cast }: Reel): readonly string[] {
  const count = castFilters(cast).all.length - 1;
  if (count <= LIMITS.filters) return warnings;
  const unlisted = `The game has ${count} filters. The grid, the matrix and the findings have only ${LIMITS.filters} of them.`;
  return [...warnings, unlisted];
}

const CHANGED =
  'Bits were changed from Bitslice while this was recorded. The grid, the matrix and the findings have the game’s own. Why? on a row has those that held then.';

function Omissions(): ReactNode {
  const texts = useWork(
    useShallow(({ tape, game }) =>
      tape ? omissions(tape).concat(tape.hasChangedBits && !game ? CHANGED : []) : [],
    ),
  );
  if (texts.length === 0) return null;
  const label = 'What this recording leaves out';
  return (
    <Popover label={label} trigger={<IconButton small icon={TriangleAlert} label={label} />}>
      <ul className={styles.omissions}>
        {texts.map((text) => (
          <li key={text}>{text}</li>
        ))}
      </ul>
    </Popover>
  );
}

/** Says that the canvas shows a recording, and offers the way to a scene. */
export function TapeBar(): ReactNode {
  const editor = useEditor();
  const { watched } = useStore(watchedStore);
  const workId = useWork((work) => work.workId);
  return (
    <div className={styles.bar}>
      {watched?.link.state.getState().workId === workId ? (
        <LiveStatus {...watched} />
      ) : (
        <>
          <CassetteTape size={16} aria-hidden />
          <span>
            Recording<span className={styles.more}> of a game, played as it happened</span>
          </span>
        </>
      )}
      <Omissions />
      <Button
        small
        data-tooltip="Make this moment a scene, to cut, edit and share as a link"
        onClick={() => attempt(keepAsStart(editor))}
      >
        Continue here
      </Button>
    </div>
  );
}
