import type { ReactNode } from 'react';
import { attempt } from '../../browser/notices';
import { setSpeed } from '../../editor/actions/time';
import { Button } from '../kit/Button';
import { Menu, MenuItem } from '../kit/Menu';
import { useEditor, useWork } from '../page-context';
import styles from './Timeline.module.css';

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4];

export function SpeedMenu(): ReactNode {
  const editor = useEditor();
  const speed = useWork((state) => state.speed);
  const trigger = (
    <Button
      variant="ghost"
      aria-label={`Speed ${speed}×`}
      data-tooltip="Speed"
      className={styles.speed}
    >
      {speed}×
    </Button>
  );
  return (
    <Menu trigger={trigger} label="Speed" side="top" align="end">
      {SPEEDS.map((choice) => (
        <MenuItem
          key={choice}
          radio
          checked={choice === speed}
          onSelect={() => attempt(setSpeed(editor, choice))}
        >
          {choice}×
        </MenuItem>
      ))}
    </Menu>
  );
}
