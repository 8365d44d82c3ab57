import type { EndReason } from '../../contacts/types';
import { filtersByName } from '../../filters/change';
import type { Filter } from '../../filters/types';
import { isSame } from '../../scene/model/same';
import { stableSprings } from '../../scene/model/springs';
import type { Body, Settings } from '../../scene/model/types';
import { STEPS_PER_SECOND } from '../../scene/model/units';
import { bodyMoved, changedLiveBody, needsRebuild } from './body-change';
import {
  addEngineBody,
  addEngineJoint,
  removeEngineJoint,
  syncEngineSettings,
} from './engine-sync';
import { createLiveBody, engineFilter, type LiveBody } from './live-body';
import { changedMachinery, type Reach } from './machinery';
import { collidersOf } from './rest';
import { settleContacts } from './settle';
import { relisted } from './slot-list';
import { createCollider } from './collider';
import { meetingOf, wakeForChange } from './wake';
import { liveBody, type World } from './world';

/** What has been changed in a world's draft. */
export interface Changes {
  /** The ids of those added, changed or removed. */
  readonly bodies: readonly string[];
  readonly joints: readonly string[];
  readonly emitters: readonly string[];
  /** As they were before. */
  readonly settings: Settings;
  /** Why the contacts of a removed body end. */
  readonly reason: EndReason;
}

interface BodyChange {
  readonly id: string;
  readonly old: LiveBody | undefined;
  readonly body: Body | undefined;
  readonly rebuild: boolean;
}

function slotFor(world: World, id: string): number {
  const slot = world.slots.get(id) ?? world.freeSlots.pop() ?? world.colliders.length;
  world.slots.set(id, slot);
  if (slot === world.colliders.length) {
    world.colliders.push(undefined);
    world.bodies.push(undefined);
  }
  return slot;
}

/** Takes away what a change leaves behind. Returns the slots, which its contacts still use. */
function vacate(world: World, { id, old, body, rebuild }: BodyChange): number[] {
  if (!old) return [];
  if (rebuild) world.engine.removeBody(old.slot);
  const leaving = old.body.sensors
    .map((sensor) => sensor.id)
    .filter((sensorId) => !body?.sensors.some((sensor) => sensor.id === sensorId));
  return (body ? leaving : [id, ...leaving]).map((colliderId) => {
    const slot = world.slots.get(colliderId)!;
    world.slots.delete(colliderId);
    world.colliders[slot] = world.bodies[slot] = undefined;
    return slot;
  });
}

function occupy(
  world: World,
  { id, old, body, rebuild }: BodyChange,
  filters: ReadonlyMap<string, Filter>,
  moved: Set<number>,
): void {
  if (!body) return;
  const slot = slotFor(world, id);
  const time = world.step / STEPS_PER_SECOND;
  const live = old ? changedLiveBody(old, body, time) : createLiveBody(slot, body, time);
  const filter = filters.get(body.filter)!;
  const oldFilter = old && engineFilter(old.body, world.colliders[slot]!.filter);
  world.bodies[slot] = live;
  world.colliders[slot] = createCollider(slot, live, filter);
  if (old && bodyMoved(old.body, body)) moved.add(slot);

  for (const sensor of body.sensors) {
    const sensorSlot = slotFor(world, sensor.id);
    world.colliders[sensorSlot] = createCollider(
      sensorSlot,
      live,
      filters.get(sensor.filter)!,
      sensor,
    );
    moved.add(sensorSlot);
  }

  const bits = engineFilter(body, filter);
  if (rebuild) addEngineBody(world, slot);
  else if ((['category', 'mask', 'group'] as const).some((key) => bits[key] !== oldFilter![key])) {
    world.engine.setFilter(slot, bits);
  }
}

/** The bodies that use, or carry a sensor that uses, a filter which is not as it was. */
function refilteredBodies(world: World, filters: ReadonlyMap<string, Filter>): string[] {
  return world.colliders.flatMap((collider) =>
    collider && filters.get(collider.filter.name) !== collider.filter ? [collider.party.owner] : [],
  );
}

