import { filtersCollide } from '../../filters/rule';
import type { Filter } from '../../filters/types';
import { forEachNearPair } from '../stepping/near-pairs';
import { trackPass } from '../stepping/overlaps';
import type { LiveCollider } from '../world/collider';
import type { World } from '../world/world';

/** Leaves out those that are sure to collide with all the others, as most of a pile do. */
function choosyColliders({ colliders }: World): LiveCollider[] {
  const present = colliders.filter((collider) => collider !== undefined);
  const filters = [...new Set(present.map(({ filter }) => filter))];
  const categories = [...new Set(filters.map(({ category }) => category))];
  const masks = [...new Set(filters.map(({ mask }) => mask))];
  const isChoosy = ({ category, mask, group }: Filter): boolean =>
    group < 0 || categories.some((one) => !(one & mask)) || masks.some((one) => !(one & category));
  const choosy = new Set(filters.filter(isChoosy));
  return present.filter(({ filter }) => choosy.has(filter));
}

/** A game does not tell of the overlaps that its filters keep apart, so they are found by shape. */
export function findPasses(world: World): void {
  forEachNearPair({ ...world, colliders: choosyColliders(world) }, true, (a, b) => {
    if (!filtersCollide(a.filter, b.filter)) trackPass(world, a, b);
  });
  world.passes.sweep(world.step);
}
