import { bitsList } from '../../filters/bits';
import { bitsHex } from '../../filters/notation';
import { categoryAt } from '../../filters/registry';
import { FILTER_FIELDS } from '../../filters/rule';
import type { Category, FilterBits } from '../../filters/types';
import { commentText } from '../identifier';

export type Spelling = 'matter' | 'phaser';

const PHASER_SETTERS = {
  category: 'setCollisionCategory',
  mask: 'setCollidesWith',
  group: 'setCollisionGroup',
} as const;

/** The bits or their complement, whichever is shorter, in words. Empty if none has a name. */
function namesText(bits: number, categories: readonly Category[]): string {
  const inverts = bitsList(bits).length > 16;
  const listed = bitsList(inverts ? ~bits >>> 0 : bits);
  const names = listed.map((bit) => categoryAt(categories, bit)?.name);
  // Bitslice gives that name to the first bit, and the game need not have it.
  if (names.every((name) => name === undefined || name === 'default')) return '';
  const words = names.map((name, at) => name ?? `bit ${listed[at]}`).join(', ');
  return inverts ? `all but ${words}` : words;
}

/**
 * Statements that give a game's filter other bits. They set only the fields that differ, and to
 * numbers, since nothing tells how the game's own code reaches the names of its bits.
 */
export function writeFilterChange(
  filter: FilterBits & { readonly name: string },
  bits: FilterBits,
  categories: readonly Category[],
  spelling: Spelling,
): string {
  const lines = FILTER_FIELDS.filter((field) => filter[field] !== bits[field]).map((field) => {
    const value = field === 'group' ? String(bits.group) : bitsHex(bits[field]);
    const names = field === 'group' ? '' : namesText(bits[field], categories);
    const statement =
      spelling === 'matter'
        ? `body.collisionFilter.${field} = ${value};`
        : `sprite.${PHASER_SETTERS[field]}(${value});`;
    return names ? `${statement} // ${commentText(names)}` : statement;
  });
  return [`// For each "${commentText(filter.name)}"`, ...lines].join('\n');
}
