import type { Edit } from '../../scene/run/commands';
import { Refusal } from '../../scene/edits/refusal';
import type { Body, Emitter } from '../../scene/model/types';
import { forces } from '../on-demand';
import { editWorld } from '../world/edit';
import { emitterWait } from '../world/moment';
import type { World } from '../world/world';

function copyOf({ id, body }: Emitter, number: number): Body {
  return {
    ...body,
    id: `${id}-${number}`,
    label: `${body.label ?? id}-${number}`,
    sensors: body.sensors.map((sensor) => ({ ...sensor, id: `${sensor.id}-${number}` })),
    emitter: id,
  };
}

function emit(world: World, emitter: Emitter): void {
  const { draft } = world;
  const clock = world.clocks.get(emitter.id)!;
  const copies = draft.copies.of(emitter.id);
  // A copy that lives on as pieces still holds its id.
  const taken = ({ id }: { id: string }): boolean => draft.hasId(id) || copies.has(id);
  let number = clock.next;
  let body = copyOf(emitter, number);
  while ([body, ...body.sensors].some(taken)) body = copyOf(emitter, ++number);
  if (emitter.scatter) body = forces!.scattered(body, emitter.scatter, emitter.id, world.step);

  const removals: Edit[] = [];
  let surplus = copies.size + 1 - emitter.limit;
  for (const ids of copies.values()) {
    if (surplus-- <= 0) break;
    for (const id of ids) removals.push({ type: 'removeBody', id });
  }
  try {
    editWorld(world, [...removals, { type: 'addBody', body }], 'none');
  } catch (error) {
    // At one of the scene's limits, the emitter waits.
    if (error instanceof Refusal) return;
    throw error;
  }
  world.clocks.set(emitter.id, { ...clock, emitted: world.step, next: number + 1 });
}

export function emitDue(world: World): void {
  for (const emitter of world.draft.emitters.list()) {
    if (emitterWait(world, emitter) === 0) emit(world, emitter);
  }
}
