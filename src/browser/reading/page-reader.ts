import type { Reader } from '../../editor/reading/formats';

/** Reads in a worker. None of that is fetched until there is something to read. */
export const pageReader: Reader = async (format, input, watch) =>
  (await import('./worker-reader')).workerReader(format, input, watch);
