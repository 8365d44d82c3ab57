import { isSame } from '../../scene/model/same';
import type { WorldSettings } from '../../scene/model/types';
import { engineFields } from './body-change';
import { engineFilter, restingArm } from './live-body';
import { platformMotion } from './platform';
import { liveBodies, liveBody, type World } from './world';

export function addEngineBody(world: World, slot: number): void {
  const { body, mass, inertia, centroid, motion } = world.bodies[slot]!;
  const filter = engineFilter(body, world.colliders[slot]!.filter);
  const platform = platformMotion(body) !== undefined;
  world.engine.addBody(
    slot,
    // Spread first, each would get a layout of its own in V8, and be slow to read.
    { centroid, mass, inertia, filter, platform, ...engineFields(body) },
    motion,
  );
}

/** Does nothing for a spring, which is ours, or for a joint that is gone or has nothing to move. */
export function addEngineJoint(world: World, id: string): void {
  const joint = world.draft.joints.get(id);
  if (!joint || joint.type === 'spring') return;
  const a = liveBody(world, joint.a)!;
  const b = liveBody(world, joint.b);
  if (a.body.static && (!b || b.body.static)) return;
  world.engine.addJoint(id, {
    ...joint,
    a: a.slot,
    b: b?.slot,
    anchorA: restingArm(a, joint.anchorA),
    anchorB: b ? restingArm(b, joint.anchorB) : joint.anchorB,
  });
  world.engineJoints.add(id);
}

export function removeEngineJoint(world: World, id: string): void {
  if (world.engineJoints.delete(id)) world.engine.removeJoint(id);
}

/** Engines fix their time step when they are made, so a change of substeps needs a new one too. */
export function syncEngineSettings(world: World, old: WorldSettings): void {
  const settings = world.draft.settings.world;
  if (settings === old) return;
  if (
    settings.engine === old.engine &&
    settings.substeps === old.substeps &&
    isSame(settings.matter, old.matter)
  ) {
    world.engine.setGravity(settings.gravity);
    world.engine.allowSleep?.(settings.sleep ?? false);
    return;
  }
  world.engine = world.surroundings.engines.get(settings.engine)!(settings);
  for (const { slot } of liveBodies(world)) addEngineBody(world, slot);
  for (const { id } of world.draft.joints.list()) addEngineJoint(world, id);
}
