import { type FormEvent, type ReactNode, useId, useState } from 'react';
import { errorText } from '../../browser/notices';
import { putControl } from '../../editor/actions/controls';
import { numberText, readNumber, type Target, targetNumbers } from '../../scene/model/numbers';
import type { Control } from '../../scene/model/player';
import type { NumberName } from '../../scene/model/trials';
import { sceneRange, shownRange, suggestedRange, toShown } from '../controls/range';
import { Button } from '../kit/Button';
import { Callout } from '../kit/Callout';
import { Field } from '../kit/Field';
import fieldStyles from '../kit/Field.module.css';
import { numberFromText } from '../kit/number-text';
import { Select } from '../kit/Select';
import { useEditor, useWork } from '../page-context';
import { useUnits } from '../use-units';
import { Row } from './fields';
import styles from './Inspector.module.css';

interface EntryProps {
  readonly label: string;
  readonly initial: string | number | undefined;
  readonly unit?: string;
  readonly placeholder?: string;
}

/** Nothing is committed until the whole form is, since the ends of a range depend on each other. */
function Entry({ label, initial, unit, placeholder }: EntryProps): ReactNode {
  const id = useId();
  return (
    <Field id={id} label={label}>
      <input
        id={id}
        name={label}
        defaultValue={initial}
        placeholder={placeholder}
        autoComplete="off"
        aria-description={unit}
        className={fieldStyles.control}
      />
      {unit && <span className={fieldStyles.unit}>{unit}</span>}
    </Field>
  );
}

interface SliderFormProps {
  readonly targets: readonly Target[];
  /** The slider to change. Without it, one is added. */
  readonly old?: Control;
  readonly onDone: () => void;
}

export function SliderForm({ targets, old, onDone }: SliderFormProps): ReactNode {
  const editor = useEditor();
  const units = useUnits();
  const scene = useWork((work) => work.scene);
  const names = targets.flatMap((target) =>
    [...targetNumbers(target).keys()].map((field): NumberName => ({ target: target.id, field })),
  );
  const [chosen, choose] = useState(() =>
    Math.max(
      0,
      names.findIndex(({ field }) => field === (old?.field ?? 'gravity.1')),
    ),
  );
  const [problem, setProblem] = useState<string>();
  const name = names[chosen] ?? names[0]!;
  const { label, unit } = numberText(scene, name, units);
  const kept = old?.field === name.field ? old : undefined;
  const range = kept
    ? shownRange(kept, unit)
    : suggestedRange(name.field, toShown(readNumber(scene, name)!, unit), unit);
  const options = names.map((one, at) => {
    const text = numberText(scene, one, units);
    return {
      value: String(at),
      label: targets.length > 1 ? `${text.owner}: ${text.label}` : text.label,
    };
  });

  async function submit(event: FormEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const typed = (entry: string): string => (form.get(entry) as string).trim();
    const number = (entry: string, positive = false): number => {
      try {
        return numberFromText(typed(entry), { positive }, unit.symbol);
      } catch (error) {
        throw new Error(`${entry}: ${errorText(error)}`, { cause: error });
      }
    };
    const [min, max] = [number('From'), number('To')];
    if (min >= max) throw new Error('“To” must be more than “From”.');
    const step = typed('Step') === '' ? undefined : number('Step', true);
    await putControl(
      editor,
      { label: typed('Label') || label, ...name, ...sceneRange({ min, max, step }, unit) },
      old,
    );
    onDone();
  }

  return (
    <form
      className={styles.sliderForm}
      onChange={() => setProblem(undefined)}
      onSubmit={(event) =>
        void submit(event).catch((error: unknown) => setProblem(errorText(error)))
      }
    >
      <Select
        label="Number"
        options={options}
        value={String(names.indexOf(name))}
        onChange={(at) => choose(Number(at))}
      />
      <Entry
        key={`label ${chosen}`}
        label="Label"
        initial={kept?.label ?? label}
        placeholder={label}
      />
      <Row key={chosen}>
        <Entry label="From" initial={range.min} unit={unit.symbol} />
        <Entry label="To" initial={range.max} unit={unit.symbol} />
        <Entry label="Step" initial={range.step} placeholder="Auto" />
      </Row>
      {problem && <Callout kind="error">{problem}</Callout>}
      <Button type="submit" variant="primary">
        {old ? 'Save' : 'Add slider'}
      </Button>
    </form>
  );
}
