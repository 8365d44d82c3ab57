import { bitsHave, bitsUnion } from '../../filters/bits';
import { categoryBitsInUse } from '../../filters/usage';
import { nameStem } from '../name-stem';
import type { Layout } from './layout';

/** `CollisionGroup.BLOCK`. A collider whose mask leaves it out falls through the map. */
export const HYTOPIA_TERRAIN = 1;

/** Adds the terrain to every mask. A scene with a category for it says itself which masks have it. */
export function withHytopiaTerrain(layout: Layout, source: Layout): Layout {
  // Some filter stands for the terrain, so its pairs are settled already.
  if ((categoryBitsInUse(layout.filters) & HYTOPIA_TERRAIN) !== 0) return layout;
  const block = source.categories.find(({ name }) => nameStem(name) === 'block');
  const filters = layout.filters.map((filter, i) =>
    !block || bitsHave(source.filters[i]!.mask, block.bit)
      ? { ...filter, mask: bitsUnion([filter.mask, HYTOPIA_TERRAIN]) }
      : filter,
  );
  return { ...layout, filters };
}
