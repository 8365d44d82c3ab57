import type { ReactNode } from 'react';
import { Button } from '../kit/Button';
import { classes } from '../kit/classes';
import { usePhoneLayout } from '../kit/media';
import { useEditor, useWork } from '../page-context';
import { stepsText } from './steps-text';
import styles from './Timeline.module.css';

/** Shown while a long seek, or a long run of steps, is under way. */
export function TravelProgress(): ReactNode {
  const editor = useEditor();
  const travel = useWork((state) => state.travel);
  const clock = useWork((state) => state.clock);
  const phone = usePhoneLayout();
  if (!travel) return null;
  const { from, at, to } = travel;
  const label = `Going to ${stepsText(to, clock)}`;
  return (
    <div className={classes(styles.travel, phone && styles.aboveTools)}>
      <span role="status">{label}</span>
      <progress aria-label={label} max={to - from} value={at - from} />
      <Button small onClick={() => editor.stopTravel()}>
        Cancel
      </Button>
    </div>
  );
}
