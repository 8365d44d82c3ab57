import { hostScrolls } from '../../browser/embedding';
import type { Editor } from '../../editor/editor';
import type { Vec } from '../../geometry/types';
import { vecDistance, vecLerp, vecSub } from '../../geometry/vec';
import { panBy, toScene, zoomBy } from '../camera/camera';
import { attachFollower } from '../camera/follow';
import type { Hand, Sample } from './hand';

function sample(event: PointerEvent): Sample {
  return {
    client: [event.clientX, event.clientY],
    shift: event.shiftKey,
    alt: event.altKey,
    coarse: event.pointerType === 'touch',
  };
}

/** Keeps the scene under one pointer, or under both of two, as one of them moves. */
function moveCamera(from: Vec, to: Vec, other: Vec | undefined): void {
  if (!other) return panBy(vecSub(to, from));
  const middle = vecLerp(other, to, 0.5);
  panBy(vecSub(middle, vecLerp(other, from, 0.5)));
  const spread = Math.max(1, vecDistance(other, to)) / Math.max(1, vecDistance(other, from));
  zoomBy(spread, toScene(middle));
}

/** One pointer works the tool. A second finger, or another mouse button, moves the camera. */
export function listenToPointers(
  canvas: HTMLCanvasElement,
  editor: Editor,
  hand: Hand,
  signal: AbortSignal,
): void {
  const held = new Map<number, Vec>();
  // Lasts until every finger has lifted, so that the one left behind by a pinch does not cut.
  let movingCamera = false;

  function down(event: PointerEvent): void {
    if (event.pointerType === 'touch' && hostScrolls()) return;
    canvas.setPointerCapture(event.pointerId);
    held.set(event.pointerId, [event.clientX, event.clientY]);
    movingCamera = held.size > 1 || event.button !== 0;
    if (movingCamera) {
      hand.interrupt();
      hand.leave();
    } else {
      hand.down(sample(event));
      // A finger's drag does not move the focus by itself.
      canvas.focus({ preventScroll: true });
    }
  }

  function move(event: PointerEvent): void {
    const from = held.get(event.pointerId);
    const to: Vec = [event.clientX, event.clientY];
    if (from) held.set(event.pointerId, to);
    if (from && movingCamera) {
      moveCamera(from, to, [...held].find(([id]) => id !== event.pointerId)?.[1]);
    } else if (from || (held.size === 0 && !hand.pressed && event.pointerType !== 'touch')) {
      hand.move(sample(event));
    }
  }

  function up(event: PointerEvent): void {
    if (!held.delete(event.pointerId)) return;
    if (event.type === 'pointerup' && !movingCamera) hand.up(sample(event));
    else hand.interrupt();
  }

  attachFollower(editor, () => held.size > 0 || hand.pressed, signal);
  // Even with `touch-action: none`, Chromium takes a quick stroke for a fling, and swallows the
  // next tap to stop it.
  canvas.addEventListener('touchmove', (event) => hostScrolls() || event.preventDefault(), {
    passive: false,
    signal,
  });
  canvas.addEventListener('pointerdown', down, { signal });
  canvas.addEventListener('pointermove', move, { signal });
  canvas.addEventListener('pointerup', up, { signal });
  canvas.addEventListener('pointercancel', up, { signal });
  canvas.addEventListener('lostpointercapture', up, { signal });
  canvas.addEventListener(
    'pointerleave',
    (event) => event.pointerType !== 'touch' && hand.leave(),
    {
      signal,
    },
  );
}
