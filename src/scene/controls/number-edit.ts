import { shapeProperties } from '../../geometry/shape';
import { vecRotate } from '../../geometry/vec';
import { shapeWithSize } from '../arranging/reshape';
import { Refusal } from '../edits/refusal';
import { SCATTER_DEFAULTS } from '../model/defaults';
import { pushAnchor, type Target, templateTarget } from '../model/numbers';
import type { Body, BodyTemplate, Emitter, Pin } from '../model/types';
import type { Edit } from '../run/commands';

function withValue(whole: unknown, [key, ...rest]: readonly string[], value: number): unknown {
  if (key === undefined) return value;
  const part = withValue((whole as Record<string, unknown>)[key], rest, value);
  return Array.isArray(whole)
    ? whole.with(Number(key), part)
    : { ...(whole as object), [key]: part };
}

/** As in the inspector, a hoop keeps its proportions, and a limit takes the other along. */
function withFollowers(item: object, field: string, value: number): unknown {
  const { shape, limits } = item as Partial<Body & Pin>;
  if (field === 'shape.radius' && shape?.type === 'circle' && shape.innerRadius)
    return withValue(item, ['shape', 'innerRadius'], (shape.innerRadius * value) / shape.radius);
  if (field === 'limits.0') return withValue(item, ['limits', '1'], Math.max(value, limits![1]));
  if (field === 'limits.1') return withValue(item, ['limits', '0'], Math.min(value, limits![0]));
  return item;
}

/** rad. Half a turn, and what rounding adds to it. Past it an axis would read back as another angle. */
const WIDEST_AXIS = Math.PI + 1e-9;

function emitterPatch(target: Target, field: string, value: number): object {
  const { body, scatter = SCATTER_DEFAULTS } = target.item as Emitter;
  const [part, ...path] = field.split('.');
  if (part === 'body')
    return { body: { ...body, ...numberPatch(templateTarget(target), path.join('.'), value) } };
  if (part === 'scatter') return { scatter: withValue(scatter, path, value) };
  // Times are shown in seconds, and kept in whole steps.
  return { [field]: field === 'limit' ? value : Math.round(value) };
}

/** The fields of the target that change. A mass is set by the density. */
function numberPatch(target: Target, field: string, value: number): object {
  const { kind, item } = target;
  const { shape } = item as Body;
  const path = field.split('.');
  if (kind === 'emitter') return emitterPatch(target, field, value);
  if (field === 'mass') return { density: value / shapeProperties(shape).area };
  if (field === 'shape.width' || field === 'shape.height') {
    // A drawn shape would be mirrored.
    if (value <= 0) throw new Refusal('it must be more than 0');
    return { shape: shapeWithSize(shape, field === 'shape.width' ? 0 : 1, value) };
  }
  if (field === 'axis') {
    if (Math.abs(value) > WIDEST_AXIS) throw new Refusal('it must be within half a turn of 0');
    return { axis: vecRotate([1, 0], value) };
  }
  if (path[0] === 'anchor') return { anchor: withValue(pushAnchor(target), path.slice(1), value) };
  const changed = withValue(withFollowers(item, field, value), path, value) as never;
  return { [path[0]!]: changed[path[0]!] };
}

function patchEdit({ id, kind, item, holder }: Target, patch: object): Edit {
  if (kind === 'world')
    return { type: 'updateSettings', patch: { world: { ...item, ...patch } as never } };
  if (kind === 'body') return { type: 'updateBody', id, patch };
  if (kind === 'emitter') return { type: 'updateEmitter', id, patch };
  if (kind !== 'sensor') return { type: 'body' in item ? 'updateForce' : 'updateJoint', id, patch };
  const owner = holder!();
  const body = (owner.kind === 'emitter' ? templateTarget(owner) : owner).item as BodyTemplate;
  const sensors = body.sensors.map((one) => (one.id === id ? { ...one, ...patch } : one));
  return patchEdit(owner, owner.kind === 'emitter' ? { body: { ...body, sensors } } : { sensors });
}

/** Gives one of a target's numbers a value. */
export function numberEdit(target: Target, field: string, value: number): Edit {
  return patchEdit(target, numberPatch(target, field, value));
}
