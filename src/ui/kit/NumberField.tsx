import {
  type KeyboardEvent,
  type ReactNode,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { Field, type FieldProps } from './Field';
import styles from './Field.module.css';
import { numberFromText, type NumberRange, numberToText, type Precision } from './number-text';
import { useTypedValue } from './use-typed-value';

interface NumberFieldProps extends FieldProps, NumberRange, Precision {
  /** Null where several things differ. */
  readonly value: number | null;
  /** Throw or reject to refuse the number: the message shows under the field. */
  readonly onCommit: (value: number) => unknown;
  readonly unit?: string;
  /** What the up and down arrows add. Shift makes it ten times as much. */
  readonly step?: number;
  /** The value is changing by itself, so it holds still while the field has the focus. */
  readonly live?: boolean;
}

export function NumberField(props: NumberFieldProps): ReactNode {
  const { value, onCommit, unit, step = 1, live, min = -Infinity, max = Infinity } = props;
  const [held, setHeld] = useState<number | null>(null);
  const shown = live && held !== null ? held : value;
  const shownText = shown === null ? '' : numberToText(shown, props);
  const { control, problem, enter } = useTypedValue({
    text: shownText,
    commit: async (text) => {
      const typed = numberFromText(text, props, unit);
      if (typed !== value) await onCommit(typed);
      setHeld((old) => (old === null ? null : typed));
    },
  });

  // A new value ends the selection, so typing would add to it, as when the last field's edit lands late.
  const input = useRef<HTMLInputElement>(null);
  const reselect = useEffectEvent((): void => {
    if (control['data-settled'] && document.activeElement === input.current)
      input.current?.select();
  });
  useLayoutEffect(() => reselect(), [shownText]);

  /** Text that is no number is passed on as it is, to be refused with the reason. */
  function stepped(text: string, by: number): string {
    try {
      const next = numberFromText(text, {}, unit) + by;
      return numberToText(Math.min(max, Math.max(min, next)), props);
    } catch {
      return text;
    }
  }

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>): void {
    // Undo and Redo change the value, which must then show.
    if (/^[zy]$/i.test(event.key)) setHeld(null);
    const direction = Number(event.key === 'ArrowUp') - Number(event.key === 'ArrowDown');
    if (direction === 0 || control.value === '') return control.onKeyDown(event);
    event.preventDefault();
    enter(stepped(control.value, direction * step * (event.shiftKey ? 10 : 1)));
  }

  return (
    <Field {...props} id={control.id} problem={problem}>
      <input
        {...control}
        ref={input}
        // A phone's number pad has no minus sign.
        inputMode={props.positive || min >= 0 ? 'decimal' : 'text'}
        autoComplete="off"
        placeholder={value === null ? 'Mixed' : undefined}
        disabled={props.disabled}
        aria-description={unit}
        className={styles.control}
        onKeyDown={onKeyDown}
        onFocus={(event) => {
          setHeld(value);
          event.target.select();
        }}
        onBlur={() => {
          setHeld(null);
          control.onBlur();
        }}
      />
      {unit && <span className={styles.unit}>{unit}</span>}
    </Field>
  );
}
