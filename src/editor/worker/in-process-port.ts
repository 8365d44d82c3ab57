import { Host } from '../../sim/worker/host';
import type { Port } from './client';

/** For Node: runs the worker's code in this thread, with messages copied as a real worker's are. */
export const inProcessPort: Port = (onMessage) => {
  // Each answer comes in a task of its own, so that a long run of steps lets timers in.
  const host = new Host((message) => setImmediate(onMessage, structuredClone(message)));
  return { send: (request) => host.receive(structuredClone(request)), close: () => host.stop() };
};
