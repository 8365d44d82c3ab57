import { createStore } from 'zustand/vanilla';
import type { Editor } from '../../editor/editor';
import { boundsCentre, boundsUnion } from '../../geometry/bounds';
import type { Bounds, Vec } from '../../geometry/types';
import { vecAdd, vecScale, vecSub } from '../../geometry/vec';
import {
  fitFraming,
  framedBounds,
  momentBounds,
  SCALE_RANGE,
  sceneBounds,
  type Framing,
  type Viewport,
} from './framing';

interface Camera extends Framing, Viewport {
  /** What to keep in view as the canvas changes size. Null once the user has moved the camera. */
  readonly fitted: Bounds | null;
}

/** CSS px between what is fitted and whatever surrounds it. */
const MARGIN = 16;

/** For one press of a key or a button. */
export const ZOOM_STEP = 1.25;

export const cameraStore = createStore<Camera>(() => ({
  origin: [0, 0],
  scale: 1,
  width: 800,
  height: 600,
  clear: { minX: 0, minY: 0, maxX: 800, maxY: 600 },
  fitted: null,
}));

let canvas: HTMLCanvasElement | null = null;

/** The page says how much of each side its controls cover with the canvas's CSS `scroll-padding`. */
function readViewport(element: HTMLCanvasElement): Viewport {
  const { width, height } = element.getBoundingClientRect();
  const style = getComputedStyle(element);
  const inset = (side: string, size: number): number =>
    Math.min(
      size / 3,
      (parseFloat(style.getPropertyValue(`scroll-padding-${side}`)) || 0) + MARGIN,
    );
  const clear = {
    minX: inset('left', width),
    minY: inset('top', height),
    maxX: width - inset('right', width),
    maxY: height - inset('bottom', height),
  };
  return { width, height, clear };
}

function fit(bounds: Bounds): void {
  const shown = canvas && canvas.clientWidth > 0 && canvas.clientHeight > 0;
  const { width, height, clear } = canvas && shown ? readViewport(canvas) : cameraStore.getState();
  cameraStore.setState({ width, height, clear, ...fitFraming(bounds, clear), fitted: bounds });
}

/** For when the controls over the canvas have changed. A camera that the user has moved stays. */
export function fitAgain(): void {
  const { fitted } = cameraStore.getState();
  if (fitted) fit(fitted);
}

/** Takes these in too, unless they are in view already or the user has moved the camera. */
export function widenTo(rooms: readonly Bounds[]): void {
  const { fitted } = cameraStore.getState();
  const { minX, minY, maxX, maxY } = visibleBounds();
  const sticksOut = (room: Bounds): boolean =>
    room.minX < minX || room.minY < minY || room.maxX > maxX || room.maxY > maxY;
  if (fitted && rooms.some(sticksOut)) fit(rooms.reduce(boundsUnion, fitted));
}

/** What was in the middle stays there, or a sheet that opens would hide it. */
function resize(viewport: Viewport): void {
  const { origin, scale, clear } = cameraStore.getState();
  const shift = vecSub(boundsCentre(clear), boundsCentre(viewport.clear));
  cameraStore.setState({ ...viewport, origin: vecAdd(origin, vecScale(shift, 1 / scale)) });
}

/** Catches up with the canvas's size, and gives its top left corner in client coordinates. */
function measure(): Vec {
  if (!canvas) return [0, 0];
  const { left, top, width, height } = canvas.getBoundingClientRect();
  const camera = cameraStore.getState();
  if (width > 0 && height > 0 && (width !== camera.width || height !== camera.height)) {
    if (camera.fitted) fit(camera.fitted);
    else resize(readViewport(canvas));
  }
  return [left, top];
}

/** Makes the camera follow the canvas's size, and fit each scene as it opens. */
export function attachCamera(element: HTMLCanvasElement, editor: Editor): () => void {
  canvas = element;
  fit(sceneBounds(editor.work.getState().scene));
  const resizes = new ResizeObserver(measure);
  resizes.observe(element);
  const unsubscribe = editor.work.subscribe(({ workId, scene }, before) => {
    if (workId !== before.workId) fit(sceneBounds(scene));
  });
  return () => {
    resizes.disconnect();
    unsubscribe();
    canvas = null;
  };
}

/** The client coordinates of a scene point. */
export function toScreen(point: Vec): Vec {
  const corner = measure();
  const { origin, scale } = cameraStore.getState();
  return vecAdd(corner, vecScale(vecSub(point, origin), scale));
}

export function toScene(client: Vec): Vec {
  const corner = measure();
  const { origin, scale } = cameraStore.getState();
  return vecAdd(origin, vecScale(vecSub(client, corner), 1 / scale));
}

export function visibleBounds(): Bounds {
  const camera = cameraStore.getState();
  return framedBounds(camera, camera.width, camera.height);
}

/** The scene point in the middle of the part of the canvas that nothing covers. */
export function visibleCentre(): Vec {
  const { origin, scale, clear } = cameraStore.getState();
  return vecAdd(origin, vecScale(boundsCentre(clear), 1 / scale));
}

export function zoomToFit(editor: Editor): void {
  fit(momentBounds(editor.work.getState().scene, editor.live.getState().view));
}

/** The scene point `about` stays where it is on screen. */
export function zoomBy(factor: number, about: Vec = visibleCentre()): void {
  const camera = cameraStore.getState();
  const scale = Math.min(SCALE_RANGE.max, Math.max(SCALE_RANGE.min, camera.scale * factor));
  const origin = vecAdd(about, vecScale(vecSub(camera.origin, about), camera.scale / scale));
  cameraStore.setState({ origin, scale, fitted: null });
}

/** Moves the camera by so many scene px, and with it what it keeps in view. */
export function carryBy(shift: Vec): void {
  const { origin, fitted } = cameraStore.getState();
  const [x, y] = shift;
  cameraStore.setState({
    origin: vecAdd(origin, shift),
    fitted: fitted && {
      minX: fitted.minX + x,
      minY: fitted.minY + y,
      maxX: fitted.maxX + x,
      maxY: fitted.maxY + y,
    },
  });
}

/** Moves the picture by so many CSS px. */
export function panBy(shift: Vec): void {
  const { origin, scale } = cameraStore.getState();
  cameraStore.setState({ origin: vecSub(origin, vecScale(shift, 1 / scale)), fitted: null });
}
