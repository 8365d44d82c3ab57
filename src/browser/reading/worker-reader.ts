import type { Format, Input, Result, Watch } from '../../editor/reading/formats';
import { isFailedImport, LOAD_FAILURE } from '../load-failure';
import type { Reply, Request } from './protocol';

/** Kept from the last reading, since code is read again at each key that is typed. */
let idle: Worker | undefined;

function takeWorker(): Worker {
  const worker = idle ?? new Worker(new URL('./entry.ts', import.meta.url), { type: 'module' });
  idle = undefined;
  return worker;
}

function keepWorker(worker: Worker): void {
  idle?.terminate();
  idle = worker;
}

/** Each reading has a worker to itself, so an abort can end it at once. */
export function workerReader<F extends Format>(
  format: F,
  input: Input<F>,
  { onProgress, signal }: Watch,
): Promise<Result<F>> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const worker = takeWorker();
    function leave(isSound: boolean): void {
      signal?.removeEventListener('abort', abort);
      worker.onmessage = worker.onerror = null;
      if (isSound) keepWorker(worker);
      else worker.terminate();
    }
    function abort(): void {
      leave(false);
      reject(signal?.reason);
    }
    signal?.addEventListener('abort', abort);
    worker.onmessage = ({ data }: MessageEvent<Reply<Result<F>>>) => {
      if ('share' in data) return onProgress?.(data.share);
      if ('result' in data) {
        leave(true);
        return resolve(data.result);
      }
      const error = new Error(data.error);
      // A worker never tries a failed import again.
      leave(!isFailedImport(error));
      reject(error);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      leave(false);
      reject(new Error(event.message || LOAD_FAILURE));
    };
    worker.postMessage({ format, input } satisfies Request<F>);
  });
}
