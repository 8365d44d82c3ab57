import type { ReactNode } from 'react';
import { useWork } from '../page-context';
import styles from './Controls.module.css';
import { Slider } from './Slider';

/** The scene's sliders, side by side where there is room. Nothing, if it has none. */
export function Controls(): ReactNode {
  const controls = useWork(({ scene }) => scene.controls);
  const workId = useWork((work) => work.workId);
  if (!controls?.length) return null;
  return (
    <div role="group" aria-label="Sliders" className={styles.controls}>
      {controls.map((control, at) => (
        <Slider key={[workId, at, control.target, control.field].join()} control={control} />
      ))}
    </div>
  );
}
