import type { EditLists } from '../../editor/commands/edit';
import { filterNamed } from '../../filters/change';
import type { Masked } from '../../scene/edits/categories';
import { isField, type Field, type Force } from '../../scene/model/forces';
import type { Edit } from '../../scene/run/commands';

/** The mask of a field, or the one that all its pieces have. */
export interface FieldRow {
  readonly field: 'force';
  /** The id of the field, or of the one that they were cut from. */
  readonly name: string;
  readonly members: readonly Field[];
}

/** A line of the grid that belongs to no filter. */
export type MaskRow = { readonly field: 'knife'; readonly name?: undefined } | FieldRow;

/** One line of the grid: 32 bits of a filter, or the mask of the knife or a field. */
export type Row = { readonly field: 'category' | 'mask'; readonly filter: string } | MaskRow;

export const KNIFE_ROW: MaskRow = { field: 'knife' };

export function fieldRows(forces: readonly Force[]): FieldRow[] {
  const families = new Map<string, Field[]>();
  for (const field of forces.filter(isField)) {
    const whole = field.id.replace(/(\.\d+)+$/, '');
    if (!families.has(whole)) families.set(whole, []);
    families.get(whole)!.push(field);
  }
  return [...families].flatMap(([name, members]): FieldRow[] =>
    members.every(({ type, mask }) => type === members[0]!.type && mask === members[0]!.mask)
      ? [{ field: 'force', name, members }]
      : members.map((one) => ({ field: 'force', name: one.id, members: [one] })),
  );
}

/** From top to bottom. */
export function gridRows({ filters }: Masked, fields: readonly FieldRow[]): Row[] {
  const ofFilters = filters.flatMap(({ name }): Row[] => [
    { field: 'category', filter: name },
    { field: 'mask', filter: name },
  ]);
  return [...ofFilters, KNIFE_ROW, ...fields];
}

function isIn({ members }: FieldRow, force: Force): force is Field {
  return members.some(({ id }) => id === force.id);
}

export function rowBits(settings: Masked, row: Row): number {
  if (row.field === 'knife') return settings.knife.mask;
  if (row.field !== 'force') return filterNamed(settings.filters, row.filter)[row.field];
  return (settings.forces.find((force) => isIn(row, force)) ?? row.members[0]!).mask;
}

export function rowEdits(settings: Masked, row: Row, mask: number): EditLists {
  if (row.field === 'knife') {
    return { edits: [{ type: 'updateSettings', patch: { knife: { ...settings.knife, mask } } }] };
  }
  if (row.field === 'force') {
    const update = (id: string): Edit => ({ type: 'updateForce', id, patch: { mask } });
    const ids = row.members.map(({ id }) => id);
    // The start has the whole that the pieces were cut from.
    const whole = settings.forces.filter((one) => one.id === row.name && isField(one));
    return {
      edits: ids.map(update),
      start: [...new Set([...ids, ...whole.map(({ id }) => id)])].map(update),
    };
  }
  const filter = { ...filterNamed(settings.filters, row.filter), [row.field]: mask };
  return { edits: [{ type: 'putFilter', filter }] };
}

/** Whatever is not rewritten keeps its identity, so that its rows are not drawn again. */
export function settingsWithRow(
  settings: Masked,
  row: Row,
  rewrite: (bits: number) => number,
): Masked {
  const { knife, filters, forces } = settings;
  if (row.field === 'knife') return { ...settings, knife: { ...knife, mask: rewrite(knife.mask) } };
  if (row.field === 'force') {
    return {
      ...settings,
      forces: forces.map((one) => (isIn(row, one) ? { ...one, mask: rewrite(one.mask) } : one)),
    };
  }
  return {
    ...settings,
    filters: filters.map((filter) =>
      filter.name === row.filter ? { ...filter, [row.field]: rewrite(filter[row.field]) } : filter,
    ),
  };
}
