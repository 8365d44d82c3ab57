import { bitsList, bitValue } from '../../filters/bits';
import { bitsHex } from '../../filters/notation';
import { ALL_BITS } from '../../filters/rule';
import type { Category, FilterBits } from '../../filters/types';
import { commentText, stringLiteral } from '../identifier';
import { phraseText } from './lines';

export type Spelling = 'matter' | 'phaser';

type Field = keyof FilterBits;

const FIELDS = ['category', 'mask', 'group'] as const;
const PHASER_SETTERS = {
  category: 'setCollisionCategory',
  mask: 'setCollidesWith',
  group: 'setCollisionGroup',
} as const;

/** As a member of the object that the game gave as `categories`, or as a constant if it looks like one. */
function categoryTerm(name: string): string {
  if (/^[A-Z][A-Z\d]*_[A-Z\d_]+$/.test(name)) return name;
  return /^[a-z_$][\w$]*$/i.test(name)
    ? `categories.${name}`
    : `categories[${stringLiteral(name)}]`;
}

/** The bits or their complement, whichever is shorter. Those with no name are one number. */
function bitsText(bits: number, categories: readonly Category[]): string {
  const inverts = bitsList(bits).length > 16;
  let rest = inverts ? ~bits >>> 0 : bits;
  const terms: string[] = [];
  for (const { name, bit } of categories) {
    // Bitslice gives that name to the first bit, and the game need not have it.
    if (!(rest & bitValue(bit)) || (bit === 0 && name === 'default')) continue;
    terms.push(categoryTerm(name));
    rest = (rest & ~bitValue(bit)) >>> 0;
  }
  if (rest !== 0) terms.push(bitsHex(rest));
  return phraseText({ base: inverts ? bitsHex(ALL_BITS) : undefined, terms });
}

/** Statements that give a game's filter other bits. They set only the fields that differ. */
export function writeFilterChange(
  filter: FilterBits & { readonly name: string },
  bits: FilterBits,
  categories: readonly Category[],
  spelling: Spelling,
): string {
  const text = (field: Field): string =>
    field === 'group' ? String(bits.group) : bitsText(bits[field], categories);
  const lines = FIELDS.filter((field) => filter[field] !== bits[field]).map((field) =>
    spelling === 'matter'
      ? `body.collisionFilter.${field} = ${text(field)};`
      : `sprite.${PHASER_SETTERS[field]}(${text(field)});`,
  );
  return [`// For each "${commentText(filter.name)}"`, ...lines].join('\n');
}
