import { X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { attempt } from '../../browser/notices';
import { switchEngine } from '../../editor/actions/settings';
import { FASTEST_ENGINE } from '../../engines/catalogue';
import { Button, IconButton } from '../kit/Button';
import { Callout } from '../kit/Callout';
import { useEditor, useIsVisitor, useWork } from '../page-context';
import styles from './Notices.module.css';

export function LagNotice(): ReactNode {
  const editor = useEditor();
  const visitor = useIsVisitor();
  const lagging = useWork((state) => state.lagging && state.playing);
  const workId = useWork((state) => state.workId);
  const engine = useWork(({ settings }) => settings.world.engine);
  const [dismissedFor, setDismissedFor] = useState<string | null>(null);

  const actions = (
    <>
      {!visitor && engine !== FASTEST_ENGINE && (
        <Button small onClick={() => attempt(switchEngine(editor, FASTEST_ENGINE))}>
          Use the faster engine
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
        </Callout>
      )}
    </div>
  );
}
