import { join } from 'node:path';
import fc from 'fast-check';
import { appMatrix, filterSets } from '../src/code/testing/filter-sets';
import { writeFilters } from '../src/code/write/write';
import { ROOT } from './support/site';
import { expect, test } from './support/test';

const SETS = fc.sample(filterSets, { seed: 8, numRuns: 8 });

/** Each makes two overlapping things in `scene`, gives them filters, and says whether they touch. */
const WAYS = {
  phaser: {
    sprites: `inMatter(a, b, (x) => scene.matter.add.sprite(x, 0).setCircle(10))`,
    'raw bodies': `inMatter(a, b, (x) => scene.matter.add.circle(x, 0, 10))`,
  },
  'phaser-arcade': {
    sprites: `inArcade(a, b, (x) => scene.physics.add.sprite(x, 0))`,
    shapes: `inArcade(a, b, (x) => scene.physics.add.existing(scene.add.rectangle(x, 0, 20, 20)))`,
    groups: `inArcade(a, b, (x, filter) => {
      const group = scene.physics.add.group();
      applyFilter(group.create(x, 0), filter);
      return group;
    })`,
  },
};

const HELPERS = `
  function inMatter(a, b, make) {
    const { world } = scene.matter;
    const made = [a, b].map((filter, x) => applyFilter(make(x), filter));
    world.step();
    const touch = world.engine.pairs.list.some((pair) => pair.isActive);
    made.forEach((one) => (one.destroy ? one.destroy() : world.remove(one)));
    world.step();
    return touch;
  }
  function inArcade(a, b, make) {
    const made = [a, b].map((filter, x) => applyFilter(make(x, filter), filter));
    scene.physics.world.step(0);
    const touch = scene.physics.overlap(...made);
    made.forEach((one) => one.destroy(true));
    return touch;
  }`;

const START_GAME = `new Promise((resolve) => new Phaser.Game({
  type: Phaser.HEADLESS,
  banner: false,
  audio: { noAudio: true },
  scene: {
    physics: { matter: { gravity: { y: 0 }, autoUpdate: false }, arcade: {} },
    create() {
      window.scene = this;
      resolve();
    },
  },
}))`;

test('the exports for Phaser make the same pairs in Phaser 3 and 4', async ({ page }) => {
  for (const phaser of ['phaser-3', 'phaser']) {
    await page.goto('about:blank');
    await page.addScriptTag({ path: join(ROOT, 'node_modules', phaser, 'dist/phaser.min.js') });
    await page.evaluate(START_GAME);
    for (const target of ['phaser', 'phaser-arcade'] as const) {
      for (const [way, touch] of Object.entries(WAYS[target])) {
        await test.step(`${target} on the ${way} of ${phaser}`, async () => {
          const matrices = SETS.map((set) => {
            const { code, filters } = writeFilters(set, target);
            return `(() => {
              ${code}${HELPERS}
              const filters = [${filters.map(({ identifier }) => identifier).join()}];
              return filters.map((a) => filters.map((b) => ${touch}));
            })()`;
          });
          expect(await page.evaluate(`[${matrices.join()}]`)).toEqual(
            SETS.map(({ filters }) => appMatrix(filters)),
          );
        });
      }
    }
  }
});
