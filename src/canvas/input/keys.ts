import { attempt } from '../../browser/notices';
import type { Gesture } from '../../editor/commands/edit';
import type { Editor } from '../../editor/editor';
import type { Vec } from '../../geometry/types';
import { vecScale } from '../../geometry/vec';
import { partsCount } from '../../scene/arranging/parts';
import { cameraStore, toScreen, visibleCentre } from '../camera/camera';
import { uiStore } from '../state/canvas-state';
import { optionsStore } from '../state/options';
import { currentSelection, nudgeSelection, select } from '../state/selection';
import { unfinishedStore } from '../state/unfinished';
import type { Crosshair } from './crosshair';
import type { Hand } from './hand';
import { menuStore } from './menu';
import { gridStep } from './snap';

const ARROWS = new Map<string, Vec>([
  ['ArrowLeft', [-1, 0]],
  ['ArrowRight', [1, 0]],
  ['ArrowUp', [0, -1]],
  ['ArrowDown', [0, 1]],
]);

const DELETE_KEYS = ['Delete', 'Backspace'];

/** CSS px for one press of an arrow. */
function crosshairStep({ altKey, shiftKey }: KeyboardEvent): number {
  return (altKey ? 1 : 10) * (shiftKey ? 5 : 1);
}

/** Scene px for one press of an arrow. */
function nudgeStep({ shiftKey }: KeyboardEvent): number {
  const pixel = 1 / cameraStore.getState().scale;
  return (optionsStore.getState().snap ? gridStep({ pixel }) : 1) * (shiftKey ? 10 : 1);
}

function canNudge(): boolean {
  const { tool, visitor } = uiStore.getState();
  return tool === 'move' && !visitor && partsCount(currentSelection()) > 0;
}

export function listenToKeys(
  canvas: HTMLCanvasElement,
  editor: Editor,
  hand: Hand,
  crosshair: Crosshair,
  signal: AbortSignal,
): void {
  let nudging: Gesture = {};

  function onCanvas(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey) return;
    const direction = ARROWS.get(event.key);
    if (direction && canNudge() && !hand.pressed && !event.altKey) {
      // A key that is held down is one undo step.
      if (!event.repeat) nudging = {};
      attempt(nudgeSelection(editor, vecScale(direction, nudgeStep(event)), nudging));
    } else if (direction) {
      crosshair.moveBy(vecScale(direction, crosshairStep(event)), event);
    } else if (event.key === 'Enter') {
      if (!event.repeat && (crosshair.shown || !hand.finish())) crosshair.toggle(event);
    } else if (event.key === 'ContextMenu' || (event.key === 'F10' && event.shiftKey)) {
      if (uiStore.getState().visitor) return;
      const at = toScreen(crosshair.point ?? visibleCentre());
      const key = crosshair.shown ? 'aimed' : 'unaimed';
      menuStore.setState({ menu: { at, pointer: hand.pointerAt(at), key } });
    } else if (event.key === 'Escape') {
      select({});
      return;
    } else if (!DELETE_KEYS.includes(event.key) || !hand.remove()) {
      return;
    }
    event.preventDefault();
  }

  function anywhere(event: KeyboardEvent): void {
    if (event.key === 'Shift' || event.key === 'Alt') {
      hand.repeat({ shift: event.shiftKey, alt: event.altKey });
    } else if (event.type === 'keydown' && event.key === 'Escape' && hand.cancel()) {
      event.preventDefault();
      event.stopPropagation();
    }
  }

  /** Enter must still finish an outline after a click on Undo or Zoom. */
  function keepFocus(event: MouseEvent): void {
    const onButton = event.target instanceof Element && event.target.closest('button');
    if (onButton && unfinishedStore.getState().last) event.preventDefault();
  }

  window.addEventListener('mousedown', keepFocus, { signal });
  window.addEventListener('keydown', anywhere, { capture: true, signal });
  window.addEventListener('keyup', anywhere, { capture: true, signal });
  canvas.addEventListener('keydown', onCanvas, { signal });
  canvas.addEventListener('blur', () => crosshair.hide(), { signal });
  canvas.addEventListener('pointerdown', () => crosshair.hide(), { capture: true, signal });
  canvas.addEventListener(
    'focus',
    () => canvas.matches(':focus-visible') && !hand.pressed && crosshair.show(),
    { signal },
  );
}
