import type { ReactNode } from 'react';
import { classes } from './classes';
import { Field, type FieldProps } from './Field';
import styles from './Field.module.css';
import { useTypedValue } from './use-typed-value';

interface TextFieldProps extends FieldProps {
  readonly value: string;
  /** Throw or reject to refuse the text: the message shows under the field. */
  readonly onCommit: (text: string) => unknown;
  /** Says what is wrong with a text, or null. */
  readonly validate?: (text: string) => string | null;
  /** Editing has ended, by a commit that was taken or with no change. */
  readonly onDone?: () => void;
  /** Given, the field has that many lines, and Enter starts a new one. */
  readonly rows?: number;
  /** Commits at each key too, for text that is long in the writing. */
  readonly eager?: boolean;
  readonly placeholder?: string;
  readonly mono?: boolean;
  readonly autoFocus?: boolean;
}

export function TextField({
  value,
  onCommit,
  validate,
  onDone,
  rows,
  eager,
  placeholder,
  mono,
  autoFocus,
  ...field
}: TextFieldProps): ReactNode {
  const { control, problem } = useTypedValue({
    text: value,
    eager,
    onDone,
    commit: (text) => {
      // An eager field's value may be a few keys behind.
      if (text === value && !eager) return undefined;
      const reason = validate?.(text);
      if (reason) throw new Error(reason);
      return onCommit(text);
    },
  });
  const shared = {
    ...control,
    placeholder,
    autoFocus,
    'data-autofocus': autoFocus || undefined,
    disabled: field.disabled,
    className: classes(styles.control, mono && styles.mono),
  };
  return (
    <Field id={control.id} problem={problem} {...field}>
      {rows ? (
        <textarea rows={rows} {...shared} />
      ) : (
        <input
          autoComplete="off"
          autoCapitalize="off"
          spellCheck={false}
          onFocus={(event) => autoFocus && event.target.select()}
          {...shared}
        />
      )}
    </Field>
  );
}
