import { bitsUnion, bitsWith } from '../../../filters/bits';
import { filtersCollide } from '../../../filters/rule';
import { categoryBitsInUse } from '../../../filters/usage';
import type { GodotNode, Meet } from './godot-pairs';

/** A node's bits under our rule, which needs both masks. */
export interface ConvertedBits {
  category: number;
  mask: number;
  readonly group: 0;
  /** It needed a spare layer, and none was left. */
  lacksPairs?: true;
}

/**
 * A pair that Godot keeps apart leaves the masks that would join it here. Then each mask gains the
 * layers of the nodes that it meets. If such a layer is shared with a node that must still pass
 * through, or there is none, the node is given one of `spare` to be known by.
 */
export function convertBits(
  nodes: readonly GodotNode[],
  meet: Meet,
  spare: number[],
): ConvertedBits[] {
  const bits = nodes.map(({ category, mask }): ConvertedBits => ({ category, mask, group: 0 }));
  const meets = (i: number, j: number): boolean => meet(nodes[i]!, nodes[j]!);
  // Static bodies never touch here either, so one may go on listing its own kind.
  const isApart = (i: number, j: number): boolean =>
    !meets(i, j) && !(i === j && nodes[i]!.role === 'static');
  const layersApartFrom = (i: number): number =>
    categoryBitsInUse(bits.filter((_, j) => isApart(i, j)));

  function giveSpareBit(j: number, bit: number): void {
    bits[j]!.category = bitsWith(bits[j]!.category, bit, true);
    bits.forEach((other, i) => (other.mask = bitsWith(other.mask, bit, meets(i, j))));
  }

  bits.forEach((a, i) => {
    const joined = nodes.filter((b, j) => filtersCollide(nodes[i]!, b) && isApart(i, j));
    a.mask = (a.mask & ~categoryBitsInUse(joined)) >>> 0;
  });

  bits.forEach((a, i) => {
    let unsafe = layersApartFrom(i);
    bits.forEach((b, j) => {
      if ((a.mask & b.category) !== 0 || !meets(i, j)) return;
      const safe = b.category & ~unsafe;
      if (safe !== 0) a.mask = bitsUnion([a.mask, safe]);
      else if (spare.length === 0) b.lacksPairs = true;
      else {
        giveSpareBit(j, spare.shift()!);
        unsafe = layersApartFrom(i);
      }
    });
  });
  return bits;
}
