import { type ReactNode, useId, useState } from 'react';
import { errorText } from '../../../browser/notices';
import { Button } from '../../kit/Button';
import { Callout } from '../../kit/Callout';
import { Dialog } from '../../kit/Dialog';
import { Field } from '../../kit/Field';
import fieldStyles from '../../kit/Field.module.css';
import { closeDialog } from '../view-state';
import styles from './FormDialog.module.css';

interface FormDialogProps {
  readonly title: string;
  /** The words on the button that submits. */
  readonly verb: string;
  readonly danger?: boolean;
  /** Throw or reject to refuse: the dialog stays, and shows the reason. */
  readonly onSubmit: () => Promise<void>;
  /** A button at the far end of the footer. */
  readonly aside?: ReactNode;
  readonly children: ReactNode;
}

export function FormDialog({
  title,
  verb,
  danger,
  onSubmit,
  aside,
  children,
}: FormDialogProps): ReactNode {
  const id = useId();
  const [problem, setProblem] = useState<string | null>(null);
  const [busy, setBusy] = useState(false);

  async function submit(): Promise<void> {
    setBusy(true);
    try {
      await onSubmit();
      closeDialog();
    } catch (error) {
      setProblem(errorText(error));
      setBusy(false);
    }
  }

  const footer = (
    <>
      {aside && <div className={styles.aside}>{aside}</div>}
      <Button onClick={closeDialog}>Cancel</Button>
      <Button type="submit" form={id} variant={danger ? 'danger' : 'primary'}>
        {verb}
      </Button>
    </>
  );
  return (
    <Dialog title={title} size="small" footer={footer} onClose={closeDialog}>
      <form
        id={id}
        className={styles.form}
        onChange={() => setProblem(null)}
        onSubmit={(event) => {
          event.preventDefault();
          if (!busy) void submit();
        }}
      >
        {children}
        {problem && <Callout kind="error">{problem}</Callout>}
      </form>
    </Dialog>
  );
}

interface NameInputProps {
  readonly value: string;
  readonly onChange: (text: string) => void;
}

export function NameInput({ value, onChange }: NameInputProps): ReactNode {
  const id = useId();
  return (
    <Field id={id} label="Name">
      <input
        id={id}
        data-autofocus
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        value={value}
        className={fieldStyles.control}
        onFocus={(event) => event.target.select()}
        onChange={(event) => onChange(event.target.value)}
      />
    </Field>
  );
}

export function Note({ children }: { readonly children: ReactNode }): ReactNode {
  return <p className={styles.note}>{children}</p>;
}
