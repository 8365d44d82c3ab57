import { createNamer } from '../identifier';
import { javascriptObjects } from './javascript';
import type { Layout } from './layout';
import { exampleIdentifier, paragraphs, phraseText, type Written } from './lines';
import { buildVocabulary } from './vocabulary';

export function writeAmmo(layout: Layout): Written {
  const style = { allBits: 0xffff, filterStyle: 'camel' } as const;
  const words = buildVocabulary(layout, createNamer('javascript', ['addWithFilter']), style);
  const objects = javascriptObjects(words, ({ category, mask }) => ({
    group: phraseText(category),
    mask: phraseText(mask),
  }));
  const code = paragraphs('// In ammo.js, a body\'s "group" is its category.', objects, [
    `// addWithFilter(world, body, ${exampleIdentifier(words)});`,
    'function addWithFilter(world, body, filter) {',
    '  world.addRigidBody(body, filter.group, filter.mask);',
    '}',
  ]);
  return { code, words };
}
