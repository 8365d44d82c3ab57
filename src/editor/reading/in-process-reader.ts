import type { Format, Input, Reader, Result, Watch } from './formats';

type Readers = {
  readonly [F in Format]: (input: Input<F>, onProgress: Watch['onProgress']) => Promise<Result<F>>;
};

const READERS: Readers = {
  async svg({ text, fit }, onProgress) {
    return (await import('../../formats/svg/shapes')).svgShapes(text, fit, onProgress);
  },
  async code({ text, options }) {
    return (await import('../../code/read/read')).readFilters(text, options);
  },
  async tape({ text }, onProgress) {
    return (await import('../../formats/tape/file')).tapeFile(text, onProgress);
  },
  async sources({ files, options }, onProgress) {
    return (await import('../../code/read/read')).readSources(files, options, onProgress);
  },
};

/** It cannot be stopped half way, so an abort only withholds the result. */
export const inProcessReader: Reader = async (format, input, { onProgress, signal }) => {
  const result = await READERS[format](input, onProgress);
  signal?.throwIfAborted();
  return result;
};
