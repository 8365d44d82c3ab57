import * as z from 'zod/mini';
import { integer, record } from '../../scene/schema/fields';
import { read } from '../../scene/schema/read';
import { checkCategories } from '../../scene/schema/references';
import { refusalFor } from '../../scene/schema/refuse';
import { isRecord } from '../../scene/schema/unchecked';
import { newerVersionError } from '../../scene/schema/version';
import { countText, tooManyText } from '../../scene/schema/wording';
import { TAPE_LIMITS } from '../../scene/tape/limits';
import type { Tape, TapeHit } from '../../scene/tape/types';
import { readJson } from '../file/json';
import { bareJson } from '../file/pasted';
import { tooLargeError } from '../size';
import { checksum } from './checksum';
import { isTapeText, TAPE_FORMAT, TAPE_VERSION } from './kind';
import { HIT_LAYOUT, MOTION_LAYOUT, unpack, type Layout } from './packing';
import { headFields, MOST_STEPS, unreadStepsSchema } from './schema';
import { StepReader } from './step-reader';

const fileSchema = record({
  format: z.literal(TAPE_FORMAT),
  version: z.literal(TAPE_VERSION),
  ...headFields,
  checksum: integer(0),
  steps: unreadStepsSchema,
});

function hitsOf(numbers: Float64Array, sensorRows: ReadonlySet<unknown>): TapeHit[] {
  return Array.from({ length: numbers.length / HIT_LAYOUT.length }, (_, row) => {
    const at = (field: number): number => numbers[row * HIT_LAYOUT.length + field]!;
    return {
      a: at(0),
      b: at(1),
      point: [at(2), at(3)],
      normal: [at(4), at(5)],
      speed: at(6),
      ...(sensorRows.has(row) && { sensor: true }),
    };
  });
}

function unpacked(step: unknown, index: number): unknown {
  if (!isRecord(step)) return step;
  const refuse = refusalFor(`step ${countText(index)}`, step);
  const rows = (field: string, layout: Layout): Float64Array => {
    const text = step[field];
    const numbers = typeof text === 'string' ? unpack(text, layout) : null;
    return numbers ?? refuse([field], text === undefined ? 'is missing' : 'cannot be unpacked');
  };
  const { sensorHits = [], ...rest } = step;
  const sensorRows = Array.isArray(sensorHits)
    ? new Set(sensorHits)
    : refuse(['sensorHits'], 'must be a list');
  const hits = step.hits === undefined ? undefined : hitsOf(rows('hits', HIT_LAYOUT), sensorRows);
  return { ...rest, hits, motions: rows('motions', MOTION_LAYOUT) };
}

function parseTape(text: string, onProgress?: (share: number) => void): Tape {
  const document = readJson(bareJson(text), (fields, index) => {
    if (fields.length > 1 || index < MOST_STEPS) return;
    throw new Error(tooManyText(index + 1, 'steps', MOST_STEPS));
  });
  const refuse = refusalFor('recording', document);
  const { title, categories, world, ...file } = read(fileSchema, document, refuse);
  checkCategories(categories, refuse);
  const reader = new StepReader();
  const steps = file.steps.map((one, at) => {
    onProgress?.(at / file.steps.length);
    return reader.read(unpacked(one, at));
  });
  if (checksum({ ...(document as object), checksum: undefined }) !== file.checksum) {
    throw new Error('its checksum is wrong, so it was changed after it was recorded');
  }
  return { title, categories, world, steps };
}

/** Checks everything, and throws an error that names the cause. */
export function readTape(text: string, onProgress?: (share: number) => void): Tape {
  if (text.length > TAPE_LIMITS.fileBytes)
    throw tooLargeError('This recording', TAPE_LIMITS.fileBytes);
  if (!isTapeText(text)) throw new Error('This is not a Bitslice recording.');
  // Found in the text, because a newer file need not be one JSON value. No step has this field.
  const version = Number(/"version"\s*:\s*(\d+)/.exec(text)?.[1]);
  if (version > TAPE_VERSION) throw newerVersionError('recording', version, TAPE_VERSION);
  try {
    return parseTape(text, onProgress);
  } catch (cause) {
    throw new Error(`This recording is damaged: ${(cause as Error).message}`, { cause });
  }
}
