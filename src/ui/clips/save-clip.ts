import { download } from '../../browser/download';
import { workerPort } from '../../browser/worker-port';
import { readPalette } from '../../canvas/painting/palette';
import { uiStore } from '../../canvas/state/canvas-state';
import type { Editor } from '../../editor/editor';
import { fileName } from '../../formats/file/name';
import { createPainter } from './painter';
import { frameRate } from './plan';
import { type ClipJob, recordClip } from './record';

/** Records the clip on `canvas`, framed as the scene is now, and downloads it. Gives the file's name. */
export async function saveClip(
  editor: Editor,
  canvas: HTMLCanvasElement,
  wanted: Pick<ClipJob, 'format' | 'span' | 'onProgress'>,
  signal: AbortSignal,
): Promise<string> {
  const palette = readPalette();
  const rate = frameRate(wanted.format);
  const job: ClipJob = {
    ...wanted,
    selected: uiStore.getState().selection.bodies[0],
    port: workerPort,
    paint: createPainter(canvas, palette),
    startEncoder: async () =>
      wanted.format === 'gif'
        ? (await import('./gif')).createGifEncoder(canvas, rate, palette.background)
        : (await import('./video')).createVideoEncoder(canvas, rate),
  };
  const { data, extension, type } = await recordClip(editor, job, signal);
  const name = fileName(editor.work.getState().scene.title, extension);
  download(name, data, type);
  return name;
}
