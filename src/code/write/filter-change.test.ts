import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { writeFilterChange } from './filter-change';

const SHOT = { name: 'shot', category: 4, mask: 0xffffffff, group: 0 };
const NAMES = ['default', 'ship', 'CATEGORY_SHOT', 'big "rock"</script>'];
const CATEGORIES = NAMES.map((name, bit) => ({ name, bit }));

test('a change sets only what differs, and names the bits', () => {
  expect(writeFilterChange(SHOT, { ...SHOT, mask: ~6 >>> 0 }, CATEGORIES, 'matter')).toBe(
    '// For each "shot"\nbody.collisionFilter.mask = 0xFFFFFFF9; // all but ship, CATEGORY_SHOT',
  );
  expect(writeFilterChange(SHOT, { ...SHOT, mask: 34, group: -1 }, CATEGORIES, 'phaser')).toBe(
    '// For each "shot"\nsprite.setCollidesWith(0x0022); // ship, bit 5\nsprite.setCollisionGroup(-1);',
  );
});

test('the code needs nothing but the body, whatever the filter and the bits are called', () => {
  const word = fc.integer().map((value) => value >>> 0);
  const name = fc.oneof(fc.string({ unit: 'binary' }), fc.constant('a\nthrow 1\u2028throw 2'));
  const changes = fc.record({ category: word, mask: word, group: fc.integer() });
  const check = (called, bits) => {
    const { name: _name, ...collisionFilter } = SHOT;
    const code = writeFilterChange(
      { ...SHOT, name: called },
      bits,
      [{ name: called, bit: 1 }],
      'matter',
    );
    runInNewContext(code, { body: { collisionFilter } });
    const { category, mask, group } = collisionFilter;
    expect({ category: category >>> 0, mask: mask >>> 0, group }).toEqual({ ...bits });
  };
  fc.assert(fc.property(name, changes, check), { seed: 19, numRuns: 50 });
});
