import type { Fit } from '../formats/svg/bodies';
import type { Vec } from '../geometry/types';
import { DEFAULT_FILTER } from '../scene/model/defaults';
import { takenIds } from '../scene/model/ids';
import { edit } from './edit';
import { notify } from './notices';
import { select } from './selection';
import { uiStore } from './ui-state';

/** px along the longer side: large enough for an icon's thin parts to be cut several times. */
const DROPPED_SIZE = 240;

async function addSvg(text: string, wantedFilter: string, fit?: Fit): Promise<string[]> {
  const { svgBodies } = await import('../formats/svg/bodies');
  const { make, report } = svgBodies(text, fit);
  let ids: string[] = [];
  await edit('SVG import', (scene, view) => {
    const exists = view.settings.filters.some(({ name }) => name === wantedFilter);
    const bodies = make(exists ? wantedFilter : DEFAULT_FILTER.name, takenIds(scene, view));
    ids = bodies.map(({ id }) => id);
    return bodies.map((body) => ({ type: 'addBody', body }));
  });
  if (report)
    notify('warning', `Added ${ids.length === 1 ? '1 body' : `${ids.length} bodies`}. ${report}`);
  return ids;
}

/** Adds the file's filled shapes where it has them, one user unit to a px. Gives their ids. */
export function importSvg(text: string): Promise<string[]> {
  return addSvg(text, DEFAULT_FILTER.name);
}

/** Adds the file's filled shapes around a point, at a size worth cutting, and selects them. */
export async function dropSvg(text: string, at: Vec = [0, 0]): Promise<void> {
  const fit = { centre: at, size: DROPPED_SIZE };
  select({ bodies: await addSvg(text, uiStore.getState().currentFilter, fit) });
}
