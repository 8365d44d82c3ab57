import { ALL_BITS } from '../../filters/rule';
import { createNamer, type Namer } from '../identifier';
import type { FilterTable } from '../types';
import { javascriptObjects } from './javascript';
import { exampleIdentifier, paragraphs, phraseText, type Written } from './lines';
import { buildVocabulary, type Vocabulary } from './vocabulary';

export function matterVocabulary(table: FilterTable, namer: Namer): Vocabulary {
  const style = { allBits: ALL_BITS, filterStyle: 'camel' } as const;
  return buildVocabulary({ ...table, knifeMask: ALL_BITS }, namer, style);
}

/** Always all three fields: in Matter, two filters that both lack `group` never collide. */
export function matterObjects(words: Vocabulary): string {
  return javascriptObjects(words, ({ category, mask, group }) => ({
    category: phraseText(category),
    mask: phraseText(mask),
    group,
  }));
}

/** Top-level constants for a larger program, and each filter's identifier by its name. */
export function matterDeclarations(
  table: FilterTable,
  namer: Namer,
): { readonly code: string; readonly identifiers: Map<string, string> } {
  const words = matterVocabulary(table, namer);
  const pairs = words.filters.map(({ filter, identifier }) => [filter.name, identifier] as const);
  return { code: matterObjects(words), identifiers: new Map(pairs) };
}

export function writeMatter(table: FilterTable): Written {
  const words = matterVocabulary(table, createNamer('javascript'));
  const usage = `// Bodies.circle(x, y, radius, { collisionFilter: ${exampleIdentifier(words)} });`;
  return { code: paragraphs(matterObjects(words), usage), words };
}
