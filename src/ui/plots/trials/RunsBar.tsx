import { Eye, EyeOff, Pin, Table2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { attempt } from '../../../browser/notices';
import { keepRun } from '../../../editor/actions/trials';
import { Button, IconButton } from '../../kit/Button';
import { useEditor, useIsRecording, useWork } from '../../page-context';
import styles from '../Plots.module.css';
import { usePlotsView } from '../view-state';
import { ViewSwitch } from './ViewSwitch';

export function RunsBar({ children }: { readonly children?: ReactNode }): ReactNode {
  const editor = useEditor();
  const [{ showsKept }, setView] = usePlotsView();
  const count = useWork(({ scene }) => scene.trials?.runs?.length ?? 0);
  // A recording has only the one run.
  if (useIsRecording()) return children && <div className={styles.runs}>{children}</div>;
  return (
    <div className={styles.runs}>
      <Button
        small
        icon={Pin}
        data-tooltip="Keep these curves, to compare them with the next run"
        onClick={() => attempt(keepRun(editor))}
      >
        Keep run
      </Button>
      <ViewSwitch
        icon={Table2}
        data-tooltip="A table of the runs, and a plot of what you measured against what you changed"
      >
        Trials{count > 0 && ` (${count})`}
      </ViewSwitch>
      {count > 0 && (
        <IconButton
          small
          icon={showsKept ? Eye : EyeOff}
          label={showsKept ? 'Hide the kept runs' : 'Show the kept runs'}
          onClick={() => setView({ showsKept: !showsKept })}
        />
      )}
      {children}
    </div>
  );
}
