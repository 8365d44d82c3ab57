import type { EngineField } from '../../engines/engine';
import { isSame } from '../../scene/model/same';
import type { Body, BodyTemplate } from '../../scene/model/types';
import { createLiveBody, type LiveBody } from './live-body';
import { positionOnNewPath } from './platform';

/**
 * What a change to a field needs of the engine, whose setters leave stale state behind.
 * - `copy`: its body is made again, and is handed the field as it is.
 * - `rebuild`: its body is made again, as the field sets its mass or its motion.
 * - `refilter`: at most new bits, which `engineFilter` gives.
 */
type Need<Field> = Field extends EngineField ? 'copy' : 'rebuild' | 'refilter' | 'nothing';

const BODY_FIELD_NEEDS: { readonly [Field in keyof BodyTemplate]-?: Need<Field> } = {
  label: 'nothing',
  shape: 'copy',
  position: 'rebuild',
  angle: 'rebuild',
  velocity: 'rebuild',
  angularVelocity: 'rebuild',
  static: 'copy',
  sensor: 'refilter',
  density: 'rebuild',
  friction: 'copy',
  restitution: 'copy',
  airDrag: 'copy',
  fixedRotation: 'copy',
  surfaceSpeed: 'copy',
  oneWay: 'nothing',
  motion: 'rebuild',
  matter: 'copy',
  filter: 'refilter',
  color: 'nothing',
  sensors: 'nothing',
};

const FIELDS = Object.keys(BODY_FIELD_NEEDS) as (keyof BodyTemplate)[];
const COPIED = FIELDS.filter((field) => BODY_FIELD_NEEDS[field] === 'copy');
const REBUILT = [...FIELDS.filter((field) => BODY_FIELD_NEEDS[field] === 'rebuild'), ...COPIED];

export function engineFields(body: Body): Pick<Body, EngineField> {
  const fields: Partial<Record<keyof BodyTemplate, unknown>> = {};
  for (const field of COPIED) fields[field] = body[field];
  return fields as Pick<Body, EngineField>;
}

/** Whether what it touches may be new. */
export function bodyMoved(old: Body, body: Body): boolean {
  return (['position', 'angle', 'shape', 'oneWay', 'motion'] as const).some(
    (key) => !isSame(old[key], body[key]),
  );
}

export function needsRebuild(old: Body, body: Body): boolean {
  return REBUILT.some((field) => !isSame(old[field], body[field]));
}

/** A platform with a new motion goes to where that has it by now, as it would after a restart. */
export function changedLiveBody(live: LiveBody, body: Body, time: number): LiveBody {
  const old = live.body;
  if (!needsRebuild(old, body)) return { ...live, body };
  const rerouted =
    old.static &&
    body.static &&
    !isSame(old.motion, body.motion) &&
    old.angle === body.angle &&
    isSame(old.position, body.position);
  const placed = rerouted ? { ...body, position: positionOnNewPath(old, body, time) } : body;
  return { ...createLiveBody(live.slot, placed, time), body };
}
