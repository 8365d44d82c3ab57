import { Slash, Spline } from 'lucide-react';
import type { ReactNode } from 'react';
import { attempt } from '../../browser/notices';
import { changeSetting } from '../../editor/actions/settings';
import type { Knife } from '../../scene/model/types';
import { Switch } from '../kit/Checkbox';
import { usePhoneLayout } from '../kit/media';
import { Segmented } from '../kit/Segmented';
import { useEditor, useWork } from '../page-context';
import styles from './KnifeOptions.module.css';

const MODES = [
  { value: 'straight', label: 'Straight', icon: Slash },
  { value: 'swipe', label: 'Swipe', icon: Spline },
] as const;

const PLAIN_MODES = MODES.map(({ value, label }) => ({ value, label }));

export function KnifeOptions(): ReactNode {
  const editor = useEditor();
  const knife = useWork(({ settings }) => settings.knife);
  const changeKnife = (change: Partial<Knife>): void =>
    attempt(changeSetting(editor, 'knife change', 'knife', (old) => ({ ...old, ...change })));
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
