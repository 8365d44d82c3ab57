import { X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useStore } from 'zustand';
import { FASTEST_ENGINE } from '../../engines/catalogue';
import { edit } from '../../editor/commands/edit';
import { attempt } from '../../browser/notices';
import { sceneStore } from '../../editor/state';
import { Button, IconButton } from '../kit/Button';
import { Callout } from '../kit/Callout';
import styles from './Notices.module.css';

function switchToFasterEngine(): Promise<void> {
  return edit('engine', ({ world }) => [
    { type: 'updateSettings', patch: { world: { ...world, engine: FASTEST_ENGINE } } },
  ]);
}

export function LagNotice(): ReactNode {
  const lagging = useStore(sceneStore, (state) => state.lagging && state.playing);
  const workId = useStore(sceneStore, (state) => state.workId);
  const engine = useStore(sceneStore, ({ settings }) => settings.world.engine);
  const [dismissedFor, setDismissedFor] = useState<string | null>(null);

  const actions = (
    <>
      {engine !== FASTEST_ENGINE && (
        <Button small onClick={() => attempt(switchToFasterEngine())}>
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
