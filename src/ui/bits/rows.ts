import { filterNamed } from '../../filters/change';
import type { Settings } from '../../scene/model/types';
import type { Edit } from '../../scene/run/commands';

/** One line of the grid: 32 bits of a filter, or the knife's mask. */
export type Row =
  { readonly field: 'category' | 'mask'; readonly filter: string } | { readonly field: 'knife' };

export const KNIFE_ROW: Row = { field: 'knife' };

/** From top to bottom. */
export function gridRows({ filters }: Settings): Row[] {
  const ofFilters = filters.flatMap(({ name }): Row[] => [
    { field: 'category', filter: name },
    { field: 'mask', filter: name },
  ]);
  return [...ofFilters, KNIFE_ROW];
}

export function rowBits(settings: Settings, row: Row): number {
  if (row.field === 'knife') return settings.knife.mask;
  return filterNamed(settings.filters, row.filter)[row.field];
}

export function rowEdit(settings: Settings, row: Row, bits: number): Edit {
  if (row.field === 'knife') {
    return { type: 'updateSettings', patch: { knife: { ...settings.knife, mask: bits } } };
  }
  const filter = { ...filterNamed(settings.filters, row.filter), [row.field]: bits };
  return { type: 'putFilter', filter };
}

/** Whatever is not rewritten keeps its identity, so that its rows are not drawn again. */
export function settingsWithRow(
  settings: Settings,
  row: Row,
  rewrite: (bits: number) => number,
): Settings {
  const { knife, filters } = settings;
  if (row.field === 'knife') return { ...settings, knife: { ...knife, mask: rewrite(knife.mask) } };
  return {
    ...settings,
    filters: filters.map((filter) =>
      filter.name === row.filter ? { ...filter, [row.field]: rewrite(filter[row.field]) } : filter,
    ),
  };
}
