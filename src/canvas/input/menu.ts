import { createStore } from 'zustand/vanilla';
import type { Vec } from '../../geometry/types';
import { vecDistance } from '../../geometry/vec';
import type { Pointer } from '../types';
import { type Hand, TAP_TRAVEL } from './hand';
import { pickPart } from './pick';

export interface MenuRequest {
  /** Client coordinates. */
  readonly at: Vec;
  /** As the press found the scene, which may have moved since. */
  readonly pointer: Pointer;
  /** It was asked for by a key, which means the selection unless the crosshair is on something. */
  readonly key?: 'aimed' | 'unaimed';
}

export const menuStore = createStore<{ readonly menu: MenuRequest | null }>(() => ({ menu: null }));

/** ms */
const LONG_PRESS = 500;

/**
 * A right click asks for the menu, and so does a finger or a pen that rests on a thing. If that goes
 * on to move after all, the menu goes and the tool has missed nothing. Listens before the tools do.
 */
export function listenForMenu(canvas: HTMLCanvasElement, hand: Hand, signal: AbortSignal): void {
  let press: MenuRequest | null = null;
  let timer = 0;
  const isShown = (): boolean => press !== null && menuStore.getState().menu === press;

  function request({ clientX, clientY }: MouseEvent, coarse = false): MenuRequest {
    const at: Vec = [clientX, clientY];
    return { at, pointer: hand.pointerAt(at, coarse) };
  }

  function forget(): void {
    clearTimeout(timer);
    if (isShown()) menuStore.setState({ menu: null });
    press = null;
  }

  function down(event: PointerEvent): void {
    forget();
    const { button, pointerType } = event;
    if (hand.pressed || !event.isPrimary || (button !== 2 && pointerType === 'mouse')) return;
    const menu = (press = request(event, pointerType === 'touch'));
    if (button === 0 && pickPart(menu.pointer)) {
      timer = window.setTimeout(() => menuStore.setState({ menu }), LONG_PRESS);
    }
  }

  function move({ clientX, clientY }: PointerEvent): void {
    if (press && vecDistance(press.at, [clientX, clientY]) >= TAP_TRAVEL) forget();
  }

  function up({ button }: PointerEvent): void {
    clearTimeout(timer);
    if (press && (button === 2 || isShown())) {
      hand.interrupt();
      // A new request, since the tool may have put the selection back.
      menuStore.setState({ menu: { ...press } });
    }
    press = null;
  }

  function onContextMenu(event: MouseEvent): void {
    event.preventDefault();
    // A Mac's Control-click.
    if (!event.ctrlKey || event.button !== 0) return;
    hand.interrupt();
    menuStore.setState({ menu: request(event) });
  }

  canvas.addEventListener('pointerdown', down, { signal });
  canvas.addEventListener('pointermove', move, { signal });
  canvas.addEventListener('pointerup', up, { signal });
  canvas.addEventListener('pointercancel', forget, { signal });
  canvas.addEventListener('contextmenu', onContextMenu, { signal });
  // The click that follows a touch would take the focus from the menu, or choose from it.
  canvas.addEventListener(
    'touchend',
    (event) => menuStore.getState().menu && event.cancelable && event.preventDefault(),
    { signal },
  );
}
