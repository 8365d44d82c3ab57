import { type ComponentProps, type ReactNode, useId } from 'react';
import { Field } from './Field';
import styles from './Field.module.css';
import { useCoarsePointer } from './media';

interface SearchFieldProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  /** For screen readers. */
  readonly label: string;
  /** Takes the focus as its dialog or popover opens, unless that would raise a phone's keyboard. */
  readonly takesFocus?: boolean;
  readonly onChange: (text: string) => void;
}

export function SearchField({
  label,
  takesFocus,
  className,
  onChange,
  ...input
}: SearchFieldProps): ReactNode {
  const id = useId();
  const coarse = useCoarsePointer();
  return (
    <Field id={id} label={label} hideLabel className={className}>
      <input
        id={id}
        type="search"
        placeholder="Search…"
        autoComplete="off"
        data-autofocus={(takesFocus && !coarse) || undefined}
        className={styles.control}
        onChange={({ target }) => onChange(target.value)}
        {...input}
      />
    </Field>
  );
}
