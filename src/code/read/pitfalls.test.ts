import Matter from 'matter-js';
import { expect, test } from 'vitest';
import { ALL, expectReading } from '../testing/reading';

const BITS = 'const HERO = 2, FOE = 4;\n';

test.each([
  [
    "a Matter body's filter, replaced by one with no group",
    `${BITS}hero.collisionFilter = { category: HERO, mask: FOE };`,
    { filters: { hero: [2, 4] }, warns: [/^hero.collisionFilter \(line 2\).* no group/] },
  ],
  [
    'or by one with only a group',
    `Body.set(ghost, 'collisionFilter', { group: -1 });`,
    { filters: { ghost: [1, ALL, -1] }, warns: [/^ghost.collisionFilter .* no category/] },
  ],
  [
    'but not one that is filled in, nor some options',
    `${BITS}hero.collisionFilter = { ...hero.collisionFilter, category: HERO };
    foe.collisionFilter = { category: FOE, mask: HERO };
    foe.collisionFilter.group = 0;
    petOptions.collisionFilter = { mask: FOE };`,
    { filters: { hero: [2, ALL], foe: [4, 2], petOptions: [1, 4] } },
  ],
  [
    'a list as a mask',
    `${BITS}const hero = Bodies.circle(0, 0, 9, { collisionFilter: { mask: [HERO, FOE] } });`,
    { filters: { hero: [1, 6] }, warns: [/^mask \(line 2\) is a list/] },
  ],
  [
    'bits beside collisionFilter and not in it',
    `${BITS}const hero = Bodies.circle(0, 0, 9, { category: HERO, mask: FOE });`,
    { filters: { hero: [2, 4] }, warns: [/^mask \(line 2\) is not inside collisionFilter/] },
  ],
  [
    'a filter on a part',
    `${BITS}const foot = Bodies.circle(0, 0, 9, { collisionFilter: { mask: FOE } });
    const hero = Body.create({ parts: [foot] });`,
    { filters: { foot: [1, 4] }, warns: [/^foot \(line 3\) is a part/] },
  ],
  [
    'two arguments where Phaser takes an array',
    `${BITS}hero.setCollidesWith(HERO, FOE);`,
    {
      filters: { hero: [1, 2] },
      warns: [/^setCollidesWith \(line 2\) takes one value/, /^hero .* a guess/],
    },
  ],
  [
    "Box2D's field names given to planck",
    `${BITS}cone.createFixture(planck.Circle(1), { maskBits: FOE });`,
    { filters: { cone: [1, 4] }, warns: [/^maskBits \(line 2\) is ignored by planck/] },
  ],
  [
    'a category given to Rapier unpacked',
    `${BITS}hero.setCollisionGroups(HERO);`,
    { bits: { HERO: 1, FOE: 2 }, filters: { hero: [0, 2] }, warns: [/^hero .* high 16 bits/] },
  ],
  [
    "a complement that spills out of Rapier's low half",
    `${BITS}hero.setCollisionGroups(HERO << 16 | ~FOE);`,
    { filters: { hero: [0xffff, 0xfffb] }, warns: [/^hero \(line 2\).* spills/] },
  ],
  [
    'an enum that counts from 0',
    'enum Kind { FISH, SHARK }\nconst fish = { category: Kind.FISH, mask: Kind.SHARK };',
    { filters: { fish: [0, 1] }, warns: [/^FISH \(line 2\) is 0/] },
  ],
])('%s', (_, text, expected) => expectReading(text, expected));

test('Matter does what those warnings say', () => {
  const canCollide = (a, b) => Matter.Detector.canCollide(a, b);
  const plain = { category: 2, mask: ALL, group: 0 };
  expect(canCollide(plain, plain)).toBe(true);
  expect(canCollide({ category: 2, mask: 2 }, { category: 2, mask: 2 })).toBe(false);
  expect(canCollide({ group: -1 }, plain)).toBe(false);
  expect(canCollide({ ...plain, mask: [2, 4] }, plain)).toBe(false);
});
