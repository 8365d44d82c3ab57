import { shallow } from 'zustand/vanilla/shallow';
import { filtersByName } from '../../filters/change';
import { filtersCollide } from '../../filters/rule';
import { shapeBounds } from '../../geometry/shape';
import { bodyColliders, findCollider } from '../../scene/view/colliders';
import { viewPose } from '../../scene/view/view';
import { drawDot, drawRing, drawTagOver, outlineShape } from '../painting/marks';
import { uiStore } from '../state/canvas-state';
import type { Paint } from '../types';
import { CROWD, visibleBodies, type Opacity } from './bodies';
import { drawSilhouettes } from './silhouettes';

/** ms. Dimming waits for the pointer to rest, so that passing over bodies does not flash. */
const DIM_DELAY = 220;
const DIM_FADE = 180;
const DIMMED = 0.28;

/** Makes a function that gives each picture its dimming, if there is any yet. */
export function createDimmer(): (paint: Paint) => Opacity | undefined {
  let shownFor: string | undefined;
  let since = 0;
  /** The same function is given for as long as it means the same, so that a kept picture stays. */
  let last: { readonly basis: unknown[]; readonly opacity: Opacity } | undefined;
  return ({ view, now, reducedMotion, animate }) => {
    const { highlight } = uiStore.getState();
    if (highlight?.dimFor !== shownFor) [shownFor, since] = [highlight?.dimFor, now];
    const filters = filtersByName(view.settings.filters);
    const pointed = shownFor === undefined ? undefined : filters.get(shownFor);
    if (!highlight || !pointed) return undefined;

    const progress = reducedMotion
      ? Number(now - since >= DIM_DELAY)
      : Math.min(1, (now - since - DIM_DELAY) / DIM_FADE);
    if (progress < 1) animate();
    if (progress <= 0) return undefined;
    const basis = [highlight, filters, progress];
    if (last && shallow(last.basis, basis)) return last.opacity;
    const opacity: Opacity = ({ id, filter }) => {
      const other = filters.get(filter);
      const passes = other && !filtersCollide(pointed, other) && !highlight.ids.includes(id);
      return passes ? 1 - progress * (1 - DIMMED) : 1;
    };
    last = { basis, opacity };
    return opacity;
  };
}

function markFilters(paint: Paint, filters: readonly string[]): void {
  const { view, palette } = paint;
  const isMarked = ({ filter }: { readonly filter: string }): boolean => filters.includes(filter);
  const own = visibleBodies(paint).filter((index) => isMarked(view.bodies[index]!));
  const crowded = own.length > CROWD;
  if (crowded) drawSilhouettes(paint, own, palette.text);
  for (const index of visibleBodies(paint)) {
    const body = view.bodies[index]!;
    if (crowded && body.sensors.length === 0) continue;
    for (const { shape, pose } of bodyColliders(body, viewPose(view, index)).filter(isMarked)) {
      outlineShape(paint, shape, pose, palette.text, 2);
    }
  }
}

/** Marks the things that are pointed at or, where only filters are, all that use them. */
export function drawHighlight(paint: Paint): void {
  const { highlight, selection, tool } = uiStore.getState();
  if (!highlight) return;
  const { view, palette } = paint;
  const named = highlight.ids.flatMap((id) => findCollider(view, id) ?? []);
  if (highlight.ids.length === 0) markFilters(paint, highlight.filters);
  for (const { shape, pose } of named) outlineShape(paint, shape, pose, palette.text, 2);

  if (highlight.point) {
    drawRing(paint, highlight.point, 6, palette.text);
    drawDot(paint, highlight.point, 3, palette.danger);
  }
  const [only] = named;
  // A selected body has its handles where the tag would go.
  const framed = tool === 'move' && only && selection.bodies.includes(only.owner);
  if (only && !framed && highlight.ids.length === 1) {
    const text = only.label === only.filter ? only.label : `${only.label} · ${only.filter}`;
    drawTagOver(paint, text, shapeBounds(only.shape, only.pose));
  }
}
