import { controlAt } from './controls';

/** The most ms and CSS px between the two halves of a double click, as systems have them. */
const MOUSE = { gap: 500, slip: 5 };
const FINGER = { gap: 350, slip: 24 };

/** A button that gives a command, unlike a switch, which shows each press. */
const ACTS_ONCE = 'button:not([data-repeats], [aria-pressed], [aria-expanded], [aria-checked])';

/** What the user pressed on purpose, and where it was at the time. */
interface Aim {
  readonly control: Element;
  readonly box: DOMRect;
}

/** It lands where the last press did, but on something new, or on a command that has been given. */
function isStray({ control, box }: Aim, { target, clientX: x, clientY: y }: PointerEvent): boolean {
  if (controlAt(target) === control) return control.matches(ACTS_ONCE);
  const within = x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
  return within || !control.isConnected;
}

function isClose(one: PointerEvent, other: PointerEvent): boolean {
  const { slip } = other.pointerType === 'mouse' ? MOUSE : FINGER;
  return Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) <= slip;
}

function isSoonAfter(release: PointerEvent, press: PointerEvent): boolean {
  const { gap } = press.pointerType === 'mouse' ? MOUSE : FINGER;
  return press.timeStamp - release.timeStamp <= gap && isClose(release, press);
}

/**
 * Makes a double click or tap act once. Its second half is dropped if it would repeat a command, or
 * work whatever has come under the pointer since the first: the next row, or what a dialog covered.
 */
export function guardDoubleClicks(signal: AbortSignal): void {
  let aim: Aim | null = null;
  let press: PointerEvent | null = null;
  /** The end of the last press, unless that was a drag. */
  let release: PointerEvent | null = null;
  let stray = false;
  let quick = false;
  /** On a busy phone, both taps' presses can come before the first one's click. */
  let clicked = false;

  function down(event: PointerEvent): void {
    if (!event.isPrimary) return;
    stray = event.button === 0 && aim !== null && isStray(aim, event);
    quick = release !== null && isSoonAfter(release, event);
    [press, release] = [event, null];
    // The canvas and the bits act on the press, which carries no count of clicks.
    if (stray && quick) return event.stopPropagation();
    clicked &&= stray;
    const control = controlAt(event.target);
    aim = control && { control, box: control.getBoundingClientRect() };
  }

  function up(event: PointerEvent): void {
    if (event.isPrimary && press && isClose(press, event)) release = event;
  }

  function click(event: MouseEvent): void {
    // A key's click counts 0. A mouse's count follows the user's settings, but iOS counts no taps.
    const second =
      event.detail > 1 || (event.detail > 0 && quick && press?.pointerType !== 'mouse');
    if (stray && second && (clicked || press?.pointerType === 'mouse')) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === 'click') {
      clicked = true;
    }
  }

  const options = { capture: true, signal };
  window.addEventListener('pointerdown', down, options);
  window.addEventListener('pointerup', up, options);
  for (const type of ['mousedown', 'click', 'dblclick'] as const) {
    window.addEventListener(type, click, options);
  }
}
