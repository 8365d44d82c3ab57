import { boundsGrow } from '../../geometry/bounds';
import { BoundsTree } from '../../geometry/bounds-tree';
import type { Filter } from '../../filters/types';
import { shapeBounds } from '../../geometry/shape';
import { isField } from '../../scene/model/forces';
import { isSame } from '../../scene/model/same';
import type { Body } from '../../scene/model/types';
import { colliderPose } from './collider';
import type { Machinery } from './machinery';
import { collidersOf } from './rest';
import type { World } from './world';

// What a change to the scene wakes, beyond what the engine sees to.

/** px. More than the gap across which bodies count as touching. */
const MARGIN = 1;

/** All that says what a body meets, apart from its place and shape. */
export function meetingOf(body: Body, filters: ReadonlyMap<string, Filter>): unknown {
  const bits = (name: string): number[] => {
    const { category, mask, group } = filters.get(name)!;
    return [category, mask, group];
  };
  const sensors = body.sensors.map((sensor) => [sensor, bits(sensor.filter)]);
  return [bits(body.filter), body.sensor, body.oneWay, sensors];
}

/** An engine wakes nothing for a static body, which never moves into it. */
function wakeAround(world: World, staticSlots: readonly number[]): void {
  const { bodies, engine, machinery } = world;
  const places = collidersOf(world, staticSlots).map((collider) => {
    const pose = colliderPose(collider, bodies[collider.carrier]!);
    return boundsGrow(shapeBounds(collider.shape, pose), MARGIN);
  });
  const tree = new BoundsTree(places);
  for (const { carrier, reach } of collidersOf(world, machinery.movers)) {
    const { x, y } = bodies[carrier]!.motion;
    const box = { minX: x - reach, minY: y - reach, maxX: x + reach, maxY: y + reach };
    tree.forEachOverlapping(box, () => engine.sleep!.wake(carrier));
  }
}

/** `changed` holds the slots of the bodies that are new, or may move or meet things in a new way. */
export function wakeForChange(world: World, changed: readonly number[], before: Machinery): void {
  const { bodies, draft, engine, machinery } = world;
  const { sleep } = engine;
  if (!sleep) return;
  const hasField = (slot: number): boolean =>
    draft.forceIdsOf(bodies[slot]!.body.id).some((id) => isField(draft.forces.get(id)!));
  const fieldsChanged = !isSame(before.fields, machinery.fields) || changed.some(hasField);
  for (const slot of fieldsChanged ? machinery.movers : changed) sleep.wake(slot);
  const fixed = changed.filter((slot) => bodies[slot]!.body.static);
  if (fixed.length > 0 && !fieldsChanged) wakeAround(world, fixed);
}
