import { ContactLog } from '../../contacts/log';
import { PackedTracker } from '../../contacts/packed-tracker';
import { Draft } from '../../scene/edits/draft';
import { LIMITS } from '../../scene/model/limits';
import type { Scene } from '../../scene/model/types';
import { createRuleState } from '../rules/state';
import { NO_MACHINERY } from './machinery';
import { reconcile } from './reconcile';
import type { Surroundings, World } from './world';

export function createWorld(scene: Scene, surroundings: Surroundings): World {
  const world: World = {
    step: 0,
    surroundings,
    draft: new Draft(scene),
    engine: surroundings.engines.get(scene.world.engine)!(scene.world),
    bodies: [],
    colliders: [],
    slots: new Map(),
    freeSlots: [],
    engineJoints: new Set(),
    springs: [],
    machinery: NO_MACHINERY,
    sensors: [],
    moves: [],
    index: undefined,
    grab: null,
    keys: [],
    rules: createRuleState(),
    inverses: null,
    clocks: new Map(),
    contacts: new PackedTracker(),
    passes: new PackedTracker(),
    passesStep: undefined,
    log: new ContactLog(LIMITS.logEntries),
  };
  reconcile(world, {
    bodies: scene.bodies.map(({ id }) => id),
    joints: scene.joints.map(({ id }) => id),
    emitters: scene.emitters.map(({ id }) => id),
    settings: scene,
    reason: 'removed',
  });
  if (scene.warmStart) world.engine.warmStart?.(scene.warmStart, world.slots);
  surroundings.rules?.resumeRules(world);
  return world;
}
