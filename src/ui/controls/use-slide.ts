import { type ComponentProps, useCallback, useEffect, useRef, useState } from 'react';
import { attempt } from '../../browser/notices';
import type { Slide } from '../../editor/actions/slide';
import type { Control } from '../../scene/model/player';
import { useEditor } from '../page-context';
import { slideInView } from './slide-in-view';

/** ms. Key presses that follow each other sooner are one drag. So is a held key, however slowly it repeats. */
const KEY_PAUSE = 600;
const SLIDING_KEYS = /^(Arrow|Page|Home$|End$)/;

interface Sliding {
  /** Where the thumb is, until the scene has caught up. In the scene's units. */
  readonly held: number | null;
  readonly move: (value: number) => void;
  readonly handlers: ComponentProps<'input'>;
}

/** Gathers a range input's changes into drags. */
export function useSlide(control: Control): Sliding {
  const editor = useEditor();
  const [held, setHeld] = useState<number | null>(null);
  const drag = useRef<{ slide?: Slide; pressed?: boolean; keyHeld?: boolean; timer?: number }>({});

  const end = useCallback(() => {
    const { slide, timer } = drag.current;
    clearTimeout(timer);
    drag.current = {};
    if (slide) attempt(slide.end().finally(() => drag.current.slide || setHeld(null)));
  }, []);

  useEffect(() => {
    // The pointer may be let go anywhere, and a press elsewhere must find the keys' drag over.
    const listening = new AbortController();
    for (const type of ['pointerdown', 'pointerup', 'pointercancel'])
      window.addEventListener(type, end, { capture: true, signal: listening.signal });
    return () => {
      listening.abort();
      end();
    };
  }, [end]);

  useEffect(() => {
    // Before the page's shortcuts, so that Undo takes back the whole drag.
    const onKey = ({ key }: KeyboardEvent): void => {
      if (!SLIDING_KEYS.test(key) && !drag.current.pressed) end();
    };
    window.addEventListener('keydown', onKey, { capture: true });
    return () => window.removeEventListener('keydown', onKey, { capture: true });
  }, [end]);

  function endAfterPause(): void {
    const now = drag.current;
    clearTimeout(now.timer);
    if (!now.pressed && !now.keyHeld) now.timer = window.setTimeout(end, KEY_PAUSE);
  }

  function holdKey(keyHeld: boolean): void {
    drag.current.keyHeld = keyHeld;
    endAfterPause();
  }

  function move(value: number): void {
    const now = drag.current;
    now.slide ??= slideInView(editor, control);
    now.slide.move(value);
    setHeld(value);
    endAfterPause();
  }

  return {
    held,
    move,
    handlers: {
      onPointerDown: () => void (drag.current.pressed = true),
      onKeyDown: ({ key }) => holdKey(SLIDING_KEYS.test(key)),
      onKeyUp: () => holdKey(false),
      onBlur: end,
    },
  };
}
