import type { Editor } from '../../editor/editor';
import { EXPENDABLE } from '../../editor/scheduler';
import type { Port } from '../../editor/worker/client';
import { secondsText, STEPS_PER_SECOND } from '../../scene/model/units';
import type { ClipFile, Encoder } from './encoder';
import {
  CLIP_FORMATS,
  type ClipFormat,
  type ClipSpan,
  clipTime,
  frameCount,
  MOST_MEGABYTES,
  spanProblem,
} from './plan';
import { replayAt } from './replay';

export interface ClipProgress {
  readonly label: string;
  /** From 0 to 1. */
  readonly share: number;
}

export interface ClipJob {
  readonly format: ClipFormat;
  readonly span: ClipSpan;
  /** The body that the forces overlay is for. */
  readonly selected?: string;
  readonly port: Port;
  readonly paint: (replay: Editor) => void;
  readonly startEncoder: () => Promise<Encoder>;
  readonly onProgress: (progress: ClipProgress) => void;
}

/** Replays a span of the editor's timeline into a file. Each frame is one exact step, however long it takes. */
export async function recordClip(
  editor: Editor,
  { format, span, selected, port, paint, startEncoder, onProgress }: ClipJob,
  signal: AbortSignal,
): Promise<ClipFile> {
  const recording = await editor.schedule(({ stores }) => stores.recording, EXPENDABLE);
  const { clock } = editor.work.getState();
  const problem = spanProblem(format, span, clipTime(recording.end, clock));
  if (problem) throw new Error(problem);
  const { noun, stride } = CLIP_FORMATS[format];
  const length = frameCount(format, span);
  const steps = Array.from({ length }, (_, frame) =>
    clock.stepAt((span.from + frame * stride) / STEPS_PER_SECOND),
  );
  const onApproach = (share: number): void =>
    onProgress({ label: `Going to ${secondsText(span.from)}`, share });

  const encoder = await startEncoder();
  try {
    let done = 0;
    for await (const replay of replayAt(port, { recording, steps, selected, onApproach }, signal)) {
      paint(replay);
      await encoder.addFrame();
      if (encoder.bytes() > MOST_MEGABYTES * 1e6) {
        throw new Error(
          `The ${noun} passed the limit of ${MOST_MEGABYTES} MB after ${secondsText(done * stride)}. Choose a shorter span or a smaller size.`,
        );
      }
      onProgress({ label: `Frame ${++done} of ${length}`, share: done / length });
    }
    const file = await encoder.finish();
    signal.throwIfAborted();
    return file;
  } catch (error) {
    // The first failure is the one to report.
    await encoder.cancel?.().catch(() => undefined);
    throw error;
  }
}
