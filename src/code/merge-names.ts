import { categoryAt, categoryNamed } from '../filters/registry';
import type { Settings } from '../scene/model/types';
import { inPlace, type Merge } from './merge';
import type { FilterTable } from './types';

/** For a recording, whose bits are the game's already: it takes only their names from the code. */
export function mergeNames(settings: Settings, { categories: pasted }: FilterTable): Merge {
  const staying = settings.categories.filter(
    ({ name, bit }) => !categoryAt(pasted, bit) && !categoryNamed(pasted, name),
  );
  const categories = [...pasted.map(({ name, bit }) => ({ name, bit })), ...staying].sort(
    (a, b) => a.bit - b.bit,
  );
  return inPlace({ ...settings, categories });
}
