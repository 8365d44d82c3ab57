import { type ReactNode, useEffect } from 'react';
import { useStore } from 'zustand';
import { fitAgain } from '../../canvas/camera/camera';
import { uiStore } from '../../canvas/state/canvas-state';
import { boundKeys } from '../../scene/run/keys';
import { Button } from '../kit/Button';
import { classes } from '../kit/classes';
import { lazyPart } from '../kit/lazy-part';
import { useLive, useWork } from '../page-context';
import { Counts } from '../rules/Counts';
import { Boundary } from '../shell/Boundary';
import { LagNotice } from '../shell/LagNotice';
import { Notices } from '../shell/Notices';
import { focusScene } from '../shell/scene-focus';
import { HINT_ID, SceneCanvas } from '../shell/SceneCanvas';
import { TOOLS } from '../shell/tools';
import { ZoomControls } from '../tool-options/ZoomControls';
import { WhyCard } from '../why/WhyCard';
import { useAllowed } from './allowance';
import styles from './PlayerStage.module.css';

const KeyPad = lazyPart(() => import('../drive/KeyPad'), 'KeyPad');
const ForcesCard = lazyPart(() => import('../measure/ForcesCard'), 'ForcesCard');

/** Nothing, while there is no more to choose than dragging. */
function ToolChoice(): ReactNode {
  const tools = useAllowed('tools');
  const inHand = useStore(uiStore, (state) => state.tool);
  useEffect(fitAgain, [tools]);
  if (tools.every((tool) => tool === 'move')) return null;
  return (
    <div role="group" aria-label="Tools" className={styles.tools}>
      {tools.map((tool) => (
        <Button
          key={tool}
          variant="ghost"
          icon={TOOLS[tool].icon}
          aria-pressed={tool === inHand}
          aria-keyshortcuts={TOOLS[tool].key}
          onClick={({ detail: clicks }) => {
            uiStore.setState({ tool });
            if (clicks > 0) focusScene();
          }}
        >
          {TOOLS[tool].label}
        </Button>
      ))}
    </div>
  );
}

function Hint(): ReactNode {
  const tool = useStore(uiStore, (state) => state.tool);
  const usable = useAllowed('tools').includes(tool);
  const learnt = useWork(({ undoLabel }) => tool === 'move' && undoLabel !== null);
  return (
    <p id={HINT_ID} className={classes(styles.hint, learnt && styles.learnt)}>
      {usable && (
        <>
          <span className={styles.tapHint}>Tap to use this scene</span>
          <span className={styles.toolHint}>
            {tool === 'move' ? 'Drag a body to move it' : TOOLS[tool].hint}
          </span>
          <span className={styles.keyboardHint}>. Arrows aim; Enter presses, then releases</span>
        </>
      )}
    </p>
  );
}

/** The canvas, and what floats over it. */
export function PlayerStage(): ReactNode {
  const hasKeys = useLive(({ view }) => boundKeys(view).length > 0);
  const showsForces = useWork(({ scene }) => scene.overlays.forces);

  return (
    <main className={styles.stage}>
      <SceneCanvas className={styles.canvas} />
      <div className={styles.floating}>
        <Boundary name="The canvas's controls">
          <ToolChoice />
          <div role="group" aria-label="View" className={styles.view}>
            <ZoomControls />
          </div>
          <div className={styles.middle}>
            {hasKeys && <KeyPad />}
            {showsForces && <ForcesCard />}
            <Counts />
            <div className={styles.cards}>
              <WhyCard />
            </div>
          </div>
        </Boundary>
        <div className={styles.notices}>
          <Notices />
        </div>
        <LagNotice />
        <Hint />
      </div>
    </main>
  );
}
