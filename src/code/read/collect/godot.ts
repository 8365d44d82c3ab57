import { EVERY_BIT, bitValue, bitsHave, bitsUnion, bitsWith } from '../../../filters/bits';
import { bitsHex } from '../../../filters/notation';
import type { Category } from '../../../filters/types';
import { categoryBitsInUse } from '../../../filters/usage';
import type { NamedFilter } from '../../types';
import type { Warn } from '../warnings';
import type { FoundFilter } from './filters';

function pairsInGodot(a: NamedFilter, b: NamedFilter): boolean {
  return (a.mask & b.category) !== 0 || (b.mask & a.category) !== 0;
}

/**
 * Godot pairs two nodes if either one's mask has the other's layer, where we need both. So each
 * mask gains the layers of those that scan for it. If such a layer is shared with a node that must
 * still pass through, or there is none, the scanning node is given a spare bit to be known by.
 */
export function convertGodotFilters(
  filters: readonly FoundFilter[],
  categories: readonly Category[],
  warn: Warn,
): FoundFilter[] {
  const nodes = filters.filter(({ dialect }) => dialect === 'godot');
  const converted = nodes.map((node) => ({ ...node }));
  const taken = categoryBitsInUse(filters) | bitsUnion(categories.map(({ bit }) => bitValue(bit)));
  // From the top, since the game's other scripts are least likely to use those layers.
  const spare = EVERY_BIT.filter((bit) => !bitsHave(taken, bit)).reverse();

  function giveSpareBit(j: number): void {
    const bit = spare.shift();
    if (bit === undefined)
      throw new Error(
        'These Godot layers and masks need more than 32 bits to make the same pairs here.',
      );
    converted[j]!.category = bitsWith(converted[j]!.category, bit, true);
    converted.forEach((other, i) => {
      other.mask = bitsWith(other.mask, bit, pairsInGodot(nodes[i]!, nodes[j]!));
    });
  }

  converted.forEach((a, i) => {
    const passed = (): number =>
      categoryBitsInUse(converted.filter((_, k) => !pairsInGodot(nodes[i]!, nodes[k]!)));
    let unsafe = passed();
    converted.forEach((b, j) => {
      if ((a.mask & b.category) !== 0 || !pairsInGodot(nodes[i]!, nodes[j]!)) return;
      const safe = b.category & ~unsafe;
      if (safe !== 0) {
        a.mask = bitsUnion([a.mask, safe]);
      } else {
        giveSpareBit(j);
        unsafe = passed();
      }
    });
  });

  converted.forEach((after, i) => {
    const before = nodes[i]!;
    for (const [field, word] of [
      ['category', 'layer'],
      ['mask', 'mask'],
    ] as const) {
      if (after[field] === before[field]) continue;
      const change = `${bitsHex(before[field])} to ${bitsHex(after[field])}`;
      warn(
        'converted-filter',
        before.line,
        before.name,
        `had its ${word} changed from ${change}, so that the same pairs collide: Godot needs only one of the two masks to match.`,
      );
    }
  });
  return filters.map((filter) => converted[nodes.indexOf(filter)] ?? filter);
}
