import type { Edit, EditCommand } from '../../scene/run/commands';
import type { Skip } from '../../scene/edits/apply';
import { checkRanges } from '../../scene/edits/ranges';
import { editWorld } from '../world/edit';
import type { World } from '../world/world';

/** Returns the edits that take the command back. */
export function applyEditCommand(world: World, { edits, undoes }: EditCommand, skip: Skip): Edit[] {
  // Replay and undo enter no new value, and must do what they always did.
  if (skip !== 'any') checkRanges(world.draft, edits);
  let earlier = world.inverses;
  const undone: (readonly Edit[])[] = [];
  for (; earlier && undone.length < (undoes ?? 0); earlier = earlier.earlier) {
    undone.push(earlier.edits);
  }
  const { underway } = world.draft.settings;
  const inverse = editWorld(world, [...undone.flat(), ...edits], skip);
  if (world.draft.settings.underway !== underway) world.surroundings.rules?.resumeRules(world);
  world.inverses = undoes ? earlier : { edits: inverse, earlier };
  return inverse;
}
