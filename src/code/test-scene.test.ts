import { expect, test } from 'vitest';
import { lintScene } from '../scene/diagnosis/lint';
import { parseScene } from '../scene/schema/parse';
import { simulate } from '../sim/testing/simulation';
import { readFilters } from './read/read';
import { buildTestScene } from './test-scene';
import { loners } from './testing/filter-sets';

test('every pair that should collide soon does, and no other does', async () => {
  const scene = buildTestScene(
    readFilters(`const ship = { category: 2, mask: 4 }, rock = { category: 4, mask: 2 | 4 | 8 },
      laser = { category: 8, mask: 1 }, ghost = { category: 16, mask: 0 };`),
  );
  const sim = await simulate(scene);
  sim.step(600);
  const pairs = new Set(sim.events().map(({ a, b }) => [a.filter, b.filter].sort().join(' ')));
  expect([...pairs].sort()).toEqual(['default default', 'default laser', 'rock rock', 'rock ship']);
  const moving = sim.bodies().filter((body) => !body.static);
  for (const { name } of scene.filters) {
    expect(moving.filter(({ filter }) => filter === name).length).toBeGreaterThan(2);
  }
});

test('the pegs cause no finding, even for a filter that passes through them all', () => {
  const scene = buildTestScene(readFilters('const ghost = { category: 2, mask: 0 };'));
  expect(scene.filters).toHaveLength(2);
  expect(lintScene(scene)).toEqual([]);
});

test("a body with no filter has Arcade's default, so an Arcade sprite is seen to fall through it", () => {
  const scene = buildTestScene(
    readFilters('const ship = this.physics.add.sprite(); ship.setCollisionCategory(2);'),
  );
  expect(lintScene(scene)).toMatchObject([{ rule: 'one-sided-mask', names: ['ship', 'default'] }]);
});

test('the most filters that a scene can have make a valid one', () => {
  expect(parseScene(buildTestScene(loners(256))).emitters).toHaveLength(257);
});
