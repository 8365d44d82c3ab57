import { expect, test } from 'vitest';
import { ALL, expectReading } from '../testing/reading';
import { readFilters } from './read';

test.each([
  [
    'Rapier: words built from names',
    `import('@dimforge/rapier2d').then((RAPIER) => {
       const LAND = 0x0001, CART = 0x0002, FOG = 0x8000;
       const groups = (is, hits) => (is << 16) | hits;
       const cartDesc = RAPIER.ColliderDesc.cuboid(1, 1).setCollisionGroups(groups(CART, LAND)).setFriction(1);
       const cart = world.createCollider(cartDesc, body);
       mist.setCollisionGroups(FOG << 16 | 0xffff & ~CART);
       let collider = world.createCollider(RAPIER.ColliderDesc.ball(1), tree);
       collider.setCollisionGroups(LAND * 0x10000 + CART);
     });`,
    {
      bits: { LAND: 0, CART: 1, FOG: 15 },
      filters: { cartDesc: [2, 1], mist: [0x8000, 0xfffd], 'land collider': [1, 2] },
    },
  ],
  [
    'Rapier: words in constants, and a colour that is none',
    `const HERO_GROUPS = 0x00010006;
     const FOE_GROUPS = 0x0002_0001;
     const color = (red << 16) | (green << 8) | blue;
     hero.setCollisionGroups(HERO_GROUPS);
     pet.setCollisionGroups(lookUp('pet'));`,
    {
      bits: {},
      filters: { HERO_GROUPS: [1, 6], FOE_GROUPS: [2, 1] },
      warns: [/^lookUp\(\) \(line 5\)/],
    },
  ],
  [
    'HYTOPIA: colliders in options, and names for the spare groups',
    `import { CollisionGroup as Group, startServer } from 'hytopia';
     enum Custom { LOOT = Group.GROUP_1 }
     startServer((world) => {
       const chest = new Entity({ rigidBodyOptions: { colliders: [
         { radius: 2, collisionGroups: { belongsTo: [Custom.LOOT], collidesWith: [Group.ALL & ~Group.PLAYER] } },
         { isSensor: true, collisionGroups: { belongsTo: [Group.ENTITY_SENSOR], collidesWith: [Group.PLAYER] } },
       ] } });
       wall.setCollisionGroups({ belongsTo: [Group.GROUP_11], collidesWith: [] });
       imp.setCollisionGroupsForSolidColliders({ belongsTo: [Group.GROUP_11] });
     });`,
    {
      bits: { ENTITY_SENSOR: 2, PLAYER: 4, LOOT: 5, GROUP_11: 15 },
      filters: { chest: [32, 0xffef], 'chest sensor': [4, 16], wall: [0x8000, 0] },
      warns: [/^collidesWith \(line 9\) is not given/],
    },
  ],
  [
    'HYTOPIA: GROUP_12 in a comment changes nothing',
    `// Not CollisionGroup.GROUP_12
     const scout = { belongsTo: [CollisionGroup.PLAYER], collidesWith: [CollisionGroup.GROUP_1] };`,
    { filters: { scout: [16, 32] } },
  ],
  [
    'ammo.js: bodies made in functions',
    `let physicsWorld, colGroupFloor = 1, colGroupPuck = 2, colGroupGoal = 4;
     Ammo().then(start);
     function start() { createFloor(); createPuck(); }
     function createFloor() {
       let mass = 0, body = new Ammo.btRigidBody(info);
       physicsWorld.addRigidBody(body, colGroupFloor, -1);
       physicsWorld.addRigidBody(other);
     }
     function createPuck() {
       let radius = 2, body = new Ammo.btRigidBody(info);
       physicsWorld.addRigidBody(body, colGroupPuck, colGroupFloor | colGroupGoal);
     }`,
    {
      bits: { colGroupFloor: 0, colGroupPuck: 1, colGroupGoal: 2 },
      filters: { floor: [1, ALL], puck: [2, 5] },
    },
  ],
  [
    'ammo.js drops the bits past 15',
    'const HIGH = 1 << 16;\nworld.addRigidBody(kite, HIGH, 1);',
    { filters: { kite: [0, 1] }, warns: [/^HIGH \(line 2\) has a bit past 15/] },
  ],
  [
    "Bullet's own groups, in C++",
    `#define BIT(x) (1<<(x))
     enum types { COL_NOTHING = 0, COL_TANK = BIT(6) };
     int tankHits = btBroadphaseProxy::AllFilter ^ btBroadphaseProxy::DebrisFilter;
     world->addRigidBody(tank, COL_TANK, tankHits);`,
    { bits: { DebrisFilter: 3, COL_TANK: 6 }, filters: { tank: [64, ALL - 8] } },
  ],
])('%s', (_, text, expected) => expectReading(text, expected));

test("HYTOPIA's numbering is reported, and can be chosen", () => {
  const text =
    'const a = { belongsTo: [CollisionGroup.PLAYER], collidesWith: [CollisionGroup.GROUP_1] };';
  expect(readFilters(text)).toMatchObject({
    numbering: 'current',
    filters: [{ category: 16, mask: 32 }],
  });
  expect(readFilters(text, { numbering: 'older' })).toMatchObject({
    numbering: 'older',
    filters: [{ category: 8, mask: 16 }],
  });
  expect(readFilters('const A = 1 << 1;').numbering).toBeUndefined();
});
