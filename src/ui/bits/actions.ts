import { filterNamed } from '../../filters/change';
import { unusedFilterColor } from '../../filters/palette';
import { categoriesAdd } from '../../filters/registry';
import type { Filter, FilterBits } from '../../filters/types';
import { categoryBitsInUse } from '../../filters/usage';
import type { Edit } from '../../scene/run/commands';
import { freeId } from '../../scene/model/ids';
import type { Settings } from '../../scene/model/types';
import { edit } from '../../editor/commands/edit';
import type { Gesture } from '../../editor/history/gesture';
import { laterRenames } from '../../scene/run/renaming';
import { sceneStore } from '../../editor/state';
import { chooseFilter } from './view-state';

export function typedName(text: string): string {
  const name = text.trim();
  if (name === '') throw new Error('A filter needs a name.');
  return name;
}

export function freeFilterName(base: string): string {
  return freeId(base, new Set(sceneStore.getState().scene.filters.map(({ name }) => name)));
}

/** Adds a filter in a colour of its own, and chooses it. */
export async function addFilter(
  label: string,
  typed: string,
  bitsOf: (settings: Settings) => FilterBits,
  gesture?: Gesture,
): Promise<void> {
  const name = typedName(typed);
  const build = (scene: Settings): Edit[] => {
    if (scene.filters.some((filter) => filter.name === name)) {
      throw new Error(`There is already a filter "${name}".`);
    }
    const filter = { ...bitsOf(scene), name, color: unusedFilterColor(scene.filters) };
    return [{ type: 'putFilter', filter }];
  };
  await edit(label, build, gesture);
  chooseFilter(name);
}

export function duplicateFilter(shown: string): Promise<void> {
  const name = laterRenames().name(shown);
  return addFilter('duplicate filter', freeFilterName(name), ({ filters }) =>
    filterNamed(filters, name),
  );
}

export function changeFilter(
  label: string,
  shown: string,
  patch: Partial<Omit<Filter, 'name'>>,
): Promise<void> {
  const later = laterRenames();
  const values = { ...patch };
  if (patch.category !== undefined) values.category = later.bits(patch.category);
  if (patch.mask !== undefined) values.mask = later.bits(patch.mask);
  return edit(label, ({ filters }) => [
    { type: 'putFilter', filter: { ...filterNamed(filters, later.name(shown)), ...values } },
  ]);
}

export async function renameFilter(shown: string, typed: string): Promise<void> {
  const [name, to] = [laterRenames().name(shown), typedName(typed)];
  if (to !== name) await edit('rename filter', [{ type: 'renameFilter', name, to }]);
}

export function assignFilter(shown: string, ids: readonly string[]): Promise<void> {
  const filter = laterRenames().name(shown);
  return edit('assign filter', (_scene, view) =>
    ids
      .filter((id) => view.indexOf.has(id))
      .map((id) => ({ type: 'updateBody', id, patch: { filter } })),
  );
}

/** A name that is there already keeps its bit, and nothing changes. */
export function addCategory(name: string, gesture?: Gesture): Promise<void> {
  const build = (scene: Settings): Edit[] => {
    const { categories } = categoriesAdd(scene.categories, name, categoryBitsInUse(scene.filters));
    return categories === scene.categories
      ? []
      : [{ type: 'updateSettings', patch: { categories } }];
  };
  return edit('add category', build, gesture);
}
