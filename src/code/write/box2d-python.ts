import { createNamer, stringLiteral } from '../identifier';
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
import { KNIFE_QUERY, buildVocabulary, type Vocabulary } from './vocabulary';

/** A registry gives out bits in order, one to a name, so it cannot skip one. */
function suitsRegistry({ bits }: Vocabulary): boolean {
  return bits.length > 0 && bits.every(({ bit, name }, i) => bit === i && name !== undefined);
}

export function writeBox2dPython(layout: Layout): Written {
  const words = buildVocabulary(layout, createNamer('python'), {
    allBits: 0xffff,
    filterStyle: 'snake',
    all: 'CollisionFilter.ALL',
    query: true,
  });
  const registered = suitsRegistry(words);
  const syntax: ConstantSyntax = {
    comment: '#',
    declare: (identifier, value) => `${identifier} = ${value}`,
    bit: (bit, name) => (registered ? `registry.define(${stringLiteral(name)})` : `1 << ${bit}`),
    base: String,
  };
  const code = paragraphs(
    `from box2d.collision_filter import ${registered ? 'CollisionCategoryRegistry, ' : ''}CollisionFilter`,
    registered ? 'registry = CollisionCategoryRegistry()' : '',
    ...constantParagraphs(words, syntax),
    ...filterParagraphs(words, '#', ({ identifier, category, mask, group }) => [
      `${identifier} = CollisionFilter(`,
      `    category=${phraseText(category)},`,
      `    mask=${phraseText(mask)},`,
      ...(group === '0' ? [] : [`    group=${group},`]),
      ...(registered ? ['    registry=registry,'] : []),
      ')',
    ]),
    [
      '# What the knife cuts, for ray casts. Its b2QueryFilter property is the C struct.',
      `${KNIFE_QUERY.python} = CollisionFilter(`,
      `    category=${phraseText(words.knife!.category)},`,
      `    mask=${phraseText(words.knife!.mask)},`,
      ')',
    ],
    `# body.add_circle(radius=1, collision_filter=${exampleIdentifier(words)})`,
  );
  return { code, words };
}
