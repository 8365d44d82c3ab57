import {
  boundsCentre,
  boundsGrow,
  boundsOfPoints,
  boundsOverlap,
  boundsSize,
  boundsUnion,
} from '../../geometry/bounds';
import { shapeBounds } from '../../geometry/shape';
import type { Bounds, Vec } from '../../geometry/types';
import { vecAdd, vecLength, vecScale, vecSub } from '../../geometry/vec';
import { partsBounds } from '../../scene/arranging/parts';
import { EMPTY_SCENE } from '../../scene/model/defaults';
import type { Scene } from '../../scene/model/types';
import { travelShifts } from '../../scene/view/travel';
import { viewBodyAt, type View } from '../../scene/view/view';
import { groundStage, isGround } from '../state/ground';
import { sweptBounds } from './sweep';

/** What the camera shows: the scene point at the canvas's top left, and CSS px to a scene px. */
export interface Framing {
  readonly origin: Vec;
  readonly scale: number;
}

/** CSS px. */
export interface Viewport {
  readonly width: number;
  readonly height: number;
  /** The part of the canvas that nothing floats over. */
  readonly clear: Bounds;
}

/** The lower end lets the whole world, 200,000 px across, fit on a phone. */
export const SCALE_RANGE = { min: 0.001, max: 40 };

/** px. A lone ball is shown with room around it, not blown up to fill the screen. */
const SMALLEST_STAGE: Vec = [500, 300];
const EMPTY_STAGE: Bounds = { minX: 0, minY: 0, maxX: 800, maxY: 600 };
/** A new scene is built above the origin, so that its heights and potential energies are positive. */
const BLANK_PAGE: Bounds = { minX: 0, minY: -600, maxX: 800, maxY: 0 };

export function fitFraming(bounds: Bounds, clear: Bounds): Framing {
  const across = (clear.maxX - clear.minX) / (bounds.maxX - bounds.minX);
  const down = (clear.maxY - clear.minY) / (bounds.maxY - bounds.minY);
  const scale = Math.max(SCALE_RANGE.min, Math.min(across, down, SCALE_RANGE.max));
  return {
    origin: [
      (bounds.minX + bounds.maxX - (clear.minX + clear.maxX) / scale) / 2,
      (bounds.minY + bounds.maxY - (clear.minY + clear.maxY) / scale) / 2,
    ],
    scale,
  };
}

export function framedBounds({ origin, scale }: Framing, width: number, height: number): Bounds {
  const [minX, minY] = origin;
  return { minX, minY, maxX: minX + width / scale, maxY: minY + height / scale };
}

/** What to show when a scene opens. */
export function sceneBounds(scene: Scene): Bounds {
  if (scene.view) return scene.view;
  if (scene.bodies === EMPTY_SCENE.bodies) return BLANK_PAGE;
  const stages = scene.bodies.filter(isGround).map(groundStage);
  const others = partsBounds({ ...scene, bodies: scene.bodies.filter((body) => !isGround(body)) });
  const pathEnds = scene.bodies.flatMap((body) =>
    travelShifts(body, 0).map((shift) =>
      shapeBounds(body.shape, { ...body, position: vecAdd(body.position, shift) }),
    ),
  );
  const contents = [...stages, ...pathEnds, ...sweptBounds(scene)].reduce(
    boundsUnion,
    others ?? stages[0] ?? EMPTY_STAGE,
  );
  const [centre, half] = [boundsCentre(contents), vecScale(SMALLEST_STAGE, 0.5)];
  return boundsUnion(contents, boundsOfPoints([vecSub(centre, half), vecAdd(centre, half)]));
}

/** What "zoom to fit" shows: the opening picture and all that has left it, unless it is falling away. */
export function momentBounds(scene: Scene, view: View): Bounds {
  const home = sceneBounds(scene);
  const near = boundsGrow(home, Math.max(...boundsSize(home)));
  let bounds = home;
  for (let index = 0; index < view.bodies.length; index++) {
    const body = viewBodyAt(view, index);
    const own = shapeBounds(body.shape, body);
    const cropped = isGround(body) || (scene.view && body.static && boundsOverlap(own, home));
    const lost = vecLength(body.velocity) > 0 && !boundsOverlap(own, near);
    if (!cropped && !lost) bounds = boundsUnion(bounds, own);
  }
  return bounds;
}
