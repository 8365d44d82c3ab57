import type { TouchVisitor } from '../../engines/engine';
import { STEPS_PER_SECOND } from '../../scene/model/units';
import { forces, oneWays, riders } from '../on-demand';
import { logEvent, type World } from '../world/world';
import { pullGrabbed } from './grab';
import { pushesPerSubstep } from './impulse';
import { driveMotors } from './motors';
import { trackOverlaps } from './overlaps';
import { placePlatforms, steerPlatforms } from './platforms';
import { pullSprings } from './springs';

function readMotions(world: World, time: number): void {
  const { bodies, engine } = world;
  for (const live of bodies)
    if (live && !live.body.static) engine.readMotion(live.slot, live.motion);
  placePlatforms(world, time);
}

/** Moves the bodies through the step that has just begun, and tracks their contacts. */
export function takeSubsteps(world: World): void {
  const { engine, contacts, colliders, step } = world;
  const { substeps } = world.draft.settings.world;
  const rate = STEPS_PER_SECOND * substeps;
  const pushes = pushesPerSubstep(world);
  const pushSeconds = 1 / (rate * pushes);
  const { hasOneWays, hasTracks, jointed } = world.machinery;
  const findsOverlaps = world.sensorCount > 0 || world.surroundings.onPass !== null;
  const acting = world.draft.forces.size > 0 ? forces!.forcesOfStep(world) : null;
  const carries = hasTracks && pushes > 1;
  const hasPushes = carries || acting !== null || world.springs.length > 0 || world.grab !== null;
  const needsMotions = findsOverlaps || hasPushes || hasOneWays || hasTracks;
  const onTouch: TouchVisitor = (a, b, describe) => {
    if (!contacts.touch(a, b)) return;
    logEvent(
      world,
      contacts.start(a, b, colliders[a]!.party, colliders[b]!.party, step, describe()),
    );
  };
  /** Substeps since step 0, counting the one under way. */
  let taken = (step - 1) * substeps;
  const push = (time: number): void => {
    acting?.gather(time, pushSeconds);
    pullSprings(world, pushSeconds);
    acting?.flush();
    pullGrabbed(world, pushSeconds);
  };
  const pushAgain = (passes: number): void => {
    if (!hasPushes) return;
    const time = (taken - 1 + passes / pushes) / rate;
    readMotions(world, time);
    push(time);
    if (carries) riders!.carryRiders(world, pushSeconds);
  };

  const between = pushes > 1 ? pushAgain : undefined;
  const lingers = hasTracks
    ? (a: number, b: number): boolean => riders!.isHopping(world, a, b)
    : undefined;
  const { meter } = world.surroundings;

  meter?.beginStep(world);
  driveMotors(world);
  if (!hasOneWays) engine.setApart(jointed);
  // Contacts are read in every substep: looking once a step misses most bounces.
  for (let substep = 1; substep <= substeps; substep++) {
    push(taken / rate);
    taken++;
    steerPlatforms(world, taken / rate);
    if (hasOneWays) oneWays!.partOneWays(world, 1 / rate);
    if (carries) riders!.boardRiders(world, pushSeconds, pushes);
    if (meter) meter.substep(world, findsOverlaps, between);
    else engine.substep(findsOverlaps, between);
    engine.forEachTouch(onTouch);
    if (needsMotions || substep === substeps) readMotions(world, taken / rate);
    if (findsOverlaps) trackOverlaps(world);
    for (const end of contacts.sweep(step, lingers)) logEvent(world, end);
  }
  meter?.endStep(world);
}
