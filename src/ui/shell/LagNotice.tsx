import { X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { attempt } from '../../browser/notices';
import { speedUp, speedUpChanges } from '../../editor/actions/speed-up';
import { Button, IconButton } from '../kit/Button';
import { Callout } from '../kit/Callout';
import { useEditor, useIsRecording, useIsVisitor, useWork } from '../page-context';
import styles from './Notices.module.css';

export function LagNotice(): ReactNode {
  const editor = useEditor();
  const visitor = useIsVisitor();
  const lagging = useWork((state) => state.lagging && state.playing);
  const workId = useWork((state) => state.workId);
  const world = useWork(({ settings }) => settings.world);
  const recorded = useIsRecording();
  const changes = visitor || recorded ? [] : speedUpChanges(world);
  const [dismissedFor, setDismissedFor] = useState<string | null>(null);

  const actions = (
    <>
      {changes.length > 0 && (
        <Button small onClick={() => attempt(speedUp(editor))}>
          Speed up
        </Button>
      )}
      <IconButton small icon={X} label="Dismiss" onClick={() => setDismissedFor(workId)} />
    </>
  );
  return (
    <div aria-live="polite">
      {lagging && dismissedFor !== workId && (
        <Callout kind="warning" action={actions} className={styles.lag}>
          The simulation cannot keep up, so time runs slower.
          {changes.length > 0 && <small>Speed up sets {changes.join(', ')}.</small>}
        </Callout>
      )}
    </div>
  );
}
