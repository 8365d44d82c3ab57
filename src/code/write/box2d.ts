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
import { KNIFE_QUERY, buildVocabulary } from './vocabulary';

// Macros, because a C enum cannot hold bit 31 and a const cannot initialise another.
const C: ConstantSyntax = {
  comment: '//',
  declare: (identifier, value) =>
    `#define ${identifier} ${/^\w+$/.test(value) ? value : `(${value})`}`,
  bit: (bit) => `1ull << ${bit}`,
  base: (value) => `${bitsHex(value)}ull`,
};

export function writeBox2d(layout: Layout): Written {
  const style = { allBits: ALL_BITS, filterStyle: 'camel', query: true } as const;
  const words = buildVocabulary(layout, createNamer('c', [KNIFE_QUERY.c]), style);
  const code = paragraphs(
    '#include "box2d/box2d.h"',
    ...constantParagraphs(words, C),
    ...filterParagraphs(words, '//', ({ identifier, category, mask, group }) => [
      `static const b2Filter ${identifier} = {`,
      `    .categoryBits = ${phraseText(category)},`,
      `    .maskBits = ${phraseText(mask)},`,
      `    .groupIndex = ${group},`,
      '};',
    ]),
    [
      '// What the knife cuts, for b2World_CastRay.',
      `static const b2QueryFilter ${KNIFE_QUERY.c} = {`,
      `    .categoryBits = ${phraseText(words.knife!.category)},`,
      `    .maskBits = ${phraseText(words.knife!.mask)},`,
      '};',
    ],
    [
      '// b2ShapeDef shapeDef = b2DefaultShapeDef();',
      `// shapeDef.filter = ${exampleIdentifier(words)};`,
    ],
  );
  return { code, words };
}
