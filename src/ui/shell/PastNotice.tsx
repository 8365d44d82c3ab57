import { SkipForward } from 'lucide-react';
import type { ReactNode } from 'react';
import { attempt } from '../../browser/notices';
import { seek } from '../../editor/actions/time';
import { laterWords } from '../../editor/commands/displaced';
import { Button } from '../kit/Button';
import { Callout } from '../kit/Callout';
import { useEditor, useIsFixed, useWork } from '../page-context';
import styles from './Panels.module.css';

/** Says that a panel shows the past: a recording, or a moment that the run has commands after. */
export function PastNotice(): ReactNode {
  const editor = useEditor();
  const later = useWork((work) => work.later);
  const fixed = useIsFixed();
  const words = laterWords(later);
  const toEnd = (
    <Button
      small
      icon={SkipForward}
      onClick={() => attempt(seek(editor, editor.live.getState().end))}
    >
      Go to the end
    </Button>
  );
  return (
    <div role="status">
      {fixed && (
        <Callout kind="info" className={styles.past}>
          A recording keeps the game’s values. You can name bits and pin pairs.
        </Callout>
      )}
      {words && (
        <Callout kind="info" action={toEnd} className={styles.past}>
          This is the past, before {words}.
        </Callout>
      )}
    </div>
  );
}
