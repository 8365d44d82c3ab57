import { canvasPng } from '../../browser/canvas-png';
import type { Editor } from '../../editor/editor';
import type { Scene } from '../../scene/model/types';
import { stillView } from '../../scene/view/still-view';
import { cameraStore } from '../camera/camera';
import { fitFraming, sceneBounds } from '../camera/framing';
import { drawBodies } from '../layers/bodies';
import { drawEmitters } from '../layers/emitters';
import { drawForces } from '../layers/forces/all';
import { drawFreeBody } from '../layers/free-body/draw';
import { drawJoints } from '../layers/joints';
import { drawLabels } from '../layers/labels';
import { drawOverlays, drawUnderlays } from '../layers/overlays';
import type { Layer } from '../types';
import { paintLayers } from './paint';
import { readPalette } from './palette';

/** Thumbnails are drawn as if this many CSS px wide and shrunk, so that lines and marks shrink too. */
const THUMBNAIL_WIDTH = 420;
const THUMBNAIL_MARGIN = 14;

/** The scene and its overlays, back to front, but for the free-body diagram. */
export const PICTURE_LAYERS: readonly Layer[] = [
  drawUnderlays,
  drawEmitters,
  drawBodies,
  drawForces,
  drawJoints,
  drawLabels,
  drawOverlays,
];

/** Draws the scene's start, fitted to the canvas's `width` and `height`. */
export function drawSceneToCanvas(scene: Scene, canvas: HTMLCanvasElement): void {
  const density = canvas.width / THUMBNAIL_WIDTH;
  const framing = fitFraming(sceneBounds(scene), {
    minX: THUMBNAIL_MARGIN,
    minY: THUMBNAIL_MARGIN,
    maxX: THUMBNAIL_WIDTH - THUMBNAIL_MARGIN,
    maxY: canvas.height / density - THUMBNAIL_MARGIN,
  });
  const shot = { view: stillView(scene), framing, density, palette: readPalette() };
  paintLayers(canvas, shot, [drawEmitters, drawBodies, drawForces, drawJoints]);
}

/** What is on screen, overlays included, without the selection or the tool's marks. */
export function scenePng(editor: Editor): Promise<Blob> {
  const camera = cameraStore.getState();
  const density = Math.max(2, devicePixelRatio);
  const canvas = document.createElement('canvas');
  canvas.width = Math.round(camera.width * density);
  canvas.height = Math.round(camera.height * density);
  const shot = {
    view: editor.live.getState().view,
    samples: editor.samples.getState(),
    framing: camera,
    density,
    palette: readPalette(),
  };
  paintLayers(canvas, shot, [...PICTURE_LAYERS, drawFreeBody]);
  return canvasPng(canvas);
}
