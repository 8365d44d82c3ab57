import { ALL_BITS } from '../../filters/rule';
import { createNamer } from '../identifier';
import { javascriptObjects } from './javascript';
import type { Layout } from './layout';
import { exampleIdentifier, paragraphs, phraseText, type Written } from './lines';
import { buildVocabulary } from './vocabulary';

export function writePlanck(layout: Layout): Written {
  const style = { allBits: ALL_BITS, filterStyle: 'camel' } as const;
  const words = buildVocabulary(layout, createNamer('javascript'), style);
  const objects = javascriptObjects(words, ({ category, mask, group }) => ({
    filterCategoryBits: phraseText(category),
    filterMaskBits: phraseText(mask),
    filterGroupIndex: group,
  }));
  const usage = `// body.createFixture(shape, { density: 1, ...${exampleIdentifier(words)} });`;
  return { code: paragraphs(objects, usage), words };
}
