import { Pause, Play, RotateCcw, StepBack, StepForward } from 'lucide-react';
import type { ReactNode } from 'react';
import { attempt } from '../../browser/notices';
import { restart } from '../../editor/actions/restart';
import { pause, play, step, stepBack } from '../../editor/actions/time';
import { boundKeys } from '../../scene/run/keys';
import { IconButton } from '../kit/Button';
import { REPEATS } from '../kit/controls';
import { usePhoneLayout } from '../kit/media';
import { useEditor, useLive, useWork } from '../page-context';
import { Scrubber } from './Scrubber';
import { SpeedMenu } from './SpeedMenu';
import styles from './Timeline.module.css';
import { TravelProgress } from './TravelProgress';

export function Timeline(): ReactNode {
  const editor = useEditor();
  const playing = useWork((state) => state.playing);
  const atStart = useLive(({ view }) => view.step === 0);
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
        tooltip="Step back 1/60 s"
        shortcut=","
        small={small}
        aria-disabled={atStart}
        onClick={() => attempt(stepBack(editor))}
      />
      <IconButton
        {...REPEATS}
        icon={StepForward}
        label="Step"
        tooltip="Step forward 1/60 s"
        shortcut="."
        small={small}
        onClick={() => attempt(step(editor))}
      />
      <IconButton
        icon={RotateCcw}
        label="Restart"
        tooltip="Restart: keep edits, forget cuts and throws"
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
