import type { Parts } from '../arranging/parts';
import { isSame } from '../model/same';
import type { AttachedSensor } from '../model/types';
import type { Edit } from './commands';

/** `latest`, with the fields in which `wanted` differs from `shown`. */
function merged<T extends object>(shown: T, wanted: T, latest: T): T {
  const keys = Object.keys({ ...shown, ...wanted }) as (keyof T)[];
  const changed = keys.filter((key) => !isSame(shown[key], wanted[key]));
  return { ...latest, ...Object.fromEntries(changed.map((key) => [key, wanted[key]])) };
}

type Sensors = readonly AttachedSensor[];

function mergedSensors(shown: Sensors, wanted: Sensors, latest: Sensors): Sensors {
  const find = (list: Sensors, { id }: AttachedSensor): AttachedSensor | undefined =>
    list.find((sensor) => sensor.id === id);
  const kept = wanted.flatMap((sensor) => {
    const [old, now] = [find(shown, sensor), find(latest, sensor)];
    return old ? (now ? merged(old, sensor, now) : []) : sensor;
  });
  return [...kept, ...latest.filter((sensor) => !find(shown, sensor) && !find(wanted, sensor))];
}

/**
 * A patch replaces an emitter's body, or a list of sensors, whole. Built on what was `shown` in the
 * past, it would take back whatever later edits changed in them.
 */
export function keepingLaterFields(edit: Edit, shown: Parts, latest: Parts): Edit {
  if (edit.type === 'updateBody' && edit.patch.sensors) {
    const [old, now] = [shown, latest].map(({ bodies }) => bodies.find(({ id }) => id === edit.id));
    if (!old || !now) return edit;
    const sensors = mergedSensors(old.sensors, edit.patch.sensors, now.sensors);
    return { ...edit, patch: { ...edit.patch, sensors } };
  }
  if (edit.type !== 'updateEmitter' || !edit.patch.body) return edit;
  const [old, now] = [shown, latest].map((all) => all.emitters.find(({ id }) => id === edit.id));
  if (!old || !now) return edit;
  const sensors = mergedSensors(old.body.sensors, edit.patch.body.sensors, now.body.sensors);
  const body = { ...merged(old.body, edit.patch.body, now.body), sensors };
  return { ...edit, patch: { ...edit.patch, body } };
}
