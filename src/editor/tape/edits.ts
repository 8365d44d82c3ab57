import { sameBits } from '../../code/merge';
import type { Filter } from '../../filters/types';
import type { Edit } from '../../scene/run/commands';
import { editsWithoutPresentation } from '../../scene/run/presentation';
import type { WorkState } from '../state';
import { recordedError } from './refusal';

/** Whether it only says how the game is looked at. */
function isAnnotation(edit: Edit): boolean {
  const [rest] = editsWithoutPresentation([edit]);
  if (rest?.type !== 'updateSettings') return rest === undefined;
  return Object.keys(rest.patch).every((key) => key === 'categories' || key === 'expectations');
}

/**
 * Gives the edits that the app can make on a tape. New bits for a filter go to the game, if that is
 * running: without it they would disagree with the recorded contacts. Anything else is refused.
 */
export function editsForTape({ scene, game }: WorkState, edits: readonly Edit[]): Edit[] {
  const changed: Filter[] = [];
  for (const edit of edits.filter((one) => !isAnnotation(one))) {
    if (!edit.type.endsWith('Filter'))
      throw recordedError('its bodies and its world cannot be changed');
    const filter = edit.type === 'putFilter' ? edit.filter : undefined;
    const old = scene.filters.find(({ name }) => name === filter?.name);
    if (!game || !filter || !old || sameBits(old, filter))
      throw recordedError('its filters stay as the game had them');
    changed.push(filter);
  }
  if (changed.length > 0) game!.changeFilters(changed);
  return edits.filter(isAnnotation);
}
