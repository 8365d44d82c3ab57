import { controlAt } from '../kit/controls';

/**
 * Gives a test of whether a control has the focus only because it was clicked. `:focus-visible`
 * cannot say, as any key turns that on.
 */
export function watchPointerFocus(signal: AbortSignal): (control: Element) => boolean {
  const clicked = new WeakSet<Element>();
  let steering = false;

  function onKeyDown({ key, target, altKey, metaKey }: KeyboardEvent): void {
    // A dialog or a menu that closes hands the focus back as it was, and so does another window.
    const inCard = target instanceof Element && target.closest('dialog, [popover]') !== null;
    steering = !altKey && !metaKey && (key === 'Tab' || !inCard);
  }

  function onPointerDown({ target }: PointerEvent): void {
    steering = false;
    const control = controlAt(target);
    if (control) clicked.add(control);
  }

  function onFocus({ target }: FocusEvent): void {
    if (steering && target instanceof Element) clicked.delete(target);
  }

  const options = { capture: true, signal };
  window.addEventListener('keydown', onKeyDown, options);
  window.addEventListener('pointerdown', onPointerDown, options);
  window.addEventListener('focusin', onFocus, options);
  return (control) => clicked.has(control);
}
