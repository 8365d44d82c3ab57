import { boundsCentre } from '../../geometry/bounds';
import { shapeBounds } from '../../geometry/shape';
import type { Vec } from '../../geometry/types';
import { findCollider } from '../../scene/view/colliders';
import { bodyCentre } from '../../scene/view/placement';
import type { View } from '../../scene/view/view';
import { pickPart, pickCollider, pointerReach } from '../input/pick';
import { dashed, drawHandle, drawLine, drawTag, outlineShape } from '../painting/marks';
import { uiStore } from '../state/canvas-state';
import { askWhy, closeWhy } from '../state/why';
import type { Paint, Pointer, Tool } from '../types';
import { hasTravelled } from './drag-tool';

/** A thing, or an emitter, which stands for copies that may be too quick to catch. */
interface Picked {
  readonly id: string;
  readonly filter: string;
  /** Where it was picked, for when it is no thing, or is gone. */
  readonly at: Vec;
}

interface Press {
  readonly pointer: Pointer;
  /** What was held before it. */
  readonly first: Picked | null;
  readonly second: Picked | null;
}

function pick(pointer: Pointer): Picked | null {
  const { view, point } = pointer;
  const part = pickPart(pointer);
  const emitter = part?.kind === 'emitters' && view.emitters.find(({ id }) => id === part.id);
  if (emitter) {
    return { id: emitter.id, filter: emitter.body.filter, at: bodyCentre(emitter.body) };
  }
  const collider = pickCollider(view, point, pointerReach(pointer));
  return collider && { id: collider.id, filter: collider.filter, at: point };
}

function ask(view: View, a: Picked, b: Picked): void {
  if (findCollider(view, a.id) && findCollider(view, b.id)) {
    uiStore.setState({ why: { of: 'colliders', a: a.id, b: b.id }, sheet: null });
  } else {
    askWhy({ a: a.filter, b: b.filter });
  }
}

/** Returns its middle, if it is there. */
function outlineCollider(paint: Paint, id: string): Vec | undefined {
  const collider = findCollider(paint.view, id);
  if (!collider) return undefined;
  outlineShape(paint, collider.shape, collider.pose, paint.palette.accent, 3);
  return boundsCentre(shapeBounds(collider.shape, collider.pose));
}

function drawFirstPick(paint: Paint, first: Picked, hover: Pointer | null): void {
  const from = outlineCollider(paint, first.id) ?? first.at;
  if (hover) dashed(paint, () => drawLine(paint, [from, hover.point], paint.palette.accent, 1.5));
  drawHandle(paint, from);
  if (!uiStore.getState().highlight) drawTag(paint, 'Now pick another', hover?.point ?? from);
}

/** Two clicks, or a drag from one thing to another, ask why. A click on nothing starts again. */
export function createWhyTool(): Tool {
  let held: Picked | null = null;
  let press: Press | null = null;
  let hover: Pointer | null = null;

  return {
    cursor: 'help',
    down(pointer) {
      // What is pressed counts, since it may have moved on by the release.
      const picked = pick(pointer);
      const second = held && picked?.id !== held.id ? picked : null;
      press = { pointer, first: held, second };
      if (!second) held = held ? null : picked;
    },
    move(pointer) {
      hover = pointer;
    },
    up(pointer) {
      const from = held;
      const dragged = press && hasTravelled(press.pointer, pointer);
      const to = press?.second ?? (dragged ? pick(pointer) : null);
      press = null;
      if (from && to && from.id !== to.id) {
        held = null;
        ask(pointer.view, from, to);
      } else if (!from || !pointer.coarse) {
        // A phone's card stays between two picks, since the scene would move into its room.
        closeWhy();
      }
    },
    interrupt() {
      if (press) held = press.first;
      press = null;
    },
    cancel() {
      const begun = held !== null;
      held = press = null;
      return begun;
    },
    leave() {
      hover = null;
    },
    draw(paint) {
      const { why } = uiStore.getState();
      if (held) drawFirstPick(paint, held, hover);
      else if (why?.of === 'colliders') for (const id of [why.a, why.b]) outlineCollider(paint, id);
    },
  };
}
