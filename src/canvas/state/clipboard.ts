import { SELECTION_HEADING } from '../../browser/selection-heading';
import type { Editor } from '../../editor/editor';
import { copyParts } from '../../scene/arranging/copy';
import { partsCount, partsTemplates, type Parts } from '../../scene/arranging/parts';
import { currentSelection } from './selection';

export function filtersInUse(parts: Parts): Set<string> {
  const things = partsTemplates(parts).flatMap((body) => [body, ...body.sensors]);
  return new Set(things.map(({ filter }) => filter));
}

/** Empty if nothing that can be copied is selected. */
export function copySelection(editor: Editor): string {
  const { view } = editor.live.getState();
  const parts = copyParts(view, currentSelection());
  if (partsCount(parts) === 0) return '';
  const used = filtersInUse(parts);
  const { categories, filters } = view.settings;
  const scene = {
    version: 1,
    categories,
    filters: filters.filter(({ name }) => used.has(name)),
    ...parts,
  };
  return `${SELECTION_HEADING}${editor.work.getState().workId}\n${JSON.stringify(scene)}`;
}
