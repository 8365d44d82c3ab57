import { Slash, Spline } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Knife } from '../../scene/model/types';
import { edit } from '../../editor/commands/edit';
import { attempt } from '../../browser/notices';
import { sceneStore } from '../../editor/state';
import { Switch } from '../kit/Checkbox';
import { usePhoneLayout } from '../kit/media';
import { Segmented } from '../kit/Segmented';
import styles from './KnifeOptions.module.css';

const MODES = [
  { value: 'straight', label: 'Straight', icon: Slash },
  { value: 'swipe', label: 'Swipe', icon: Spline },
] as const;

const PLAIN_MODES = MODES.map(({ value, label }) => ({ value, label }));

function changeKnife(change: Partial<Knife>): void {
  attempt(
    edit('knife change', (_, { settings }) => [
      { type: 'updateSettings', patch: { knife: { ...settings.knife, ...change } } },
    ]),
  );
}

export function KnifeOptions(): ReactNode {
  const knife = useStore(sceneStore, ({ settings }) => settings.knife);
  const phone = usePhoneLayout();
  return (
    <>
      <Segmented
        label="Cutting mode"
        options={phone ? PLAIN_MODES : MODES}
        value={knife.swipe ? 'swipe' : 'straight'}
        onChange={(mode) => changeKnife({ swipe: mode === 'swipe' })}
      />
      <Switch
        className={styles.staticSwitch}
        label="Cut static"
        tooltip="Cut floors, walls and other static bodies too"
        checked={knife.static}
        onChange={(on) => changeKnife({ static: on })}
      />
    </>
  );
}
