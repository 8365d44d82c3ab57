import { Anchor, ArrowBigUp, CopyPlus, Magnet, Torus, Trash2, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { attempt } from '../../browser/notices';
import { uiStore } from '../../canvas/state/canvas-state';
import { optionsStore } from '../../canvas/state/options';
import { deleteSelection, duplicateSelection } from '../../canvas/state/selection';
import { partsCount } from '../../scene/arranging/parts';
import { Button, IconButton } from '../kit/Button';
import { REPEATS } from '../kit/controls';
import { useCoarsePointer, usePhoneLayout } from '../kit/media';
import { NumberField } from '../kit/NumberField';
import { Segmented } from '../kit/Segmented';
import { useEditor } from '../page-context';
import { TOOLS } from '../shell/tools';
import styles from './EditorOptions.module.css';
import { FilterChoice } from './FilterChoice';
import { KnifeOptions } from './KnifeOptions';
import { toolChoice } from './tool-choice';

const SENSOR_SHAPES = [
  { value: 'box', label: 'Square' },
  { value: 'circle', label: 'Round' },
] as const;

interface OptionSwitchProps {
  readonly option: 'snap' | 'shift' | 'fixed' | 'hoop';
  readonly icon: LucideIcon;
  readonly label: string;
  /** Written beside an icon that does not speak for itself. */
  readonly word?: string;
}

function OptionSwitch({ option, icon, label, word }: OptionSwitchProps): ReactNode {
  const on = useStore(optionsStore, (options) => options[option]);
  const toggle = (): void => optionsStore.setState({ [option]: !on });
  const shared = { icon, 'aria-pressed': on, onClick: toggle };
  if (!word) return <IconButton label={label} {...shared} />;
  return (
    <Button variant="ghost" aria-label={label} data-tooltip={label} {...shared}>
      {word}
    </Button>
  );
}

function SelectionButtons(): ReactNode {
  const editor = useEditor();
  const selection = useStore(uiStore, (state) => state.selection);
  if (partsCount(selection) === 0) return null;
  return (
    <>
      {selection.bodies.length + selection.emitters.length > 0 && (
        <IconButton
          {...REPEATS}
          icon={CopyPlus}
          label="Duplicate selection"
          onClick={() => attempt(duplicateSelection(editor))}
        />
      )}
      <IconButton
        icon={Trash2}
        label="Delete selection"
        onClick={() => attempt(deleteSelection(editor))}
      />
    </>
  );
}

/** The controls that go with the tool in hand. */
export function EditorOptions(): ReactNode {
  const tool = useStore(uiStore, (state) => state.tool);
  const { sides, sensorShape } = useStore(optionsStore);
  const phone = usePhoneLayout();
  const { options, shift } = TOOLS[tool];
  const choice = toolChoice(tool);
  const shiftMeans = useCoarsePointer() && shift;
  return (
    <>
      {choice && !phone && (
        <Segmented
          label={choice.label}
          options={choice.tools.map((value) => ({ value, label: TOOLS[value].label }))}
          value={tool}
          onChange={(value) => uiStore.setState({ tool: value })}
        />
      )}
      {options.includes('knife') && <KnifeOptions />}
      {options.includes('filter') && <FilterChoice />}
      {options.includes('sides') && (
        <NumberField
          inline={!phone}
          hideLabel={phone}
          integer
          label="Sides"
          min={3}
          max={32}
          value={sides}
          className={phone ? styles.bareSides : styles.sides}
          onCommit={(value) => optionsStore.setState({ sides: value })}
        />
      )}
      {options.includes('sensorShape') && (
        <Segmented
          label="Sensor shape"
          options={SENSOR_SHAPES}
          value={sensorShape}
          onChange={(value) => optionsStore.setState({ sensorShape: value })}
        />
      )}
      {options.includes('hoop') && (
        <OptionSwitch
          option="hoop"
          icon={Torus}
          label="Draw hoops"
          word={phone ? undefined : 'Hoop'}
        />
      )}
      {options.includes('fixed') && (
        <OptionSwitch
          option="fixed"
          icon={Anchor}
          label="Draw static bodies"
          word={phone ? undefined : 'Static'}
        />
      )}
      {options.includes('snap') && (
        <OptionSwitch option="snap" icon={Magnet} label="Snap to grid" />
      )}
      {shiftMeans && <OptionSwitch option="shift" icon={ArrowBigUp} label={shiftMeans} />}
      {options.includes('selection') && <SelectionButtons />}
    </>
  );
}
