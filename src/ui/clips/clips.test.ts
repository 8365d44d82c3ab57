import { expect, test, vi } from 'vitest';
import { seek, step } from '../../editor/actions/time';
import type { Editor } from '../../editor/editor';
import { currentStep, cutAt, openEditor } from '../../editor/testing/work';
import { inProcessPort } from '../../editor/worker/in-process-port';
import { viewBodyStates } from '../../scene/view/body-state';
import type { Encoder } from './encoder';
import { frameSize, MOST_MEGABYTES, usualSpan } from './plan';
import { type ClipJob, recordClip } from './record';

const bodiesOf = (editor: Editor) => viewBodyStates(editor.live.getState().view);

/** Starts a clip whose frames are the bodies' states. */
function record(editor: Editor, changes: Partial<ClipJob>, bytesPerFrame = 1) {
  const frames: unknown[] = [];
  const controller = new AbortController();
  const [cancel, closeWorker] = [vi.fn(async () => {}), vi.fn()];
  const encoder: Encoder = {
    addFrame: () => {},
    bytes: () => frames.length * bytesPerFrame,
    finish: () => ({ data: '', extension: 'gif', type: 'image/gif' }),
    cancel,
  };
  const job: ClipJob = {
    format: 'gif',
    span: { from: 0, to: 60 },
    port(...handlers) {
      const channel = inProcessPort(...handlers);
      closeWorker.mockImplementation(() => channel.close());
      return { send: (request) => channel.send(request), close: closeWorker };
    },
    paint: (replay) => frames.push(bodiesOf(replay)),
    startEncoder: async () => encoder,
    onProgress: () => {},
    ...changes,
  };
  const done = recordClip(editor, job, controller.signal);
  return { done, frames, controller, cancel, closeWorker };
}

test.each([
  ['video', Array.from({ length: 14 }, (_, at) => 10 + at)],
  ['gif', [10, 13, 16, 19, 22]],
] as const)('a %s shows exact steps, through a cut and past the end', async (format, steps) => {
  const editor = await openEditor();
  await step(editor, 15);
  await cutAt(editor, 0);
  await step(editor, 5);
  await seek(editor, 4);
  const before = [editor.work.getState(), editor.live.getState()];

  const { done, frames, closeWorker } = record(editor, { format, span: { from: 10, to: 24 } });
  await done;
  expect(closeWorker).toHaveBeenCalled();
  expect([editor.work.getState(), editor.live.getState()]).toEqual(before);
  expect(currentStep(editor)).toBe(4);

  const expected = [];
  for (const at of steps) expected.push(await seek(editor, at).then(() => bodiesOf(editor)));
  expect(frames).toEqual(expected);
  expect([expected[0]!.length, expected.at(-1)!.length]).toEqual([2, 3]);
});

test('Cancel stops at that frame, and lets the worker and the encoder go', async () => {
  const clip = record(await openEditor(), {
    onProgress: ({ label }) => label === 'Frame 3 of 20' && clip.controller.abort(),
  });
  await expect(clip.done).rejects.toThrow('closed');
  expect(clip.frames).toHaveLength(3);
  expect(clip.cancel).toHaveBeenCalled();
  expect(clip.closeWorker).toHaveBeenCalled();
});

test('a file that outgrows the limit is given up at once', async () => {
  const clip = record(await openEditor(), {}, (MOST_MEGABYTES * 1e6) / 4);
  await expect(clip.done).rejects.toThrow('The GIF passed the limit of 100 MB after 0.2 s.');
  expect(clip.frames).toHaveLength(5);
  expect(clip.closeWorker).toHaveBeenCalled();
});

test.each([
  ['gif', 0, 1801, 'A GIF can be at most 30 s long, and this span is 30.02 s.'],
  ['video', 0, 6e9, 'A video can be at most 120 s long'],
  ['video', 0, 0, 'A clip must end after it starts.'],
  ['video', 1, 60, 'A clip must start within the timeline, which ends at 0 s.'],
] as const)(
  'a %s from step %d to %d is refused before any work',
  async (format, from, to, text) => {
    const startEncoder = vi.fn();
    const { done } = record(await openEditor(), { format, span: { from, to }, startEncoder });
    await expect(done).rejects.toThrow(text);
    expect(startEncoder).not.toHaveBeenCalled();
  },
);

test('the span that is offered holds the cursor, and suits either format', () => {
  expect(usualSpan(0, 0)).toEqual({ from: 0, to: 300 });
  expect(usualSpan(30, 600)).toEqual({ from: 0, to: 600 });
  expect(usualSpan(5000, 9000)).toEqual({ from: 3200, to: 5000 });
});

test('a frame has the shape of the canvas, in even px', () => {
  expect(frameSize('video', 'medium', { width: 777, height: 399 })).toEqual({
    width: 1280,
    height: 658,
  });
  expect(frameSize('gif', 'small', { width: 390, height: 601 })).toEqual({
    width: 312,
    height: 480,
  });
});
