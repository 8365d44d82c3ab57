import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { TARGET_NAMES } from '../code/targets';
import { filterSets } from '../code/testing/filter-sets';
import { createSandbox } from './node';

const sandbox = await createSandbox();
afterAll(() => sandbox.close());

async function load(settings) {
  await sandbox.open({ version: 1, bodies: [], ...settings });
  return sandbox.scene();
}

test.each(TARGET_NAMES)('pasting back the export for %s changes nothing', async (target) => {
  await fc.assert(
    fc.asyncProperty(filterSets, async (set) => {
      const before = await load(set);
      await sandbox.importFilters((await sandbox.exportFilters(target)).code);
      expect(await sandbox.scene()).toEqual(before);
    }),
    { seed: 8, numRuns: 15 },
  );
});

test('an edited export changes what was edited, under the names of the scene', async () => {
  const before = await load({
    categories: ['default', 'игрок', '2d'].map((name, bit) => ({ name, bit })),
    filters: [
      { name: 'игрок', category: 2, mask: 4 },
      { name: '2d', category: 4, mask: 2 },
    ],
    knife: { mask: 2 },
  });
  const { code } = await sandbox.exportFilters('box2d');
  await sandbox.importFilters(code.replaceAll('.maskBits = BIT_1', '.maskBits = CATEGORY_2D'));
  expect(await sandbox.scene()).toEqual({
    ...before,
    filters: before.filters.map((one) => (one.name === '2d' ? { ...one, mask: 4 } : one)),
    knife: { ...before.knife, mask: 4 },
  });
});

test("a script is told when the code's nameless bit takes a name of the scene's", async () => {
  await load({ categories: [{ name: 'floor', bit: 1 }], filters: [] });
  const { warnings } = await sandbox.importFilters('const hero = { category: 2, mask: 1 };');
  expect(warnings).toEqual([expect.stringMatching(/bit 1.*floor/)]);
});
