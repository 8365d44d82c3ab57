import type { Editor } from '../../editor/editor';
import type { Vec } from '../../geometry/types';
import type { View } from '../../scene/view/view';
import { cameraStore, visibleBounds } from '../camera/camera';
import { followBody } from '../camera/follow';
import type { Layer, Stage } from '../types';
import { paintLayers } from './paint';
import { onThemeChange, readPalette } from './palette';

export interface Renderer {
  /** Asks for a picture at the next animation frame. Until asked, nothing runs. */
  readonly redraw: () => void;
  readonly stage: () => Stage;
}

/** Fires when the window moves to a screen of another density, or the page is zoomed. */
function onDensityChange(listener: () => void, signal: AbortSignal): void {
  const changed = (): void => {
    listener();
    onDensityChange(listener, signal);
  };
  const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
  query.addEventListener('change', changed, { once: true, signal });
}

export function createRenderer(
  canvas: HTMLCanvasElement,
  editor: Editor,
  layers: readonly Layer[],
  crosshair: () => Vec | undefined,
  signal: AbortSignal,
): Renderer {
  let palette = readPalette();
  let drawn: View = editor.live.getState().view;
  let request = 0;

  function draw(): void {
    cancelAnimationFrame(request);
    request = 0;
    followBody(editor);
    // First, because finding it lets the camera catch up with the canvas's size.
    const aim = crosshair();
    const camera = cameraStore.getState();
    const width = Math.round(camera.width * devicePixelRatio);
    const height = Math.round(camera.height * devicePixelRatio);
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
    drawn = editor.live.getState().view;
    const shot = {
      view: drawn,
      playing: editor.work.getState().playing,
      recorded: editor.work.getState().tape !== undefined,
      samples: editor.samples.getState(),
      framing: camera,
      density: devicePixelRatio,
      palette,
      crosshair: aim,
      animate: redraw,
    };
    paintLayers(canvas, shot, layers);
  }

  function redraw(): void {
    if (!signal.aborted) request ||= requestAnimationFrame(draw);
  }

  function stage(): Stage {
    const { playing, tape } = editor.work.getState();
    // While paused, the only difference is an edit that the next gesture should build on.
    const view = playing ? drawn : editor.live.getState().view;
    return {
      view,
      playing,
      recorded: tape !== undefined,
      pixel: palette.boldness / cameraStore.getState().scale,
      visible: visibleBounds(),
    };
  }

  // Drawn at once, because waiting a frame would show the old picture stretched.
  const resizes = new ResizeObserver(draw);
  resizes.observe(canvas);
  onDensityChange(redraw, signal);
  onThemeChange(() => {
    palette = readPalette();
    redraw();
  }, signal);
  signal.addEventListener('abort', () => {
    resizes.disconnect();
    cancelAnimationFrame(request);
  });
  return { redraw, stage };
}
