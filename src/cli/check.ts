import { readSources } from '../code/read/read';
import type { Note, SourceFile } from '../code/types';
import { checkExpectations } from './expectations';
import type { ExpectationsFile } from './expectations-file';
import { lintReading } from './lint';

/** These explain the filters that the app shows, and a check shows none. */
const ABOUT_THE_LISTING = ['converted-filter', 'several-outcomes'];

export interface Checked {
  readonly findings: readonly Note[];
  /** How many distinct filters there are. */
  readonly filters: number;
}

export function checkSources(files: readonly SourceFile[], expected?: ExpectationsFile): Checked {
  const reading = readSources(files);
  const filters = reading.grouped.length;
  const read = reading.notes.filter(({ rule }) => !ABOUT_THE_LISTING.includes(rule));
  if (filters === 0) return { findings: read, filters };
  const { notes, pins } = expected ? checkExpectations(reading, expected) : { notes: [], pins: [] };
  return { findings: [...read, ...lintReading(reading, pins), ...notes], filters };
}
