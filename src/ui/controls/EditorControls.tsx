import type { ReactNode } from 'react';
import { lazyPart } from '../kit/lazy-part';
import { useWork } from '../page-context';
import { Boundary } from '../shell/Boundary';
import styles from './EditorControls.module.css';

const Controls = lazyPart(() => import('./Controls'), 'Controls');

/** The sliders as the editor shows them. Their code is fetched for the first scene that has any. */
export function EditorControls(): ReactNode {
  if (!useWork(({ scene }) => Boolean(scene.controls?.length))) return null;
  return (
    <div className={styles.strip}>
      <Boundary name="The sliders">
        <Controls />
      </Boundary>
    </div>
  );
}
