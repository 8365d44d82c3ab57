import type { Refuse } from './refuse';
import { fieldOf, isRecord, tidyNumber } from './unchecked';
import { valueText } from './wording';

export const SCENE_VERSION = 1;

export function newerVersionError(what: string, found: number, known: number): Error {
  return new Error(
    `This ${what} was made by a newer Bitslice: it is version ${found}, and this one reads up to version ${known}.`,
  );
}

/**
 * Brings a written scene up to the current version, before anything else is checked: a newer one
 * may have fields that are no mistake. Version 1 is the first, so no step is needed yet.
 */
export function migrateScene(input: unknown, refuse: Refuse): Record<string, unknown> {
  if (!isRecord(input)) {
    refuse([], `must be an object with "version" and "bodies", not ${valueText(input)}`);
  }
  const version = tidyNumber(fieldOf(input, 'version'));
  if (version === SCENE_VERSION) return input;
  if (typeof version === 'number' && version > SCENE_VERSION) {
    throw newerVersionError('scene', version, SCENE_VERSION);
  }
  return refuse(
    ['version'],
    version === undefined
      ? `is missing; a Bitslice scene starts with "version": ${SCENE_VERSION}`
      : `must be ${SCENE_VERSION}, not ${valueText(version)}`,
  );
}
