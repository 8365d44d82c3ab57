import { LogCopy } from '../../src/contacts/log-copy';
import { planCut } from '../../src/scene/cutting/plan';
import { box, circle, FLOOR } from '../../src/sim/testing/shapes';
import { simulate } from '../../src/sim/testing/simulation';
import { FrameReader } from '../../src/sim/worker/frame-reader';
import { FrameWriter } from '../../src/sim/worker/frame-writer';
import type { Subject } from './subject';

declare const gc: () => void;

/** After a collection, and with the buffers of typed arrays. */
export function heapMegabytes(): number {
  gc();
  // V8 frees dead buffers in the background. A second collection waits until that is done.
  gc();
  return (
    (performance as unknown as { memory: { usedJSHeapSize: number } }).memory.usedJSHeapSize / 1e6
  );
}

const CUT_EVERY = 60;

const SCENE = {
  bodies: [
    FLOOR,
    ...[-200, 200].map((x) => ({
      id: `wall ${x}`,
      shape: box(100, 800),
      position: [x, -400],
      static: true,
    })),
  ],
  emitters: [box(30), circle(16)].map((shape, side) => ({
    id: `tap ${side}`,
    every: 8,
    limit: 20,
    body: { shape, position: [side * 100 - 60, -250], velocity: [40, 200], restitution: 0.4 },
  })),
};

/** Each sample runs so many more steps, and gives the heap in MB: the worker's share and the page's. */
export async function memoryAfter(steps: number): Promise<Subject> {
  const { session } = await simulate(SCENE);
  const [writer, reader, log] = [new FrameWriter(session), new FrameReader(), new LogCopy()];
  return async () => {
    for (let step = 1; step <= steps; step++) {
      session.advance();
      const frame = structuredClone(writer.write());
      const view = reader.read(frame);
      if (frame.log) log.apply(frame.log);
      if (step % CUT_EVERY === 0) await session.apply(planCut(view, [-160, -20], [160, -45]));
    }
    if (log.dropped === 0) throw new Error('The log is not full yet.');
    session.checkpoints.dropAfter(0);
    return heapMegabytes();
  };
}
