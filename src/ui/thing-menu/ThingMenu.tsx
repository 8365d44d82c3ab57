import { type KeyboardEvent, type ReactNode, useLayoutEffect, useRef } from 'react';
import { useStore } from 'zustand';
import { type MenuRequest, menuStore } from '../../canvas/input/menu';
import { collidersAt, pickJoint, pickPart, type Part } from '../../canvas/input/pick';
import { uiStore } from '../../canvas/state/canvas-state';
import { currentSelection, select } from '../../canvas/state/selection';
import { partsCount } from '../../scene/arranging/parts';
import { classes } from '../kit/classes';
import menuStyles from '../kit/Menu.module.css';
import { placeBeside } from '../kit/place';
import popoverStyles from '../kit/Popover.module.css';
import { moveFocus } from '../kit/roving-focus';
import { focusScene } from '../shell/scene-focus';
import { SceneItems } from './SceneItems';
import { ThingItems } from './ThingItems';
import styles from './ThingMenu.module.css';

const ITEMS = '[role^=menuitem]:enabled';

const MOST_PARTS = 5;

function close(): void {
  menuStore.setState({ menu: null });
}

/** A joint comes first, as it is small and usually lies on a body. */
function partsAt({ pointer, key }: MenuRequest): Part[] {
  if (key === 'unaimed') return [];
  const [joint, part] = [pickJoint(pointer), pickPart(pointer)];
  const owners = new Set(collidersAt(pointer.view, pointer.point, 0).map(({ owner }) => owner));
  const behind = [...owners]
    .filter((id) => id !== part?.id)
    .map((id): Part => ({ kind: 'bodies', id }));
  const parts = [joint, part?.kind === 'joints' ? null : part, ...behind];
  return parts.filter((one) => one !== null).slice(0, MOST_PARTS);
}

/** A press on one of several selected things is about them all. */
function selectFor(request: MenuRequest): void {
  const [part] = partsAt(request);
  if (part && !currentSelection()[part.kind].includes(part.id)) select({ [part.kind]: [part.id] });
  if (!part && !request.key) select({});
}

function closeWhenLeft(card: HTMLElement, signal: AbortSignal): void {
  function onPress(event: PointerEvent): void {
    if (card.contains(event.target as Node)) return;
    // The press that closes it draws and cuts nothing.
    if (event.button === 0 && event.target instanceof HTMLCanvasElement) event.stopPropagation();
    close();
  }
  addEventListener('pointerdown', onPress, { capture: true, signal });
  for (const type of ['resize', 'blur']) addEventListener(type, close, { signal });
  const stop = uiStore.subscribe(({ selection }, before) => {
    // What it was about has been cut or removed.
    if (partsCount(selection) === 0 && partsCount(before.selection) > 0) close();
  });
  signal.addEventListener('abort', stop);
}

function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
  moveFocus(event, ITEMS);
  if (event.key !== 'Escape' && event.key !== 'Tab') return;
  event.preventDefault();
  close();
}

/**
 * The menu of what was pressed, which it selects. The browser would close an automatic popover as
 * the long press that opened it ends, so this one closes itself.
 */
export function ThingMenu({ request }: { readonly request: MenuRequest }): ReactNode {
  const card = useRef<HTMLDivElement>(null);
  const selection = useStore(uiStore, (state) => state.selection);
  const count = partsCount(selection);

  useLayoutEffect(() => {
    const element = card.current!;
    selectFor(request);
    element.showPopover();
    const listening = new AbortController();
    closeWhenLeft(element, listening.signal);
    return () => {
      listening.abort();
      if (document.activeElement === document.body || element.matches(':focus-within'))
        focusScene();
    };
  }, [request]);

  useLayoutEffect(() => {
    const element = card.current!;
    placeBeside(
      element,
      { getBoundingClientRect: () => new DOMRect(...request.at) },
      'bottom',
      'start',
    );
    element.querySelector<HTMLElement>(ITEMS)!.focus({ preventScroll: true });
  }, [request, selection]);

  return (
    <div
      ref={card}
      popover="manual"
      role="menu"
      aria-label={count > 0 ? 'Selection' : 'Scene'}
      tabIndex={-1}
      className={classes(popoverStyles.popover, menuStyles.menu, styles.menu)}
      onBeforeToggle={({ newState }) => newState === 'closed' && close()}
      onKeyDown={onKeyDown}
      onContextMenu={(event) => event.preventDefault()}
    >
      {count > 0 ? <ThingItems selection={selection} pressed={partsAt(request)} /> : <SceneItems />}
    </div>
  );
}
