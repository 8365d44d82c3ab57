import { withSharedFilters } from '../../scene/tape/sharing';
import type { Tape } from '../../scene/tape/types';
import { checksum } from './checksum';
import { readTape } from './read';

export interface TapeFile {
  readonly tape: Tape;
  /** It goes by content, so that a file which is opened again takes no more storage. */
  readonly id: string;
}

/** All the work of opening a recording that grows with its size. */
export function tapeFile(text: string, onProgress?: (share: number) => void): TapeFile {
  const tape = withSharedFilters(readTape(text, onProgress));
  return { tape, id: `${text.length}-${checksum(text)}` };
}
