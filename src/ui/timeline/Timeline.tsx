import { Pause, Play, RotateCcw, StepBack, StepForward } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { attempt } from '../../browser/notices';
import { frameStore, sceneStore } from '../../editor/state';
import { pause, play, step, stepBack } from '../../editor/actions/time';
import { restart } from '../../editor/actions/open';
import { IconButton } from '../kit/Button';
import { usePhoneLayout } from '../kit/media';
import { Scrubber } from './Scrubber';
import { SpeedMenu } from './SpeedMenu';
import styles from './Timeline.module.css';
import { TravelProgress } from './TravelProgress';

export function Timeline(): ReactNode {
  const playing = useStore(sceneStore, (state) => state.playing);
  const atStart = useStore(frameStore, ({ view }) => view.step === 0);
  const small = usePhoneLayout();
  return (
    <div role="group" aria-label="Timeline" className={styles.timeline}>
      <IconButton
        variant="primary"
        icon={playing ? Pause : Play}
        label={playing ? 'Pause' : 'Play'}
        shortcut="Space"
        className={styles.play}
        onClick={() => attempt(playing ? pause() : play())}
      />
      <IconButton
        icon={StepBack}
        label="Back one frame"
        tooltip="Step back 1/60 s"
        shortcut=","
        small={small}
        aria-disabled={atStart}
        onClick={() => attempt(stepBack())}
      />
      <IconButton
        icon={StepForward}
        label="Step"
        tooltip="Step forward 1/60 s"
        shortcut="."
        small={small}
        onClick={() => attempt(step(1))}
      />
      <IconButton
        icon={RotateCcw}
        label="Restart"
        tooltip="Restart: keep edits, forget cuts and throws"
        shortcut="Shift+R"
        small={small}
        onClick={() => attempt(restart())}
      />
      <Scrubber />
      <SpeedMenu />
      <TravelProgress />
    </div>
  );
}
