import {
  type ChangeEvent,
  type ReactNode,
  type Ref,
  useId,
  useImperativeHandle,
  useRef,
} from 'react';
import { useStore } from 'zustand';
import { classes } from '../kit/classes';
import { Field } from '../kit/Field';
import fieldStyles from '../kit/Field.module.css';
import { codePanelStore } from './code-panel';
import styles from './CodePanel.module.css';

export interface PasteBoxHandle {
  /** Selects a line, counted from 1, and brings it into view. */
  readonly showLine: (line: number) => void;
}

function selectLine(box: HTMLTextAreaElement, line: number): void {
  const lines = box.value.split('\n');
  const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
  box.focus();
  box.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  const lineHeight = parseFloat(getComputedStyle(box).lineHeight);
  box.scrollTo(0, (line - 2) * lineHeight);
  box.scrollIntoView({ block: 'nearest' });
}

function takeChange({ target, nativeEvent }: ChangeEvent<HTMLTextAreaElement>): void {
  const isPaste = (nativeEvent as InputEvent).inputType === 'insertFromPaste';
  codePanelStore.setState(isPaste ? { text: target.value, options: {} } : { text: target.value });
  // The caret would leave the box scrolled sideways, with no line showing its start.
  if (isPaste) requestAnimationFrame(() => target.scrollTo({ left: 0 }));
}

export function PasteBox({ ref }: { readonly ref: Ref<PasteBoxHandle> }): ReactNode {
  const id = useId();
  const box = useRef<HTMLTextAreaElement>(null);
  const text = useStore(codePanelStore, (state) => state.text);
  useImperativeHandle(ref, () => ({ showLine: (line) => selectLine(box.current!, line) }), []);
  return (
    <Field id={id} label="Your game's filter code" hideLabel>
      <textarea
        id={id}
        ref={box}
        className={classes(fieldStyles.control, fieldStyles.mono, styles.paste)}
        rows={4}
        wrap="off"
        spellCheck={false}
        autoCapitalize="off"
        autoCorrect="off"
        placeholder="Paste a snippet or a whole file here"
        value={text}
        onChange={takeChange}
      />
    </Field>
  );
}
