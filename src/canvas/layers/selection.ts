import { placesInBoth, placesOf } from '../../scene/view/near';
import { bodyCentre } from '../../scene/view/placement';
import { viewPose } from '../../scene/view/view';
import { outlineShape, strokePath, traceDot } from '../painting/marks';
import type { Selection } from '../state/canvas-state';
import type { Paint } from '../types';
import { CROWD, visibleBodies } from './bodies';
import { emitterRadius } from './emitters';
import { drawJoint } from './joints';
import { drawSilhouettes } from './silhouettes';

function drawSelectedBodies(paint: Paint, indices: readonly number[]): void {
  const { view, palette } = paint;
  const shown = indices.length > CROWD ? placesInBoth(indices, visibleBodies(paint)) : indices;
  if (shown.length > CROWD) return drawSilhouettes(paint, shown, palette.accent);
  for (const index of shown) {
    // The pale casing keeps the line visible on a body of the accent's own colour.
    outlineShape(paint, view.bodies[index]!.shape, viewPose(view, index), palette.background, 4.5);
    strokePath(paint, palette.accent, 2.5);
  }
}

export function drawSelected(paint: Paint, selection: Selection): void {
  const { view, palette, pixel } = paint;
  drawSelectedBodies(paint, placesOf(view, selection.bodies));
  const joints = new Set(selection.joints);
  for (const joint of view.joints) {
    if (joints.has(joint.id)) drawJoint(paint, joint, palette.accent);
  }
  for (const emitter of view.emitters) {
    if (!selection.emitters.includes(emitter.id)) continue;
    traceDot(paint, bodyCentre(emitter.body), emitterRadius(emitter, pixel) / pixel);
    strokePath(paint, palette.accent, 3);
  }
}
