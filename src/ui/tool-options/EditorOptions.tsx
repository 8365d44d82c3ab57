import { Anchor, ArrowBigUp, CopyPlus, Magnet, Trash2, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { optionsStore } from '../../canvas/state/options';
import { partsCount } from '../../scene/arranging/parts';
import { attempt } from '../../browser/notices';
import { deleteSelection, duplicateSelection } from '../../canvas/state/selection';
import { uiStore, type ToolName } from '../../canvas/state/canvas-state';
import { Button, IconButton } from '../kit/Button';
import { useCoarsePointer, usePhoneLayout } from '../kit/media';
import { NumberField } from '../kit/NumberField';
import { Segmented } from '../kit/Segmented';
import styles from './EditorOptions.module.css';
import { FilterChoice } from './FilterChoice';

const MAKES_BODIES: readonly ToolName[] = ['box', 'ball', 'polygon', 'draw'];
const TAKES_FILTER: readonly ToolName[] = [...MAKES_BODIES, 'emitter', 'sensor'];
const NEVER_SNAPS: readonly ToolName[] = ['knife', 'why', 'ruler'];

/** What Shift does in each tool that heeds it. A finger gets a switch with this name. */
const SHIFT_MEANS: Partial<Record<ToolName, string>> = {
  knife: 'Snap the angle',
  move: 'Select several, and keep straight',
  box: 'Keep it square',
  draw: 'Snap the angle',
  rod: 'Snap the angle',
  spring: 'Snap the angle',
  emitter: 'Snap the angle',
  velocity: 'Snap the angle',
  ruler: 'Snap the angle',
};

const SENSOR_SHAPES = [
  { value: 'box', label: 'Square' },
  { value: 'circle', label: 'Round' },
] as const;

interface OptionSwitchProps {
  readonly option: 'snap' | 'shift' | 'fixed';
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
  const selection = useStore(uiStore, (state) => state.selection);
  if (partsCount(selection) === 0) return null;
  return (
    <>
      {selection.bodies.length + selection.emitters.length > 0 && (
        <IconButton
          icon={CopyPlus}
          label="Duplicate selection"
          onClick={() => attempt(duplicateSelection())}
        />
      )}
      <IconButton
        icon={Trash2}
        label="Delete selection"
        onClick={() => attempt(deleteSelection())}
      />
    </>
  );
}

/** The controls that go with the tool in hand. */
export function EditorOptions(): ReactNode {
  const tool = useStore(uiStore, (state) => state.tool);
  const { sides, sensorShape } = useStore(optionsStore);
  const phone = usePhoneLayout();
  const shiftMeans = useCoarsePointer() && SHIFT_MEANS[tool];
  return (
    <>
      {TAKES_FILTER.includes(tool) && <FilterChoice />}
      {tool === 'polygon' && (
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
      {tool === 'sensor' && (
        <Segmented
          label="Sensor shape"
          options={SENSOR_SHAPES}
          value={sensorShape}
          onChange={(value) => optionsStore.setState({ sensorShape: value })}
        />
      )}
      {MAKES_BODIES.includes(tool) && (
        <OptionSwitch
          option="fixed"
          icon={Anchor}
          label="Draw static bodies"
          word={phone ? undefined : 'Static'}
        />
      )}
      {!NEVER_SNAPS.includes(tool) && (
        <OptionSwitch option="snap" icon={Magnet} label="Snap to grid" />
      )}
      {shiftMeans && <OptionSwitch option="shift" icon={ArrowBigUp} label={shiftMeans} />}
      {tool === 'move' && <SelectionButtons />}
    </>
  );
}
