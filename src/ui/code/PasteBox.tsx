import {
  type ChangeEvent,
  type ClipboardEvent,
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
import { codePanelStore, type CodeInput } from './code-panel';
import styles from './CodePanel.module.css';

/** In characters. Laying out more would hold the page up. */
const LONGEST_IN_BOX = 100_000;

/** A paste or one file. Undefined for several, or if it is too long. */
export function textForBox({ text, files }: CodeInput): string | undefined {
  const only = files?.length === 1 ? files[0]!.text : text;
  return only !== undefined && only.length <= LONGEST_IN_BOX ? only : undefined;
}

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
  codePanelStore.setState(({ input }) => ({
    input: { text: target.value, options: isPaste ? undefined : input.options },
  }));
  // The caret would leave the box scrolled sideways, with no line showing its start.
  if (isPaste) requestAnimationFrame(() => target.scrollTo({ left: 0 }));
}

function takeLongPaste(event: ClipboardEvent<HTMLTextAreaElement>): void {
  const pasted = event.clipboardData.getData('text/plain');
  if (pasted.length <= LONGEST_IN_BOX) return;
  event.preventDefault();
  const { value, selectionStart, selectionEnd } = event.currentTarget;
  const text = value.slice(0, selectionStart) + pasted + value.slice(selectionEnd);
  codePanelStore.setState({ input: { text } });
}

export function PasteBox({ ref }: { readonly ref: Ref<PasteBoxHandle> }): ReactNode {
  const id = useId();
  const box = useRef<HTMLTextAreaElement>(null);
  const text = useStore(codePanelStore, ({ input }) => textForBox(input));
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
        onPaste={takeLongPaste}
      />
    </Field>
  );
}
