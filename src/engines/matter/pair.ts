import Matter from 'matter-js';
import { withNumberKeys } from './pair-keys';
import type { MatterWorld } from './world';

/**
 * Gives a new world a pair of parts that already touch, unless it has that pair. Each support is a
 * place among the two parts' vertices, or negative for none.
 */
export function addPair(
  world: MatterWorld,
  partA: Matter.Body,
  partB: Matter.Body,
  supports: readonly number[],
): Matter.Pair | undefined {
  const vertices = [...partA.vertices, ...partB.vertices];
  const collision = Matter.Collision.create(partA, partB);
  supports.forEach((place, index) => {
    if (place >= 0) collision.supports[index] = vertices[place]!;
  });
  // Dated before the new world's first update, which then drops it unless the two still touch.
  const pair = withNumberKeys(() => Matter.Pair.create(collision, -1));
  const { table } = world.engine.pairs;
  if (table[pair.id]) return undefined;
  table[pair.id] = pair;
  world.pairs.push(pair);
  return pair;
}
