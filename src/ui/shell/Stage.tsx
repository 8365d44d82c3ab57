import type { ReactNode } from 'react';
import { classes } from '../kit/classes';
import { lazyPart } from '../kit/lazy-part';
import { OverlaysMenu } from '../overlays/OverlaysMenu';
import { useIsRecording } from '../page-context';
import { Counts } from '../rules/Counts';
import { EditorOptions } from '../tool-options/EditorOptions';
import { ZoomControls } from '../tool-options/ZoomControls';
import { WhyCard } from '../why/WhyCard';
import { Boundary } from './Boundary';
import { LagNotice } from './LagNotice';
import { HINT_ID, SceneCanvas } from './SceneCanvas';
import styles from './Stage.module.css';
import { StageExtras } from './StageExtras';
import { ToolDock } from './Toolbar';
import { ToolHint } from './ToolHint';

const TapeBar = lazyPart(() => import('../tape/TapeBar'), 'TapeBar');

interface StageProps {
  readonly phone: boolean;
  /** Shown under the tool's options, clear of every control. */
  readonly notices: ReactNode;
}

/** The canvas, and what floats over it. */
export function Stage({ phone, notices }: StageProps): ReactNode {
  const recorded = useIsRecording();
  return (
    <main className={classes(styles.stage, phone && styles.phone)}>
      <SceneCanvas className={styles.canvas} />
      <div className={styles.floating}>
        <Boundary name="The canvas's controls">
          <div className={styles.top}>
            <div
              role="group"
              aria-label={recorded ? 'Recording' : 'Tool options'}
              className={styles.options}
            >
              {recorded ? <TapeBar /> : <EditorOptions />}
            </div>
            <div role="group" aria-label="View" className={styles.view}>
              <OverlaysMenu />
              <ZoomControls />
            </div>
          </div>
        </Boundary>
        <div className={styles.middle}>
          <Boundary name="The canvas's controls">
            <StageExtras />
          </Boundary>
          <div className={styles.counts}>
            <Boundary name="The counts">
              <Counts />
            </Boundary>
          </div>
          <div className={styles.cards}>
            <Boundary name="Why?">{!phone && <WhyCard />}</Boundary>
          </div>
          <div className={styles.notices}>{notices}</div>
        </div>
        <LagNotice />
        <p id={HINT_ID} className={styles.hint}>
          <ToolHint />
          <span className={styles.keyboardHint}>. Arrows aim; Enter presses, then releases</span>
        </p>
        {phone && <ToolDock />}
      </div>
    </main>
  );
}