/** Whether more than its looks are new. Ask before the colliders follow the change. */
function isStirred(
  world: World,
  { old, body, rebuild }: BodyChange,
  filters: ReadonlyMap<string, Filter>,
): boolean {
  if (!old || !body || rebuild) return body !== undefined;
  const had = new Map(collidersOf(world, [old.slot]).map(({ filter }) => [filter.name, filter]));
  return !isSame(meetingOf(old.body, had), meetingOf(body, filters));
}

function syncClock({ draft, clocks, step }: World, emitterId: string): void {
  if (!draft.emitters.has(emitterId)) clocks.delete(emitterId);
  else if (!clocks.has(emitterId)) clocks.set(emitterId, { added: step, next: 1 });
}

/** Of these bodies, where they exist, and of the sensors that they carry. */
function colliderSlots({ draft, slots }: World, bodyIds: Iterable<string>): number[] {
  const found: number[] = [];
  for (const id of bodyIds) {
    const body = draft.bodies.get(id);
    if (!body) continue;
    found.push(slots.get(id)!);
    for (const sensor of body.sensors) found.push(slots.get(sensor.id)!);
  }
  return found;
}

/**
 * Makes the engine, the contacts and all else agree with the draft, as if it had been so made. It
 * visits only what has changed, since each of a thousand emitters may call it in one step.
 */
export function reconcile(world: World, changes: Changes): void {
  const { draft } = world;
  const filters = filtersByName(draft.settings.filters);
  const refiltered =
    draft.settings.filters === changes.settings.filters ? [] : refilteredBodies(world, filters);
  const ids = [...new Set([...changes.bodies, ...refiltered])];
  const bodies = ids.map((id): BodyChange => {
    const [old, body] = [liveBody(world, id), draft.bodies.get(id)];
    return { id, old, body, rebuild: !old || !body || needsRebuild(old.body, body) };
  });
  const joints = new Set([
    ...changes.joints,
    ...bodies.flatMap(({ id, rebuild }) => (rebuild ? draft.jointIdsOf(id) : [])),
  ]);

  const stirred = world.engine.sleep ? bodies.filter((one) => isStirred(world, one, filters)) : [];
  const before = world.machinery;

  const moved = new Set<number>();
  for (const id of joints) removeEngineJoint(world, id);
  const vacated = bodies.flatMap((change) => vacate(world, change));
  for (const change of bodies) occupy(world, change, filters, moved);
  for (const id of joints) addEngineJoint(world, id);
  syncEngineSettings(world, changes.settings.world);

  // A new joint may part its two bodies. Their contact is among those of either.
  const jointEnds = changes.joints.flatMap((id) => draft.joints.get(id)?.a ?? []);
  const slots = [...vacated, ...colliderSlots(world, new Set([...ids, ...jointEnds]))];
  const reach: Reach = {
    slots,
    moved,
    joints:
      joints.size > 0 ||
      draft.settings.world !== changes.settings.world ||
      ids.some((id) => draft.jointIdsOf(id).length > 0),
  };
  world.machinery = changedMachinery(world, reach);
  settleContacts(world, reach, changes.reason);
  for (const slot of vacated) world.freeSlots.push(slot);

  const { substeps } = draft.settings.world;
  if (reach.joints)
    world.springs = stableSprings(draft.joints.list(), (id) => draft.bodies.get(id), substeps);
  world.sensors = relisted(world.sensors, slots, (slot) => !!world.colliders[slot]?.party.sensor);
  world.index?.loosen([...vacated, ...ids.flatMap((id) => world.slots.get(id) ?? [])]);
  wakeForChange(
    world,
    stirred.map(({ id }) => world.slots.get(id)!),
    before,
  );
  if (world.grab && !draft.bodies.has(world.grab.id)) world.grab = null;
  for (const id of changes.emitters) syncClock(world, id);
}
