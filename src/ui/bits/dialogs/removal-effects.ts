import { bitsHave } from '../../../filters/bits';
import { filtersWith } from '../../../filters/change';
import type { Filter } from '../../../filters/types';
import { wordList } from '../../../filters/wording';
import { maskForgetting, planCategoryRemoval, type Masked } from '../../../scene/edits/categories';
import { isField } from '../../../scene/model/forces';

const MOST_NAMED = 8;

/** What deleting a category does to the filters, the knife and the fields, a sentence for each effect. */
export function removalEffects(settings: Masked, bit: number): string[] {
  const after = filtersWith(settings.filters, planCategoryRemoval(settings, bit).filters);
  const forget = maskForgetting(settings, bit);
  const { mask: knife } = settings.knife;
  const fields = settings.forces.filter(isField);
  const names = (affected: (was: Filter, is: Filter) => boolean): string[] =>
    settings.filters.filter((was, index) => affected(was, after[index]!)).map(({ name }) => name);
  const masks = (changed: (was: number, is: number) => boolean): string[] => [
    ...(changed(knife, forget(knife)) ? ['the knife'] : []),
    ...names((was, is) => changed(was.mask, is.mask)),
    ...fields.filter(({ mask }) => changed(mask, forget(mask))).map(({ id }) => id),
  ];
  const lostTo = (mask: number): string[] =>
    names((was, is) => (was.category & mask) !== 0 && (is.category & forget(mask)) === 0);
  const effects: [string, string[]][] = [
    ['It is taken out of the category of', names(({ category }) => bitsHave(category, bit))],
    ['It is taken out of the mask of', masks((was, is) => is < was)],
    ['It is no longer left out of the mask of', masks((was, is) => is > was)],
    ['The knife stops cutting', lostTo(knife)],
    ['A field stops acting on', [...new Set(fields.flatMap(({ mask }) => lostTo(mask)))]],
  ];
  return effects
    .filter(([, who]) => who.length > 0)
    .map(([words, who]) => `${words} ${wordList(who, MOST_NAMED)}.`);
}
