import { Pause, Play, RotateCcw, StepBack, StepForward } from 'lucide-react';
import type { ReactNode } from 'react';
import { attempt } from '../../browser/notices';
import { restart } from '../../editor/actions/restart';
import { pause, play, step, stepBack } from '../../editor/actions/time';
import { boundKeys } from '../../scene/run/keys';
import { IconButton } from '../kit/Button';
import { REPEATS } from '../kit/controls';
import { usePhoneLayout } from '../kit/media';
import { useEditor, useIsRecording, useLive, useWork } from '../page-context';
import { Scrubber } from './Scrubber';
import { SpeedMenu } from './SpeedMenu';
import styles from './Timeline.module.css';
import { TravelProgress } from './TravelProgress';

export function Timeline(): ReactNode {
  const editor = useEditor();
  const playing = useWork((state) => state.playing);
  const recorded = useIsRecording();
  const first = useWork(({ tape }) => tape?.first ?? 0);
  const atStart = useLive(({ view }) => view.step <= first);
  const atEnd = useLive(({ view, end }) => recorded && view.step === end);
  const stride = recorded ? 'one update' : '1/60 s';
  const spaceBound = useLive(({ view }) => boundKeys(view).includes('Space'));
  const small = usePhoneLayout();
  return (
    <div role="group" aria-label="Timeline" className={styles.timeline}>
      <IconButton
        {...REPEATS}
        variant="primary"
        icon={playing ? Pause : Play}
        label={playing ? 'Pause' : 'Play'}
        shortcut={playing && spaceBound ? 'Esc' : 'Space'}
        className={styles.play}
        onClick={() => attempt(playing ? pause(editor) : play(editor))}
      />
      <IconButton
        {...REPEATS}
        icon={StepBack}
        label="Back one frame"
        tooltip={`Step back ${stride}`}
        shortcut=","
        small={small}
        aria-disabled={atStart}
        onClick={() => attempt(stepBack(editor))}
      />
      <IconButton
        {...REPEATS}
        icon={StepForward}
        label="Step"
        tooltip={`Step forward ${stride}`}
        aria-disabled={atEnd || undefined}
        shortcut="."
        small={small}
        onClick={() => attempt(step(editor))}
      />
      <IconButton
        icon={RotateCcw}
        label="Restart"
        tooltip={recorded ? 'Go to the beginning' : 'Restart: keep edits, forget cuts and throws'}
        shortcut="Shift+R"
        small={small}
        onClick={() => attempt(restart(editor))}
      />
      <Scrubber />
      <SpeedMenu />
      <TravelProgress />
    </div>
  );
}
