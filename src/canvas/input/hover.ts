import { findCollider, type Collider } from '../../scene/view/colliders';
import type { View } from '../../scene/view/view';
import { CROWD } from '../layers/bodies';
import { uiStore, type Highlight } from '../state/canvas-state';
import type { Pointer } from '../types';
import { pickCollider, pointerReach } from './pick';

/** The canvas's share of `uiStore.highlight`. It never clears one that a panel has set. */
export interface Hover {
  isShown(): boolean;
  point(pointer: Pointer): void;
  /** Lets go of a body that has moved away. It takes no new one, so passing bodies do not flash. */
  recheck(pointer: Pointer): void;
  /** For a body that was tapped, which stays marked wherever it goes. */
  forgetIfGone(view: View): void;
  clear(): void;
}

export function createHover(): Hover {
  let own: Highlight | null = null;
  const isShown = (): boolean => own !== null && uiStore.getState().highlight === own;
  const pick = (pointer: Pointer): Collider | null =>
    pickCollider(pointer.view, pointer.point, pointerReach(pointer));

  function clear(): void {
    if (isShown()) uiStore.setState({ highlight: null });
    own = null;
  }

  function point(pointer: Pointer): void {
    const collider = pick(pointer);
    if (!collider) return clear();
    if (isShown() && own?.ids[0] === collider.id && own.filters[0] === collider.filter) return;
    // A knife over a crowd is always on some body, and would keep the picture dim.
    const dims = uiStore.getState().tool !== 'knife' || pointer.view.bodies.length <= CROWD;
    own = {
      ids: [collider.id],
      filters: [collider.filter],
      ...(dims && { dimFor: collider.filter }),
    };
    uiStore.setState({ highlight: own });
  }

  function recheck(pointer: Pointer): void {
    if (pick(pointer)?.id === own?.ids[0]) point(pointer);
    else clear();
  }

  function forgetIfGone(view: View): void {
    if (own?.ids.some((id) => !findCollider(view, id))) clear();
  }

  return { isShown, point, recheck, forgetIfGone, clear };
}
