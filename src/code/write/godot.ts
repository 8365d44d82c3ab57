import { bitsHex } from '../../filters/notation';
import { ALL_BITS } from '../../filters/rule';
import { createNamer } from '../identifier';
import type { Layout } from './layout';
import {
  constantParagraphs,
  exampleIdentifier,
  filterParagraphs,
  paragraphs,
  phraseText,
  type ConstantSyntax,
  type Written,
} from './lines';
import { buildVocabulary } from './vocabulary';

const GDSCRIPT: ConstantSyntax = {
  comment: '#',
  declare: (identifier, value) => `const ${identifier} = ${value}`,
  bit: (bit) => `1 << ${bit}`,
  base: (value) => bitsHex(value),
  // The editor counts layers from 1.
  bitRemark: (bit) => `layer ${bit + 1}`,
};

export function writeGodot(layout: Layout): Written {
  const style = { allBits: ALL_BITS, filterStyle: 'constant', prefix: 'layer' } as const;
  const words = buildVocabulary(layout, createNamer('gdscript'), style);
  const code = paragraphs(
    ...constantParagraphs(words, GDSCRIPT),
    '# A node notices only what its own mask lists. Here both sides of a pair list each other.',
    ...filterParagraphs(words, '#', ({ identifier, category, mask }) => [
      `const ${identifier} = {`,
      `\t"collision_layer": ${phraseText(category)},`,
      `\t"collision_mask": ${phraseText(mask)},`,
      '}',
    ]),
    [
      `# apply_filter(self, ${exampleIdentifier(words)})`,
      'static func apply_filter(body: Node, filter: Dictionary) -> void:',
      '\tbody.collision_layer = filter.collision_layer',
      '\tbody.collision_mask = filter.collision_mask',
    ],
  );
  return { code, words };
}
