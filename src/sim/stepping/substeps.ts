import type { TouchVisitor } from '../../engines/engine';
import { STEPS_PER_SECOND } from '../../scene/model/units';
import { forces, oneWays, riders } from '../on-demand';
import { collidersOf, movedSlots, restingPairs } from '../world/rest';
import { logEvent, type World } from '../world/world';
import { pullGrabbed } from './grab';
import { pushesPerSubstep } from './impulse';
import { driveMotors } from './motors';
import { trackOverlaps } from './overlaps';
import { placePlatforms, steerPlatforms } from './platforms';
import { pullSprings } from './springs';

/** Frames that lie further apart than this many steps carry every body. */
const REMEMBERED_MOVES = 16;

function readMotions(world: World, slots: readonly number[], time: number): void {
  const { bodies, engine } = world;
  for (const slot of slots) engine.readMotion(slot, bodies[slot]!.motion);
  placePlatforms(world, time);
}

/** Whatever has moved may have left what it slept against. */
function wakeContacts(world: World, moved: readonly number[]): void {
  const { contacts } = world;
  if (contacts.asleep === 0) return;
  const slots =
    world.sensors.length > 0 ? collidersOf(world, moved).map(({ slot }) => slot) : moved;
  for (const slot of slots) contacts.wake(slot);
}

/** Moves the bodies through the step that has just begun, and tracks their contacts. */
export function takeSubsteps(world: World): void {
  const { engine, contacts, colliders, step } = world;
  const { substeps } = world.draft.settings.world;
  const rate = STEPS_PER_SECOND * substeps;
  const pushes = pushesPerSubstep(world);
  const pushSeconds = 1 / (rate * pushes);
  const { jointed, movers } = world.machinery;
  const hasTracks = world.machinery.tracks.length > 0;
  const hasOneWays = world.machinery.oneWays.length > 0;
  const findsOverlaps = world.sensors.length > 0 || world.surroundings.onPass !== null;
  const acting = world.draft.forces.size > 0 ? forces!.forcesOfStep(world) : null;
  const carries = hasTracks && pushes > 1;
  const hasPushes = carries || acting !== null || world.springs.length > 0 || world.grab !== null;
  const needsMotions = findsOverlaps || hasPushes || hasOneWays || hasTracks;
  const onTouch: TouchVisitor = (a, b, describe, place) => {
    if (!contacts.touch(a, b, place)) return;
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
    readMotions(world, movedSlots(world), time);
    push(time);
    if (carries) riders!.carryRiders(world, pushSeconds);
  };

  const between = pushes > 1 ? pushAgain : undefined;
  const lingers = hasTracks
    ? (a: number, b: number): boolean => riders!.isHopping(world, a, b)
    : undefined;
  const rests = restingPairs(world);
  const stirred = engine.sleep && new Set<number>();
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
    const moved = movedSlots(world);
    if (stirred) for (const slot of moved) stirred.add(slot);
    world.index?.loosen(moved);
    wakeContacts(world, moved);
    if (needsMotions) readMotions(world, moved, taken / rate);
    if (findsOverlaps) trackOverlaps(world);
    for (const end of contacts.sweep(step, lingers, rests)) logEvent(world, end);
  }
  const moved = stirred ? [...stirred] : movers;
  if (!needsMotions) readMotions(world, moved, taken / rate);
  world.moves = [...world.moves.slice(1 - REMEMBERED_MOVES), moved];
  meter?.endStep(world);
}
