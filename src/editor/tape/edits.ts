import { sameBits } from '../../filters/rule';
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
 * Gives the edits that the app can make on a tape. New bits for a filter need a game that is
 * running: without it they would disagree with the recorded contacts. Anything else is refused.
 */
export function editsForTape({ scene, game }: WorkState, edits: readonly Edit[]): Edit[] {
  return edits.filter((edit) => {
    if (isAnnotation(edit)) return true;
    if (!edit.type.endsWith('Filter'))
      throw recordedError('its bodies and its world cannot be changed');
    const filter = edit.type === 'putFilter' ? edit.filter : undefined;
    const old = scene.filters.find(({ name }) => name === filter?.name);
    if (!game || !filter || !old || old.color !== filter.color)
      throw recordedError('its filters stay as the game had them');
    return !sameBits(old, filter);
  });
}
