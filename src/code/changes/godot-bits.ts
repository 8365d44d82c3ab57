import { EVERY_BIT, bitsMoved, bitsOverwrite } from '../../filters/bits';
import { filtersCollide } from '../../filters/rule';
import type { FilterBits } from '../../filters/types';
import { canNotice } from '../godot-kind';
import type { Origin } from '../types';
import type { TracedCategory } from './game-code';

// The scene's bits for a Godot node are not the game's, and either mask is enough there. So what
// goes back is not the scene's masks, but the pairs that have flipped.

export interface EditedNode {
  readonly origin: Origin;
  readonly game: FilterBits;
  /** In the scene, as it was read and as it is. */
  readonly read: FilterBits;
  readonly now: FilterBits;
}

export interface NodeBits {
  category: number;
  mask: number;
  readonly group: 0;
  /** Why some pair of its would differ from the scene's. */
  doubt?: string;
}

/** Takes bits from where the game has them to where the scene has moved them. */
function mover(categories: readonly TracedCategory[]): (bits: number) => number {
  const places = new Map(categories.map(({ gameBit, bit }) => [gameBit, bit]));
  const taken = new Set(places.values());
  const vacated = [...places.keys()].filter((bit) => !taken.has(bit));
  for (const bit of taken) if (!places.has(bit)) places.set(bit, vacated.pop() ?? bit);
  const every = EVERY_BIT.map((bit) => places.get(bit) ?? bit);
  return (bits) => bitsMoved(bits, every);
}

function scans(a: FilterBits, b: FilterBits): boolean {
  return (a.mask & b.category) !== 0;
}

/** The layer and the mask that each node needs in the game. */
export function godotBits(
  nodes: readonly EditedNode[],
  categories: readonly TracedCategory[],
): NodeBits[] {
  const move = mover(categories);
  const results = nodes.map(({ game, read, now }): NodeBits => {
    const changed = move(read.category) ^ now.category;
    const category = bitsOverwrite(move(game.category), now.category, changed);
    return { category, mask: move(game.mask), group: 0 };
  });
  const wishes = nodes.flatMap((a, i) =>
    nodes.map((b, j) => {
      const collide = filtersCollide(a.now, b.now);
      const isFlipped = collide !== filtersCollide(a.read, b.read);
      const [one, other] = [a.origin.godotKind!, b.origin.godotKind!];
      if (isFlipped && collide && !canNotice(one, other) && !canNotice(other, one))
        results[i]!.doubt = 'Nodes of these kinds never meet in Godot, whatever their masks.';
      return { a: results[i]!, b: results[j]!, scan: isFlipped ? collide : scans(a.game, b.game) };
    }),
  );
  for (const { a, b, scan } of wishes)
    if (scans(a, b) !== scan) a.mask = (scan ? a.mask | b.category : a.mask & ~b.category) >>> 0;
  for (const { a, b, scan } of wishes)
    if (scans(a, b) !== scan)
      a.doubt ??=
        "Either mask is enough in Godot, so these layers cannot give just the scene's pairs.";
  return results;
}
