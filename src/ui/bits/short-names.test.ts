import fc from 'fast-check';
import { expect, test } from 'vitest';
import { HEADING_ROOM, nameWidth, shortNames } from './short-names';

const shorten = (names) => shortNames(names.map((name) => ({ name })));

test.each([
  ['default CATEGORY_WALL CATEGORY_PLAYER', 'default …WALL …PLAYER'],
  ['kCollisionBitWall kCollisionBitPlayer', '…Wall …Player'],
  ['CollisionGroup.Wall CollisionGroup.Player', '…Wall …Player'],
  ['my-collision-layer-1 my-collision-layer-12', '…1 …12'],
  ['CATEGORY CATEGORY_HERO CATEGORY_HERO_GUN', 'CATEGORY …HERO …HERO_GUN'],
  [
    'CATEGORY_PLAYER_BULLET CATEGORY_PLAYER_BOMB CATEGORY_WALL',
    '…PLAYER_BULLET …PLAYER_BOMB …WALL',
  ],
  ['hero_shot hero_gun', 'hero_shot hero_gun'],
  [
    'attacker_projectile attacker_gun defender_projectile defender_gun',
    'attacker…ojectile attacker_gun defender…ojectile defender_gun',
  ],
])('%s', (names, short) => {
  expect(shorten(names.split(' ')).join(' ')).toBe(short);
});

test('every name fits, and names that all fit are left alone', () => {
  const anyNames = (maxLength) =>
    fc.uniqueArray(fc.string({ minLength: 1, maxLength, unit: 'binary' }));
  fc.assert(
    fc.property(anyNames(40), anyNames(9), (long, short) => {
      expect(shorten(long).filter((name) => nameWidth(name) > HEADING_ROOM)).toEqual([]);
      expect(shorten(short)).toEqual(short);
    }),
    { seed: 1 },
  );
});
