import { matterDrawing, ourDrawing } from './subjects/drawing';
import { memoryAfter } from './subjects/memory';
import { recorderMemory } from './subjects/recorder';
import type { Subject } from './subjects/subject';
import type { WorkerSubjectName } from './worker';

/** These need a canvas, or the heap's size, which a worker is not told. */
const SUBJECTS = {
  ourDrawing: () => ourDrawing(2000),
  matterDrawing: () => matterDrawing(2000),
  memory: () => memoryAfter(30_000),
  recorderMemory: () => recorderMemory(),
} satisfies Record<string, () => Subject | Promise<Subject>>;

export type SubjectName = keyof typeof SUBJECTS | WorkerSubjectName;

declare global {
  interface Window {
    sample: Promise<Subject>;
  }
}

async function inWorker(name: string): Promise<Subject> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const ask = (): Promise<number> =>
    new Promise((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<number>) => resolve(data);
      worker.onerror = ({ message }) => reject(new Error(message));
      worker.postMessage(name);
    });
  await ask();
  return ask;
}

// One subject to a page, so that none warms, deoptimises or litters for another.
const name = location.hash.slice(1);
window.sample = Promise.resolve().then(
  name in SUBJECTS ? SUBJECTS[name as keyof typeof SUBJECTS] : () => inWorker(name),
);
