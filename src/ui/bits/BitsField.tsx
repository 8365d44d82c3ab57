import { Contrast, Square, SquareCheck } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { attempt } from '../../browser/notices';
import type { Gesture } from '../../editor/commands/edit';
import { UnknownCategoryError } from '../../filters/bits';
import { expressionWithName, readExpression } from '../../filters/expression';
import { formatBits } from '../../filters/notation';
import { ALL_BITS } from '../../filters/rule';
import type { Masked } from '../../scene/edits/categories';
import { Button, IconButton } from '../kit/Button';
import { classes } from '../kit/classes';
import { REPEATS } from '../kit/controls';
import { Field } from '../kit/Field';
import fieldStyles from '../kit/Field.module.css';
import { useTypedValue } from '../kit/use-typed-value';
import { useEditor } from '../page-context';
import { addCategory } from './actions';
import styles from './Details.module.css';
import { type Row, rowBits } from './rows';
import { bitsViewStore } from './view-state';
import { writeBits } from './write-bits';

interface BitsFieldProps {
  readonly label: string;
  readonly row: Row;
  readonly settings: Masked;
}

interface Slip {
  readonly text: string;
  readonly error: UnknownCategoryError;
}

/** A row's value as text, in whichever notation is chosen. It reads them all. */
export function BitsField({ label, row, settings }: BitsFieldProps): ReactNode {
  const editor = useEditor();
  const notation = useStore(bitsViewStore, (state) => state.notation);
  const [slip, setSlip] = useState<Slip | null>(null);
  /** Makes one undo step of the categories that a text creates, and its value. */
  const creating = useRef<Gesture>(undefined);
  const bits = rowBits(settings, row);

  const { control, problem, enter } = useTypedValue({
    text: formatBits(bits, notation, settings.categories),
    async commit(text) {
      setSlip(null);
      try {
        const typed = readExpression(text, editor.work.getState().settings.categories);
        await writeBits(editor, { row, bits: typed }, creating.current);
        creating.current = undefined;
      } catch (error) {
        if (error instanceof UnknownCategoryError) setSlip({ text, error });
        throw error;
      }
    },
  });

  function retry(text: string): void {
    document.getElementById(control.id)?.focus();
    enter(text);
  }

  async function create({ text, error }: Slip): Promise<void> {
    await addCategory(editor, error.unknown, (creating.current ??= {}));
    retry(text);
  }

  const set = (value: number): void => attempt(writeBits(editor, { row, bits: value }));
  const nearest = slip?.error.nearest;
  return (
    <div className={classes(styles.value, notation === 'binary' && styles.long)}>
      <Field inline id={control.id} label={label} problem={problem} className={styles.field}>
        <input
          {...control}
          autoComplete="off"
          autoCapitalize="off"
          spellCheck={false}
          data-tooltip="A number, or names: player | enemy, ~bullet"
          className={classes(fieldStyles.control, fieldStyles.mono)}
        />
      </Field>
      <div role="group" aria-label={`${label} bits`} className={styles.whole}>
        <IconButton small icon={SquareCheck} label="All" onClick={() => set(ALL_BITS)} />
        <IconButton small icon={Square} label="None" onClick={() => set(0)} />
        <IconButton small icon={Contrast} label="Invert" {...REPEATS} onClick={() => set(~bits)} />
      </div>
      {problem && slip && (
        <div className={styles.offers}>
          {nearest && (
            <Button
              small
              onClick={() => retry(expressionWithName(slip.text, slip.error.unknown, nearest))}
            >
              <span>Use “{nearest}”</span>
            </Button>
          )}
          <Button small onClick={() => attempt(create(slip))}>
            <span>Create “{slip.error.unknown}”</span>
          </Button>
        </div>
      )}
    </div>
  );
}
