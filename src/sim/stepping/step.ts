import type { Edit } from '../../scene/run/commands';
import { bodyExcesses, worldExcesses } from '../../scene/model/engine-ranges';
import { editWorld } from '../world/edit';
import type { World } from '../world/world';
import { hasStrayed, type LiveBody } from '../world/live-body';
import { emitDue } from './emitters';
import { takeSubsteps } from './substeps';

/** A file may hold a value past its engine's range. If any does, that is the likely cause. */
function faultOf({ draft }: World, { body: { label } }: LiveBody): Error {
  const { world } = draft.settings;
  const [cause = ''] = [
    ...worldExcesses(world),
    ...draft.bodies.list().flatMap((body) => bodyExcesses(body.id, body, world.engine)),
  ];
  return new Error(`The motion of "${label}" is no longer a number. ${cause}`.trimEnd());
}

/** Removes what has left the scene's limits, so that it costs nothing and the scene still saves. */
function retireStrays(world: World): void {
  const [moved, { outliers }] = [world.moves.at(-1)!, world.machinery];
  const strays: Edit[] = [];
  for (const slot of outliers.length > 0 ? [...moved, ...outliers].sort((a, b) => a - b) : moved) {
    const live = world.bodies[slot]!;
    const { x, y, angle, vx, vy, spin } = live.motion;
    if (!Number.isFinite(x + y + angle + vx + vy + spin)) throw faultOf(world, live);
    if (hasStrayed(live)) strays.push({ type: 'removeBody', id: live.body.id });
  }
  if (strays.length > 0) editWorld(world, strays, 'any');
}

function announceOngoing({ contacts, step, surroundings: { heard } }: World): void {
  if (!heard) return;
  contacts.forEach((_slotA, _slotB, { a, b, step: since }) => {
    if (since < step) heard.push({ phase: 'ongoing', step, a, b });
  });
}

/** Advances 1/60 s. If it throws, the world is beyond use. */
export function stepWorld(world: World): void {
  const { playback } = world.surroundings;
  if (playback) playback.advance(world);
  else simulateStep(world);
  announceOngoing(world);
}

function simulateStep(world: World): void {
  // An emitter with no delay shows its first copy once time runs, not while it is being edited.
  emitDue(world);
  world.step++;
  takeSubsteps(world);
  retireStrays(world);
  world.surroundings.rules?.applyRules(world);
  emitDue(world);
}
