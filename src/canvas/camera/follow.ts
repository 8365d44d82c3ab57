import type { Editor } from '../../editor/editor';
import type { Vec } from '../../geometry/types';
import { vecLength, vecScale, vecSub } from '../../geometry/vec';
import { viewCentre } from '../../scene/view/view';
import { cameraStore, carryBy, visibleCentre } from './camera';
import { followedBody } from './followed';

/** The share of its distance from the middle that a body keeps with each step. */
const KEPT = 0.92;
/** How far from the middle a fast body may get, as a share of the canvas's shorter side. */
const LEASH = 0.25;

/** The followed body, as the camera last saw it. */
let last: { subject: string; step: number; centre: Vec } | undefined;
let isHeld = (): boolean => false;

/**
 * Moves the camera after the followed body. It goes by steps and not by the clock, so the body never
 * shakes on screen, and a paused picture stays where the user puts it.
 */
export function followBody(editor: Editor): void {
  const { workId, opening, playing, scene } = editor.work.getState();
  const { view } = editor.live.getState();
  const { follow } = scene.overlays;
  if (follow === undefined) last = undefined;
  const id = follow === undefined || opening ? undefined : followedBody(view, follow);
  if (id === undefined) return;

  const centre = viewCentre(view, view.indexOf.get(id)!);
  const subject = workId + follow;
  const before = last?.subject === subject ? last : undefined;
  last = { subject, step: view.step, centre };
  if (isHeld() || (before ? before.step === view.step : playing)) return;

  const middle = visibleCentre();
  const gap = vecSub(centre, middle);
  if (!before || view.step === 0) return carryBy(gap);
  const { width, height, scale } = cameraStore.getState();
  const kept = KEPT ** Math.abs(view.step - before.step);
  // A body that is already beyond the leash is caught up with, and not jumped to.
  const leash = Math.max(
    (LEASH * Math.min(width, height)) / scale,
    kept * vecLength(vecSub(before.centre, middle)),
  );
  carryBy(vecScale(gap, 1 - Math.min(kept, leash / vecLength(gap))));
}

/**
 * While time runs, the renderer calls `followBody`, so that a press meets the camera that was drawn.
 * While `held`, the camera stands still, and a drag means what it would without it.
 */
export function attachFollower(editor: Editor, held: () => boolean, signal: AbortSignal): void {
  isHeld = held;
  const whilePaused = (): unknown => editor.work.getState().playing || followBody(editor);
  for (const { subscribe } of [editor.live, editor.work]) {
    signal.addEventListener('abort', subscribe(whilePaused));
  }
}
