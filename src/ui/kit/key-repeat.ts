import { TYPED_IN } from './controls';

/** The keys that say yes or no. */
const ANSWERS = new Set(['Enter', ' ', 'Escape']);

/**
 * Makes a held Enter, Space or Escape act once, so that it cannot answer a question that it raised.
 * It still repeats in the field, or on the button with `REPEATS`, where it went down.
 */
export function guardKeyRepeat(signal: AbortSignal): void {
  let pressedOn: EventTarget | null = null;

  function down(event: KeyboardEvent): void {
    const { key, repeat, target } = event;
    if (!ANSWERS.has(key)) return;
    if (!repeat) {
      pressedOn = target;
      return;
    }
    const stays = key !== 'Escape' && target === pressedOn && target instanceof Element;
    if (stays && target.matches(`${TYPED_IN}, [data-repeats]`)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  window.addEventListener('keydown', down, { capture: true, signal });
}
