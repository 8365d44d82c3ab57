import { createNamer } from '../identifier';
import type { FilterTable } from '../types';
import { javascriptObjects } from './javascript';
import { exampleIdentifier, paragraphs, phraseText, type Written } from './lines';
import { matterObjects, matterVocabulary } from './matter';
import type { Vocabulary } from './vocabulary';

function phaserVocabulary(table: FilterTable): Vocabulary {
  return matterVocabulary(table, createNamer('javascript', ['applyFilter']));
}

/** It sets the fields, because a body from `this.matter.add.rectangle()` has no setters. */
export function writePhaser(table: FilterTable): Written {
  const words = phaserVocabulary(table);
  const code = paragraphs(matterObjects(words), [
    '// For a game object or a raw Matter body. Call it after setCircle() and its like,',
    '// which reset the filter.',
    `// applyFilter(this.matter.add.sprite(x, y, key), ${exampleIdentifier(words)});`,
    'function applyFilter(target, filter) {',
    '  const body = target.body || target;',
    '  body.collisionFilter.category = filter.category;',
    '  body.collisionFilter.mask = filter.mask;',
    '  body.collisionFilter.group = filter.group;',
    '  return target;',
    '}',
  ]);
  return { code, words };
}

/** It goes through the body, because a shape given to `physics.add.existing()` has no setters. */
export function writePhaserArcade(table: FilterTable): Written {
  const words = phaserVocabulary(table);
  const objects = javascriptObjects(words, ({ category, mask }) => ({
    category: phraseText(category),
    mask: phraseText(mask),
  }));
  const code = paragraphs(objects, [
    '// For a game object, a body or a physics group. A group has a filter of its own, so give',
    "// it its members'. A pair also needs this.physics.add.collider() or overlap().",
    `// applyFilter(this.physics.add.sprite(x, y, key), ${exampleIdentifier(words)});`,
    'function applyFilter(target, filter) {',
    '  const body = target.body || target;',
    '  body.collisionCategory = filter.category;',
    '  body.collisionMask = filter.mask;',
    '  return target;',
    '}',
  ]);
  return { code, words };
}
