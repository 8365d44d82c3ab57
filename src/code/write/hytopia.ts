import { categoryAt } from '../../filters/registry';
import { HYTOPIA_GROUPS, hytopiaGroupIsCustom } from '../hytopia-groups';
import { createNamer } from '../identifier';
import { JAVASCRIPT, javascriptObjects } from './javascript';
import type { Layout } from './layout';
import { exampleIdentifier, paragraphs, phraseText, type Written } from './lines';
import { buildVocabulary, type BitsPhrase } from './vocabulary';

/** By name, because HYTOPIA has renumbered its groups before. */
function member(bit: number): string {
  return `CollisionGroup.${HYTOPIA_GROUPS.current[bit]}`;
}

function groupList(phrase: BitsPhrase): string {
  return `[${phrase.base ? phraseText(phrase) : phrase.terms.join(', ')}]`;
}

export function writeHytopia(layout: Layout): Written {
  function needsAlias(bit: number): boolean {
    const group = HYTOPIA_GROUPS.current[bit]!;
    return (
      hytopiaGroupIsCustom(group) && (categoryAt(layout.categories, bit)?.name ?? group) !== group
    );
  }
  // `const GROUP_12 = CollisionGroup.GROUP_3` would mislead a reader, ours included.
  const categories = layout.categories.map(({ name, bit }) => ({
    name: /^GROUP_\d+$/.test(name) ? `category ${name}` : name,
    bit,
  }));
  const words = buildVocabulary({ ...layout, categories }, createNamer('javascript'), {
    allBits: 0xffff,
    filterStyle: 'camel',
    all: 'CollisionGroup.ALL',
    builtIn: (bit) => (needsAlias(bit) ? undefined : member(bit)),
  });
  const objects = javascriptObjects(
    words,
    ({ category, mask }) => ({ belongsTo: groupList(category), collidesWith: groupList(mask) }),
    { ...JAVASCRIPT, bit: member },
  );
  const code = paragraphs("import { CollisionGroup } from 'hytopia';", objects, [
    '// Solid and sensor colliders are set apart, once the entity has spawned:',
    `// entity.setCollisionGroupsForSolidColliders(${exampleIdentifier(words)});`,
    `// entity.setCollisionGroupsForSensorColliders(${exampleIdentifier(words)});`,
  ]);
  return { code, words };
}
