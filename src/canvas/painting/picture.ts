import type { Editor } from '../../editor/editor';
import type { Scene } from '../../scene/model/types';
import { stillView } from '../../scene/view/still-view';
import { cameraStore } from '../camera/camera';
import { fitFraming, sceneBounds } from '../camera/framing';
import { drawBodies } from '../layers/bodies';
import { drawEmitters } from '../layers/emitters';
import { drawJoints } from '../layers/joints';
import { drawLabels } from '../layers/labels';
import { drawOverlays, drawUnderlays } from '../layers/overlays';
import { paintLayers } from './paint';
import { readPalette } from './palette';

/** Thumbnails are drawn as if this many CSS px wide and shrunk, so that lines and marks shrink too. */
const THUMBNAIL_WIDTH = 420;
const THUMBNAIL_MARGIN = 14;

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
  paintLayers(canvas, shot, [drawEmitters, drawBodies, drawJoints]);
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
  paintLayers(canvas, shot, [
    drawUnderlays,
    drawEmitters,
    drawBodies,
    drawJoints,
    drawLabels,
    drawOverlays,
  ]);
  return new Promise((resolve, reject) => {
    canvas.toBlob((blob) => {
      if (blob) resolve(blob);
      else reject(new Error('The browser could not make a picture of the scene.'));
    });
  });
}
