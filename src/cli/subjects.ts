import { HYTOPIA_GROUPS } from '../code/hytopia-groups';
import { defaultValue } from '../code/read/dialects/spellings';
import type { Reading } from '../code/read/read';
import { languageOf } from '../code/read/sources/file-kinds';
import type { GroupedFilter, Place } from '../code/types';
import { bitValue } from '../filters/bits';
import { ALL_BITS } from '../filters/rule';
import type { Category, Filter, FilterBits } from '../filters/types';

/** A filter of the game, in the form that the rules for a scene's filters take. */
export type Subject = GroupedFilter & Filter;

export function asSubject(filter: GroupedFilter): Subject {
  return { ...filter, color: '' };
}

/** Its bits were converted to make Godot's pairs, so they are not those in the game's code. */
export function isGodots({ origins }: Subject): boolean {
  return origins.some(({ file }) => languageOf(file) === 'gdscript');
}

/** Where programs have different names for a bit, a filter's own name for its category stands. */
export function categoriesFor(subjects: readonly Subject[], reading: Reading): Category[] {
  const own = subjects.flatMap(({ origins }) => origins[0]?.category?.constants ?? []);
  return reading.categories.map(({ name, bit }) => {
    const { file, value } = reading.definitions.get(name)!;
    const other = own.find((one) => one.file !== file && one.value === value);
    return { name: value === bitValue(bit) && other ? other.name : name, bit };
  });
}

function unfiltered(category: number, mask: number): Subject {
  return asSubject({ name: 'default', names: ['default'], category, mask, group: 0, origins: [] });
}

/** What a body has that is given no filter. Undefined where that depends on the kind of body. */
export function engineDefault({ engine = 'matter' }: Reading): Subject | undefined {
  if (engine === 'godot') return undefined;
  const dialect = engine === 'phaser' ? 'matter' : engine;
  const [category, mask] = [defaultValue(dialect, 'category'), defaultValue(dialect, 'mask')];
  if (category === undefined || mask === undefined) return undefined;
  return unfiltered(category, mask);
}

/** Stands for the bodies that the game gives no filter. HYTOPIA puts those in its built-in groups. */
export function enginesOwn(reading: Reading): Subject | undefined {
  if (reading.engine !== 'hytopia') return engineDefault(reading);
  const firstFree = HYTOPIA_GROUPS[reading.numbering ?? 'current'].indexOf('GROUP_1');
  return unfiltered(2 ** firstFree - 1, ALL_BITS);
}

/** Where a field is first set, or failing that where the filter is made. */
export function placeOf({ origins }: Subject, field: keyof FilterBits | 'word'): Place | undefined {
  const place = origins.find((origin) => origin[field])?.[field] ?? origins[0];
  return place && { file: place.file, line: place.line };
}
