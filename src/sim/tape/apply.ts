import type { Party } from '../../contacts/types';
import { filtersAfter } from '../../scene/tape/changed-bits';
import type { TapeFilters } from '../../scene/tape/filters';
import { filteredBody } from '../../scene/tape/scenes';
import { TAPE_MOTION, type TapeBody, type TapeHit, type TapeStep } from '../../scene/tape/types';
import { createCollider } from '../world/collider';
import { createLiveBody } from '../world/live-body';
import { logEvent, type World } from '../world/world';

// The tape says what happened, so none of this goes through edits, which would check it against a
// scene's limits and decide for themselves which contacts end.

/** Matter turns a body about its position, wherever the shape's centroid lies. */
const ORIGIN = [0, 0] as const;
/** No pose is that of a placing, so each is read from the motion. */
const NOWHERE = { position: ORIGIN, angle: NaN, centre: ORIGIN, time: 0 };

function markSensor(world: World, slot: number, sensor: boolean): void {
  world.sensors = sensor ? [...world.sensors, slot] : world.sensors.filter((one) => one !== slot);
}

function putBody(world: World, one: TapeBody, filters: TapeFilters): void {
  const { slot } = one;
  const own = filters.of(one);
  const filter = one.changed ? { ...own, ...one.changed } : own;
  const body = filteredBody(one, filter);
  const old = world.bodies[slot];
  const made = createLiveBody(slot, body, 0);
  const live = { ...made, centroid: ORIGIN, placed: NOWHERE, motion: old?.motion ?? made.motion };
  if (body.sensor !== (old?.body.sensor ?? false)) markSensor(world, slot, body.sensor);
  world.bodies[slot] = live;
  world.colliders[slot] = createCollider(slot, live, filter);
  world.slots.set(body.id, slot);
  world.draft.setBody(body.id, body);
}

function removeBody(world: World, slot: number): void {
  const { id, sensor } = world.bodies[slot]!.body;
  if (sensor) markSensor(world, slot, false);
  world.bodies[slot] = world.colliders[slot] = undefined;
  world.slots.delete(id);
  world.draft.setBody(id, undefined);
}

function moveBodies({ bodies, colliders }: World, motions: Float64Array): void {
  for (let at = 0; at < motions.length; at += TAPE_MOTION.stride) {
    const slot = motions[at + TAPE_MOTION.slot]!;
    const { body, motion } = bodies[slot]!;
    motion.x = motions[at + TAPE_MOTION.x]!;
    motion.y = motions[at + TAPE_MOTION.y]!;
    motion.angle = motions[at + TAPE_MOTION.angle]!;
    motion.vx = motions[at + TAPE_MOTION.vx]!;
    motion.vy = motions[at + TAPE_MOTION.vy]!;
    motion.spin = motions[at + TAPE_MOTION.spin]!;
    // A static collider's bounds are kept for as long as it lives.
    if (body.static) colliders[slot] = { ...colliders[slot]! };
  }
}

function startContact(world: World, { a, b, point, normal, speed, sensor }: TapeHit): void {
  const { contacts, colliders, bodies, step } = world;
  const partyOf = (slot: number): Party => {
    const { party } = colliders[slot]!;
    return sensor && bodies[slot]!.body.sensors.length > 0 ? { ...party, sensor } : party;
  };
  if (contacts.has(a, b)) logEvent(world, { ...contacts.separate(a, b, step), reason: 'changed' });
  logEvent(world, contacts.start(a, b, partyOf(a), partyOf(b), step, { point, normal, speed }));
}

/** Does to the world what the game did in one update. `world.step` is that update's already. */
export function applyTapeStep(world: World, taken: TapeStep, filters: TapeFilters): void {
  const { contacts, draft, step } = world;
  for (const one of taken.atHit ?? []) putBody(world, one, filters);
  for (const hit of taken.hits ?? []) startContact(world, hit);
  for (const one of taken.bodies ?? []) putBody(world, one, filters);
  for (const { a, b, reason } of taken.partings ?? [])
    logEvent(world, { ...contacts.separate(a, b, step), reason });
  for (const id of taken.goneJoints ?? []) draft.setJoint(id, undefined);
  for (const slot of taken.goneBodies ?? []) removeBody(world, slot);
  for (const joint of taken.joints ?? []) draft.setJoint(joint.id, joint);
  moveBodies(world, taken.motions);

  const { settings } = draft;
  const after = filtersAfter(settings.filters, taken, filters);
  if (settings.filters === after && !taken.gravity) return;
  const { gravity = settings.world.gravity } = taken;
  draft.settings = { ...settings, filters: after, world: { ...settings.world, gravity } };
}
