import type { Scene } from '../../scene/model/types';
import { withinLimits } from '../../scene/tape/scenes';
import { viewScene, type View } from '../../scene/view/view';
import type { WorkState } from '../state';

/** A running game's filters have the bits that the grid shows, even if no update has met them yet. */
export function tapeMoment({ game, scene }: WorkState, view: View): Scene {
  const moment = viewScene(view);
  const listed = new Map(game && scene.filters.map((filter) => [filter.name, filter]));
  const filters = moment.filters.map((filter) => listed.get(filter.name) ?? filter);
  return withinLimits({ ...moment, filters });
}
