import { X } from 'lucide-react';
import { type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { createStore } from 'zustand/vanilla';
import { IconButton } from './Button';
import { classes } from './classes';
import styles from './Dialog.module.css';

/** The dialog that is on top, if any. */
export const modalStore = createStore<{ readonly dialog: HTMLDialogElement | null }>(() => ({
  dialog: null,
}));

interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  /** `fitted` is as wide as its content. */
  readonly size?: 'small' | 'medium' | 'large' | 'fitted';
  /** Keeps its top still, so that a change of height moves no control from under the pointer. */
  readonly anchored?: boolean;
  /** A row of buttons that stays in view. */
  readonly footer?: ReactNode;
  readonly children: ReactNode;
}

/** Modal for as long as it is mounted. An element with `data-autofocus` takes the focus. */
export function Dialog({
  title,
  onClose,
  size = 'medium',
  anchored = false,
  footer,
  children,
}: DialogProps): ReactNode {
  const ref = useRef<HTMLDialogElement>(null);
  const pressedBackdrop = useRef(false);
  const titleId = useId();

  useLayoutEffect(() => {
    const dialog = ref.current!;
    dialog.showModal();
    (dialog.querySelector<HTMLElement>('[data-autofocus]') ?? dialog).focus();
    modalStore.setState({ dialog });
    return () => {
      // Closing, unlike removal, gives the focus back to whatever opened the dialog.
      dialog.close();
      modalStore.setState({ dialog: document.querySelector<HTMLDialogElement>('dialog[open]') });
    };
  }, []);

  return (
    <dialog
      ref={ref}
      tabIndex={-1}
      aria-labelledby={titleId}
      className={classes(styles.dialog, styles[size], anchored && styles.anchored)}
      onCancel={(event) => event.target === ref.current && onClose()}
      onPointerDown={(event) => (pressedBackdrop.current = event.target === ref.current)}
      onClick={(event) => pressedBackdrop.current && event.target === ref.current && onClose()}
    >
      <div className={styles.header}>
        <h2 id={titleId}>{title}</h2>
        <IconButton icon={X} label="Close" onClick={onClose} />
      </div>
      <div className={styles.body}>{children}</div>
      {footer && <div className={styles.footer}>{footer}</div>}
    </dialog>
  );
}
