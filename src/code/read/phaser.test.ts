import { expect, test } from 'vitest';
import { ALL, expectReading, type Spelling } from '../testing/reading';
import { readFilters } from './read';

const BITS = 'const OTTER = 2, CRAB = 4;\n';
const ARCADE = `${BITS}const otter = this.physics.add.sprite(0, 0, 'a');\n`;
const MATTER = `${BITS}const otter = this.matter.add.sprite(0, 0, 'a');\n`;
const SET = 'otter.setCollisionCategory(OTTER).setCollidesWith(CRAB);\n';

// prettier-ignore
const SPELLINGS: Spelling[] = [
  ["Arcade: the body's fields", `${ARCADE}otter.body.collisionCategory = OTTER;\notter.body.collisionMask |= CRAB;`, { filters: { otter: [2, 5] } }],
  ['Arcade: adding to the default mask and taking from it', `${ARCADE}otter.body.addCollidesWith(OTTER | CRAB).removeCollidesWith(OTTER);`, { filters: { otter: [1, 5] } }],
  ['Arcade: a reset', `${ARCADE}${SET}otter.resetCollisionCategory();`, { filters: { otter: [1, 0x7fffffff] } }],
  ['Arcade: a new shape keeps the filter', `${ARCADE}${SET}otter.setCircle(4);`, { filters: { otter: [2, 4] } }],
  ['Arcade: there are no groups', `${ARCADE}${SET}otter.setCollisionGroup(-1);`, { filters: { otter: [2, 4] }, warns: [/setCollisionGroup .* throws/] }],
  ['Arcade: a class that enables itself', `${BITS}class Otter extends Phaser.Physics.Arcade.Sprite {
    constructor(scene) { super(scene, 0, 0); scene.physics.add.existing(this); this.setCollisionCategory(OTTER); }\n}`, { filters: { Otter: [2, 1] } }],
  ['Arcade: a group, a static group and a member', `${BITS}const crabs = this.physics.add.group(), rocks = this.physics.add.staticGroup();
    crabs.setCollisionCategory(CRAB); rocks.collisionCategory = OTTER;
    const king = crabs.create(0, 0); king.setCollisionCategory(CRAB);`, { filters: { crabs: [4, 0x7fffffff], rocks: [2, 1], king: [4, 1] }, warns: [/^rocks .* members keep their own/] }],
  ["Arcade: a group's config", `${BITS}const crabs = this.physics.add.group({ collisionCategory: CRAB, collisionMask: OTTER });`,
    { bits: { OTTER: 1, CRAB: 2 }, filters: { crabs: [4, 2] }, warns: [/collisionCategory .* ignored/, /collisionMask .* ignored/, /^crabs .* members/] }],
  ['both systems in one game', `${ARCADE}const crab = this.matter.add.image(0, 0, 'b').setScale(2);
    otter.setCollisionCategory(OTTER); crab.setCollisionCategory(CRAB);`, { filters: { otter: [2, 1], crab: [4, ALL] } }],
  ['neither system is shown', `${BITS}otter.setCollisionCategory(OTTER);`, { filters: { otter: [2, ALL] }, warns: [/otter .* in Arcade it would be 1/] }],
  ["p2's collisionMask is not Arcade's", `${BITS}otter.body.collisionGroup = OTTER;\notter.body.collisionMask = CRAB;`, { filters: { otter: [2, 4] }, warns: [/collisionMask .* engine is not known/] }],
  ['a mask of an engine that is not read', `${BITS}otter.collisionMask = CRAB;`, { warns: [/collisionMask .* no filter/] }],

  ['Matter: the shape comes first', `${MATTER}otter.setCircle(4);\n${SET}`, { filters: { otter: [2, 4] } }],
  ['Matter: the filter is set again', `${MATTER}${SET}otter.setRectangle(4, 4);\n${SET}`, { filters: { otter: [2, 4] } }],
  ['Matter: the filter is put back', `${MATTER}${SET}const { collisionFilter } = otter.body;\notter.setCircle(4);\notter.body.collisionFilter = collisionFilter;`, { filters: { otter: [2, 4] } }],
  ['Matter: only half is set again', `${MATTER}${SET}otter.setBody({ type: 'circle' });\notter.setCollisionCategory(OTTER);`, { filters: { otter: [2, 4] }, warns: [/setBody \(line 4\) .* wipes its mask\./] }],
  ['Matter: options, then a shape', `${BITS}const otter = this.matter.add.image(0, 0, 'a', null, { collisionFilter: { category: OTTER } }).setPolygon(4, 5);`, { filters: { otter: [2, ALL] }, warns: [/setPolygon .* wipes its category/] }],
  ['Matter: options that are not known', `${MATTER}${SET}otter.setCircle(4, shared);`, { filters: { otter: [2, 4] }, warns: [/setCircle .* may wipe/] }],
  ['Matter: the shape brings a filter', `${MATTER}${SET}otter.setCircle(4, { collisionFilter: { category: CRAB, mask: OTTER } });`, { filters: { otter: [4, 2] } }],
  ['Matter: an existing body brings its own', `${MATTER}otter.setExistingBody(Bodies.circle(0, 0, 4, { collisionFilter: { mask: CRAB } }));\notter.setCollisionCategory(OTTER);`, { filters: { otter: [2, 4] } }],
  ['Matter: a plain body has no setters', `${BITS}const otter = this.matter.add.circle(0, 0, 4);\notter.setCollisionCategory(OTTER);`, { filters: { otter: [2, ALL] }, warns: [/setCollisionCategory .* throws/] }],
];

test.each(SPELLINGS)('%s', (_, text, expected) => expectReading(text, expected));

test('Arcade code is copied back out for Arcade', () => {
  expect(readFilters(ARCADE + SET).engine).toBe('phaser-arcade');
  expect(readFilters(MATTER + SET).engine).toBe('phaser');
});
