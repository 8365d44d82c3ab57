import { bodyExcesses, worldExcesses } from '../model/engine-ranges';
import type { BodyTemplate } from '../model/types';
import type { Edit } from '../run/commands';
import type { Draft } from './draft';
import { checkEmitterCount } from './emitters';
import { patched } from './patch';
import { Refusal } from './refusal';

function refuseNew(after: readonly string[], before: readonly string[]): void {
  const excess = after.find((one) => !before.includes(one));
  if (excess) throw new Refusal(excess);
}

/**
 * Refuses edits that would bring in a value that the engine cannot simulate. One that is there
 * already stands in the way of nothing: a file opens with any value, so that it can be put right.
 */
export function checkRanges(draft: Draft, edits: readonly Edit[]): void {
  checkEmitterCount(draft, edits);
  const templateOf = (id: string): BodyTemplate | undefined =>
    draft.bodies.get(id) ?? draft.emitters.get(id)?.body;
  const old = draft.settings.world;
  const world = edits.reduce(
    (last, edit) => (edit.type === 'updateSettings' && edit.patch.world) || last,
    old,
  );
  refuseNew(worldExcesses(world), worldExcesses(old));

  const all = world.engine === old.engine ? [] : [...draft.bodies.list(), ...draft.emitters.list()];
  const written = new Map(all.map(({ id }) => [id, templateOf(id)]));
  for (const edit of edits) {
    if (edit.type === 'addBody') written.set(edit.body.id, edit.body);
    else if (edit.type === 'addEmitter') written.set(edit.emitter.id, edit.emitter.body);
    else if (edit.type === 'removeBody' || edit.type === 'removeEmitter') written.delete(edit.id);
    else if (edit.type === 'updateEmitter' && edit.patch.body)
      written.set(edit.id, edit.patch.body);
    else if (edit.type === 'updateBody') {
      const body = written.get(edit.id) ?? templateOf(edit.id);
      written.set(edit.id, body && patched<BodyTemplate>(body, edit.patch));
    }
  }
  for (const [id, body] of written) {
    const before = templateOf(id);
    refuseNew(
      body ? bodyExcesses(id, body, world.engine) : [],
      before ? bodyExcesses(id, before, old.engine) : [],
    );
  }
}
