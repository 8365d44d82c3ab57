import { bitsHave } from '../../../filters/bits';
import { filtersWith } from '../../../filters/change';
import type { Filter } from '../../../filters/types';
import { wordList } from '../../../filters/wording';
import { knifeForgetting, planCategoryRemoval } from '../../../scene/edits/categories';
import type { Settings } from '../../../scene/model/types';

const MOST_NAMED = 8;

/** What deleting a category does to the filters and the knife, a short sentence for each effect. */
export function removalEffects(settings: Settings, bit: number): string[] {
  const after = filtersWith(settings.filters, planCategoryRemoval(settings, bit).filters);
  const [knifeWas, knifeIs] = [settings.knife.mask, knifeForgetting(settings, bit).mask];
  const names = (affected: (was: Filter, is: Filter) => boolean): string[] =>
    settings.filters.filter((was, index) => affected(was, after[index]!)).map(({ name }) => name);
  const masks = (changed: (was: number, is: number) => boolean): string[] => [
    ...(changed(knifeWas, knifeIs) ? ['the knife'] : []),
    ...names((was, is) => changed(was.mask, is.mask)),
  ];
  const effects: [string, string[]][] = [
    ['It is taken out of the category of', names(({ category }) => bitsHave(category, bit))],
    ['It is taken out of the mask of', masks((was, is) => is < was)],
    ['It is no longer left out of the mask of', masks((was, is) => is > was)],
    [
      'The knife stops cutting',
      names((was, is) => (was.category & knifeWas) !== 0 && (is.category & knifeIs) === 0),
    ],
  ];
  return effects
    .filter(([, who]) => who.length > 0)
    .map(([words, who]) => `${words} ${wordList(who, MOST_NAMED)}.`);
}
