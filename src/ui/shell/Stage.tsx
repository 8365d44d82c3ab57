import { type ReactNode, useEffect, useRef } from 'react';
import { mountCanvas } from '../../canvas/mount';
import { classes } from '../kit/classes';
import { OverlaysMenu } from '../overlays/OverlaysMenu';
import { useEditor } from '../page-context';
import { Counts } from '../rules/Counts';
import { EditorOptions } from '../tool-options/EditorOptions';
import { ZoomControls } from '../tool-options/ZoomControls';
import { WhyCard } from '../why/WhyCard';
import { Boundary } from './Boundary';
import { keepFocus } from './keep-focus';
import { LagNotice } from './LagNotice';
import { SCENE_CANVAS_ID } from './scene-focus';
import styles from './Stage.module.css';
import { StageExtras } from './StageExtras';
import { ToolDock } from './Toolbar';
import { ToolHint } from './ToolHint';

const HINT_ID = 'tool-hint';

interface StageProps {
  readonly phone: boolean;
  /** Shown under the tool's options, clear of every control. */
  readonly notices: ReactNode;
}

/** The canvas, and what floats over it. */
export function Stage({ phone, notices }: StageProps): ReactNode {
  const editor = useEditor();
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => mountCanvas(canvas.current!, editor), [editor]);
  useEffect(keepFocus, []);

  return (
    <main className={classes(styles.stage, phone && styles.phone)}>
      <canvas
        ref={canvas}
        id={SCENE_CANVAS_ID}
        role="application"
        aria-label="Scene"
        aria-describedby={HINT_ID}
        tabIndex={0}
        className={styles.canvas}
      />
      <div className={styles.floating}>
        <Boundary name="The canvas's controls">
          <div className={styles.top}>
            <div role="group" aria-label="Tool options" className={styles.options}>
              <EditorOptions />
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
