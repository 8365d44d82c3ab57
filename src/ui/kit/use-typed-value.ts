import {
  type ChangeEvent,
  type KeyboardEvent,
  useEffect,
  useEffectEvent,
  useId,
  useState,
} from 'react';
import { errorText } from '../../browser/notices';

type TextControl = HTMLInputElement | HTMLTextAreaElement;

interface TypedValueOptions {
  readonly text: string;
  /** Throws or rejects to refuse the text. */
  readonly commit: (text: string) => unknown;
  readonly onDone?: () => void;
  /** Commits at each key too. Escape then keeps the text, as it is committed already. */
  readonly eager?: boolean;
}

interface TypedValue {
  readonly problem: string | null;
  /** Tries a text as if it had been typed and entered. */
  readonly enter: (text: string) => void;
  readonly control: {
    readonly id: string;
    readonly value: string;
    readonly 'aria-invalid': boolean;
    readonly 'aria-describedby': string | undefined;
    /** Nothing typed is waiting, so the keys for Undo and Redo are not the field's. */
    readonly 'data-settled': true | undefined;
    readonly onChange: (event: ChangeEvent<TextControl>) => void;
    readonly onKeyDown: (event: KeyboardEvent<TextControl>) => void;
    readonly onBlur: () => void;
  };
}

interface Typing {
  readonly text: string;
  /** It has been handed to `commit`, and must not be again. */
  readonly sent: boolean;
}

/**
 * What is typed into a field, until Enter or leaving commits it or Escape drops it. Text refused
 * on Enter stays to be corrected. On leaving, the old value returns beside the reason.
 */
export function useTypedValue({ text, commit, onDone, eager }: TypedValueOptions): TypedValue {
  const id = useId();
  const [typing, setTyping] = useState<Typing | null>(null);
  const [problem, setProblem] = useState<string | null>(null);

  const refuse = (error: unknown): void => setProblem(errorText(error).split('\n')[0]!);

  async function send(typed: string, staying: boolean): Promise<void> {
    const sent = { text: typed, sent: true };
    const drop = (): void => setTyping((now) => (now === sent ? null : now));
    setTyping(sent);
    try {
      await commit(typed);
      setProblem(null);
      drop();
      onDone?.();
    } catch (error) {
      refuse(error);
      if (!staying) drop();
    }
  }

  function finish(staying: boolean): void {
    if (!typing) onDone?.();
    else if (!typing.sent) void send(typing.text, staying);
    else if (problem && !staying) setTyping(null);
  }

  // A press on the canvas can change what the field edits, or unmount it, before any blur.
  const finishOnPress = useEffectEvent((event: PointerEvent): void => {
    if (event.target !== document.getElementById(id)) finish(false);
  });
  const unsent = typing?.sent === false;
  useEffect(() => {
    if (!unsent) return undefined;
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    document.addEventListener('pointerdown', (event) => finishOnPress(event), options);
    // A reload would drop what is typed, so the browser asks first.
    if (!eager) addEventListener('beforeunload', (event) => event.preventDefault(), options);
    return () => listening.abort();
  }, [unsent, eager]);

  async function change({
    target: { value },
    nativeEvent,
  }: ChangeEvent<TextControl>): Promise<void> {
    // The browser's own undo would go on past this, to values that the scene has left behind.
    const undone = (nativeEvent as InputEvent).inputType === 'historyUndo' && value === text;
    setTyping(undone ? null : { text: value, sent: false });
    setProblem(null);
    if (eager) await commit(value);
  }

  function onKeyDown(event: KeyboardEvent<TextControl>): void {
    if (event.nativeEvent.isComposing) return;
    const breaksLine = event.currentTarget.type === 'textarea' && !event.ctrlKey && !event.metaKey;
    const keeps = event.key === 'Escape' && eager && typing && !problem;
    if (keeps || (event.key === 'Enter' && !breaksLine)) {
      event.preventDefault();
      finish(true);
    } else if (event.key === 'Escape') {
      // The first Escape only reverts. The next may close the dialog that the field is in.
      if (typing || problem) event.preventDefault();
      setTyping(null);
      setProblem(null);
      onDone?.();
    }
  }

  return {
    problem,
    enter: (typed) => void send(typed, false),
    control: {
      id,
      value: typing?.text ?? text,
      'aria-invalid': problem !== null,
      'aria-describedby': problem ? `${id}-problem` : undefined,
      'data-settled': !typing || (typing.sent && !problem) || undefined,
      onChange: (event) => void change(event).catch(refuse),
      onKeyDown,
      onBlur: () => finish(false),
    },
  };
}
