import { cameraStore, visibleBounds } from '../../canvas/camera/camera';
import { followedBody } from '../../canvas/camera/followed';
import { fitFraming } from '../../canvas/camera/framing';
import { createFreeBodyLayer } from '../../canvas/layers/free-body/draw';
import { paintLayers } from '../../canvas/painting/paint';
import { PICTURE_LAYERS } from '../../canvas/painting/picture';
import type { Palette } from '../../canvas/types';
import type { Editor } from '../../editor/editor';
import { vecScale, vecSub } from '../../geometry/vec';
import { viewCentre } from '../../scene/view/view';

/**
 * Paints an editor's moment as the camera now frames the scene. A followed body stays in the middle.
 * Lines and text grow with the canvas, but are never finer than on screen.
 */
export function createPainter(
  canvas: HTMLCanvasElement,
  palette: Palette,
): (editor: Editor) => void {
  const density = Math.max(1, canvas.width / cameraStore.getState().width);
  const [width, height] = [canvas.width / density, canvas.height / density];
  const layers = [...PICTURE_LAYERS, createFreeBodyLayer()];
  let framing = fitFraming(visibleBounds(), { minX: 0, minY: 0, maxX: width, maxY: height });
  return (editor) => {
    const { view } = editor.live.getState();
    const { follow } = view.settings.overlays;
    const followed = follow === undefined ? undefined : followedBody(view, follow);
    if (followed !== undefined) {
      const centre = viewCentre(view, view.indexOf.get(followed)!);
      const half = vecScale([width, height], 0.5 / framing.scale);
      framing = { ...framing, origin: vecSub(centre, half) };
    }
    const samples = editor.samples.getState();
    paintLayers(canvas, { view, samples, framing, density, palette }, layers);
  };
}
