import { type Refuse, refusalFor, refusalUnder } from '../../scene/schema/refuse';
import { fieldOf, isRecord } from '../../scene/schema/unchecked';
import { newerVersionError } from '../../scene/schema/version';
import { choicesText, valueText } from '../../scene/schema/wording';

export const SAVE_VERSION = 1;

/** The last that a Date can hold. */
const LATEST_DATE = 8.64e15;

const STATUSES = ['sample', 'opened', 'edited'] as const;

/** A timeline that was too long to replay when its save was opened. */
export type EarlierTimeline = Pick<SaveRecord, 'step' | 'end' | 'start' | 'run'>;

/** One piece of work, as the browser keeps it. */
export interface SaveRecord {
  readonly version: typeof SAVE_VERSION;
  /** New with each change to the work, so that a tab can tell when another has made one. */
  readonly stamp: string;
  /** ms since 1970 */
  readonly savedAt: number;
  /** A `sample` is an untouched example, kept only for a reload. `opened` is untouched too. */
  readonly status: (typeof STATUSES)[number];
  /** Overrides the one in `start`, so that renaming need not read the scene. */
  readonly title: string;
  readonly bodyCount: number;
  readonly step: number;
  readonly end: number;
  readonly playing: boolean;
  /** Of the simulation that reached `step`. */
  readonly revision: number;
  // The rest is JSON text, which is quick to store, to list and to compare.
  readonly start: string;
  readonly run: string;
  /** The scene as it stood at `step`. Absent at step 0. */
  readonly moment?: string;
  /** The id under which the file of a game's recording is stored. `start` then holds its settings. */
  readonly tape?: string;
  /** Oldest first. */
  readonly earlier?: readonly EarlierTimeline[];
}

// Saves are listed for the first picture, which has no room for zod.

type Check = readonly [expected: string, passes: (value: unknown) => boolean];

const TEXT: Check = ['text', (value) => typeof value === 'string'];
const NUMBER: Check = ['a number', Number.isFinite];
const STEP: Check = [
  'a whole number, 0 or more',
  (value) => Number.isSafeInteger(value) && Number(value) >= 0,
];

function optional([expected, passes]: Check): Check {
  return [expected, (value) => value === undefined || passes(value)];
}

const TIMELINE_CHECKS: Record<keyof EarlierTimeline, Check> = {
  step: STEP,
  end: NUMBER,
  start: TEXT,
  run: TEXT,
};

const RECORD_CHECKS: Record<keyof SaveRecord, Check> = {
  version: [String(SAVE_VERSION), (value) => value === SAVE_VERSION],
  stamp: TEXT,
  savedAt: ['a date', (value) => typeof value === 'number' && value >= 0 && value <= LATEST_DATE],
  status: [choicesText(STATUSES), (value) => STATUSES.some((status) => status === value)],
  title: TEXT,
  bodyCount: NUMBER,
  playing: ['true or false', (value) => typeof value === 'boolean'],
  revision: NUMBER,
  ...TIMELINE_CHECKS,
  moment: optional(TEXT),
  tape: optional(TEXT),
  earlier: optional(['a list', Array.isArray]),
};

/** A copy with only the fields that are checked. */
function readFields<T>(checks: Record<keyof T, Check>, input: unknown, refuse: Refuse): T {
  if (!isRecord(input)) return refuse([], `must be an object, not ${valueText(input)}`);
  const fields = Object.entries<Check>(checks).flatMap(([field, [expected, passes]]) => {
    const value = input[field];
    if (passes(value)) return value === undefined ? [] : [[field, value]];
    return refuse(
      [field],
      value === undefined ? 'is missing' : `must be ${expected}, not ${valueText(value)}`,
    );
  });
  return Object.fromEntries(fields) as T;
}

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
  const refuse = refusalFor('save', stored);
  const record = readFields<SaveRecord>(RECORD_CHECKS, stored, refuse);
  if (!record.earlier) return record;
  const earlier = Array.from(record.earlier, (timeline, at) =>
    readFields<EarlierTimeline>(TIMELINE_CHECKS, timeline, refusalUnder(refuse, 'earlier', at)),
  );
  return { ...record, earlier };
}
