import { inProcessReader } from '../../editor/reading/in-process-reader';
import type { Reply, Request } from './protocol';

/** A bar shows nothing finer, and each message costs the page a render. */
const LEAST_ADVANCE = 0.02;

function reply(message: Reply<unknown>): void {
  self.postMessage(message);
}

// The readers' files import this one. A browser that then runs it a second time must not answer twice.
self.onmessage ??= ({ data: { format, input } }: MessageEvent<Request>): void => {
  let told = 0;
  function onProgress(share: number): void {
    if (share >= told + LEAST_ADVANCE) reply({ share: (told = share) });
  }
  inProcessReader(format, input, { onProgress })
    .then((result) => reply({ result }))
    .catch((error: Error) => reply({ error: error.message }));
};
