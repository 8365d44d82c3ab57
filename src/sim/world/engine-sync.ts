import type { SolvedJoint } from '../../engines/engine';
import type { Joint, WorldSettings } from '../../scene/model/types';
import { engineFields } from './body-change';
import { engineFilter, restingArm } from './live-body';
import { liveBodies, liveBody, type World } from './world';

export function addEngineBody(world: World, slot: number): void {
  const { body, mass, inertia, centroid, motion } = world.bodies[slot]!;
  const filter = engineFilter(body, world.colliders[slot]!.filter);
  world.engine.addBody(slot, { ...engineFields(body), centroid, mass, inertia, filter }, motion);
}

/** Null for a joint that the step works itself, between the engine's substeps. */
function solvedJoint(joint: Joint): SolvedJoint | null {
  switch (joint.type) {
    case 'pin':
    case 'rod':
      return joint;
    case 'spring':
      return null;
  }
}

/** Does nothing for a joint that is ours, or that is gone. */
export function addEngineJoint(world: World, id: string): void {
  const found = world.draft.joints.get(id);
  const joint = found && solvedJoint(found);
  if (!joint) return;
  const a = liveBody(world, joint.a)!;
  const b = liveBody(world, joint.b);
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
  if (settings.engine === old.engine && settings.substeps === old.substeps) {
    world.engine.setGravity(settings.gravity);
    return;
  }
  world.engine = world.surroundings.engines.get(settings.engine)!(settings);
  for (const { slot } of liveBodies(world)) addEngineBody(world, slot);
  for (const { id } of world.draft.joints.list()) addEngineJoint(world, id);
}
