import type { Port } from '../editor/worker/client';
import type { Message } from '../sim/worker/protocol';

export const workerPort: Port = (onMessage, onError) => {
  const worker = new Worker(new URL('../sim/worker/entry.ts', import.meta.url), {
    type: 'module',
  });
  worker.addEventListener('message', (event: MessageEvent<Message>) => onMessage(event.data));
  worker.addEventListener('messageerror', () => onError('A message from it could not be read.'));
  worker.addEventListener('error', (event) => {
    event.preventDefault();
    onError(event.message || 'Its script could not be loaded. Check the connection.');
  });
  return { send: (request) => worker.postMessage(request), close: () => worker.terminate() };
};
