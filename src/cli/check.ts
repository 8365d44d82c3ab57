import { readSources } from '../code/read/read';
import type { Note, SourceFile } from '../code/types';
import { checkExpectations } from './expectations';
import type { ExpectationsFile } from './expectations-file';
import { lintReading } from './lint';

export interface Checked {
  readonly findings: readonly Note[];
  /** How many distinct filters there are. */
  readonly filters: number;
}

export function checkSources(files: readonly SourceFile[], expected?: ExpectationsFile): Checked {
  const reading = readSources(files);
  const filters = reading.grouped.length;
  // How Godot's bits are converted matters only to someone who looks at them in the app.
  const read = reading.notes.filter(({ rule }) => rule !== 'converted-filter');
  if (filters === 0) return { findings: read, filters };
  const { notes, pins } = expected ? checkExpectations(reading, expected) : { notes: [], pins: [] };
  return { findings: [...read, ...lintReading(reading, pins), ...notes], filters };
}
