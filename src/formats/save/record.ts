import * as z from 'zod/mini';
import { fieldOf } from '../../scene/schema/fields';
import { read, refusalFor } from '../../scene/schema/read';
import { newerVersionError } from '../../scene/schema/version';

export const SAVE_VERSION = 1;

/** The last that a Date can hold. */
const LATEST_DATE = 8.64e15;

/** A timeline that was too long to replay when its save was opened. Its fields are the save's. */
const earlierSchema = z.object({
  step: z.int().check(z.nonnegative()),
  end: z.number(),
  start: z.string(),
  run: z.string(),
});

const recordSchema = z.object({
  version: z.literal(SAVE_VERSION),
  /** New with each change to the work, so that a tab can tell when another has made one. */
  stamp: z.string(),
  /** ms since 1970 */
  savedAt: z.number().check(z.gte(0), z.lte(LATEST_DATE)),
  /** A `sample` is an untouched example, kept only for a reload. `opened` is untouched too. */
  status: z.enum(['sample', 'opened', 'edited']),
  /** Overrides the one in `start`, so that renaming need not read the scene. */
  title: z.string(),
  bodyCount: z.number(),
  step: z.int().check(z.nonnegative()),
  end: z.number(),
  playing: z.boolean(),
  /** Of the simulation that reached `step`. */
  revision: z.number(),
  // The rest is JSON text, which is quick to store, to list and to compare.
  start: z.string(),
  run: z.string(),
  /** The scene as it stood at `step`. Absent at step 0. */
  moment: z.optional(z.string()),
  /** Oldest first. */
  earlier: z.optional(z.readonly(z.array(earlierSchema))),
});

export type EarlierTimeline = Readonly<z.output<typeof earlierSchema>>;

/** One piece of work, as the browser keeps it. */
export type SaveRecord = Readonly<z.output<typeof recordSchema>>;

/** Whether it was meant as one, whatever state it is in. */
export function isSaveRecord(value: unknown): boolean {
  return fieldOf(value, 'stamp') !== undefined && fieldOf(value, 'start') !== undefined;
}

/** Checks the envelope only. `resumeSave` reads what is in it. */
export function readSaveRecord(stored: unknown): SaveRecord {
  const version = fieldOf(stored, 'version');
  if (typeof version === 'number' && version > SAVE_VERSION) {
    throw newerVersionError('save', version, SAVE_VERSION);
  }
  return read(recordSchema, stored, refusalFor('save', stored));
}
