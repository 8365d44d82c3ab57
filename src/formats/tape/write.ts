import type { Tape, TapeStep } from '../../scene/tape/types';
import { checksum } from './checksum';
import { TAPE_FORMAT, TAPE_VERSION } from './kind';
import { HIT_LAYOUT, MOTION_LAYOUT, pack } from './packing';

/** In ASCII, so that its length is its size, and no choice of encoding can harm it. */
function json(value: unknown): string {
  return JSON.stringify(value).replace(
    /[\x7f-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** The bytes that a part of a step takes in a file, with its comma. */
function writtenBytes(value: unknown): number {
  return json(value).length + 1;
}

/** At least as many bytes as the step takes in a file. It is quick, because it packs nothing. */
export function stepBytes(step: TapeStep): number {
  const { atHit, bodies, joints, goneJoints, goneBodies, warnings } = step;
  const spelt = [atHit, bodies, joints, goneJoints, goneBodies, warnings].filter(Boolean);
  return (
    250 +
    (spelt.length && writtenBytes(spelt)) +
    (step.motions.length / MOTION_LAYOUT.length) * 51 +
    (step.hits?.length ?? 0) * 39 +
    (step.partings?.length ?? 0) * 43
  );
}

function writtenStep({ hits, motions, ...rest }: TapeStep): object {
  const rows = hits?.flatMap(({ a, b, point, normal, speed }) => [
    a,
    b,
    ...point,
    ...normal,
    speed,
  ]);
  const sensed = hits?.flatMap(({ sensor }, row) => (sensor ? row : []));
  return {
    ...rest,
    hits: rows && pack(rows, HIT_LAYOUT),
    sensorHits: sensed?.length ? sensed : undefined,
    motions: pack(motions, MOTION_LAYOUT),
  };
}

/** JSON, with a line for each step. */
export function writeTape({ steps, ...rest }: Tape): string {
  const head = { format: TAPE_FORMAT, version: TAPE_VERSION, ...rest };
  const written = steps.map(writtenStep);
  const opening = json({ ...head, checksum: checksum({ ...head, steps: written }) }).slice(0, -1);
  return `${opening},"steps":[\n${written.map(json).join(',\n')}\n]}\n`;
}
