import type { TouchVisitor } from '../../engines/engine';
import { STEPS_PER_SECOND } from '../../scene/model/units';
import { logEvent, type World } from '../world/world';
import { pullGrabbed } from './grab';
import { trackOverlaps } from './overlaps';
import { pullSprings } from './springs';

function readMotions({ bodies, engine }: World): void {
  for (const live of bodies)
    if (live && !live.body.static) engine.readMotion(live.slot, live.motion);
}

/** Moves the bodies through the step that has just begun, and tracks their contacts. */
export function takeSubsteps(world: World): void {
  const { engine, contacts, colliders, step } = world;
  const { substeps } = world.draft.settings.world;
  const seconds = 1 / (STEPS_PER_SECOND * substeps);
  const findsOverlaps = world.sensorCount > 0 || world.surroundings.onPass !== null;
  const needsMotions = findsOverlaps || world.springs.length > 0 || world.grab !== null;
  const onTouch: TouchVisitor = (a, b, describe) => {
    if (!contacts.touch(a, b)) return;
    logEvent(
      world,
      contacts.start(a, b, colliders[a]!.party, colliders[b]!.party, step, describe()),
    );
  };

  // Contacts are read in every substep: looking once a step misses most bounces.
  for (let substep = 1; substep <= substeps; substep++) {
    pullSprings(world, seconds);
    pullGrabbed(world, seconds);
    engine.substep(findsOverlaps);
    engine.forEachTouch(onTouch);
    if (needsMotions || substep === substeps) readMotions(world);
    if (findsOverlaps) trackOverlaps(world);
    for (const end of contacts.sweep(step)) logEvent(world, end);
  }
}
