import type { Reading, ReadOptions } from '../../code/read/read';
import type { SourceFile } from '../../code/types';
import type { Fit, SvgShapes } from '../../formats/svg/shapes';
import type { TapeFile } from '../../formats/tape/file';

/** What each kind of reading takes and gives. Both are plain data, so they can cross to a worker. */
export interface Formats {
  svg: { input: { text: string; fit?: Fit }; result: SvgShapes };
  code: { input: { text: string; options?: ReadOptions }; result: Reading };
  tape: { input: { text: string }; result: TapeFile };
  sources: {
    input: { files: readonly SourceFile[]; options?: Pick<ReadOptions, 'numbering'> };
    result: Reading;
  };
}

export type Format = keyof Formats;
export type Input<F extends Format> = Formats[F]['input'];
export type Result<F extends Format> = Formats[F]['result'];

export interface Watch {
  /** Told how much is done, from 0 to 1, by the formats that can tell. */
  readonly onProgress?: (share: number) => void;
  /** An abort rejects the reading with the signal's reason. */
  readonly signal?: AbortSignal;
}

/** Where users' text is read: in a worker for a page, and in the same thread for Node. */
export type Reader = <F extends Format>(
  format: F,
  input: Input<F>,
  watch: Watch,
) => Promise<Result<F>>;
