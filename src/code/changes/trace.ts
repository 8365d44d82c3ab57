import { categoryAt } from '../../filters/registry';
import { sameBits } from '../../filters/rule';
import type { Merge } from '../merge';
import type { Reading } from '../read/read';
import { isOneWay, namesIn, type GameCode } from './game-code';

/** Undefined if the scene has not taken the code's bits, as when that is its own export, remapped. */
export function traceMerge(reading: Reading, { settings, filters }: Merge): GameCode | undefined {
  if (filters.some(({ pasted, filter }) => !sameBits(pasted, filter))) return undefined;
  return {
    language: reading.language,
    categories: reading.categories.flatMap(({ name, bit }) => {
      const own = categoryAt(settings.categories, bit);
      return own ? { ...own, gameBit: bit, definition: reading.definitions.get(name)! } : [];
    }),
    filters: filters.map(({ pasted, filter }) => ({ ...pasted, name: filter.name })),
    imports: reading.imports,
    oneWay: reading.notes.filter(isOneWay),
    seen: namesIn(settings),
  };
}
