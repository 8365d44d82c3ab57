import { createNamer } from '../identifier';
import { JAVASCRIPT } from './javascript';
import type { Layout } from './layout';
import {
  constantParagraphs,
  exampleIdentifier,
  filterParagraphs,
  paragraphs,
  phraseText,
  type Written,
} from './lines';
import { buildVocabulary } from './vocabulary';

export function writeRapier(layout: Layout): Written {
  const style = { allBits: 0xffff, filterStyle: 'camel' } as const;
  const words = buildVocabulary(layout, createNamer('javascript', ['collisionGroups']), style);
  const code = paragraphs(
    ...constantParagraphs(words, JAVASCRIPT),
    [
      '// What a collider is, in the high half. What it hits, in the low.',
      'function collisionGroups(memberships, filter) {',
      '  return ((memberships << 16) | filter) >>> 0;',
      '}',
    ],
    ...filterParagraphs(words, '//', ({ identifier, category, mask }) => [
      `const ${identifier} = collisionGroups(`,
      `  ${phraseText(category)},`,
      `  ${phraseText(mask)},`,
      ');',
    ]),
    `// RAPIER.ColliderDesc.ball(radius).setCollisionGroups(${exampleIdentifier(words)});`,
  );
  return { code, words };
}
