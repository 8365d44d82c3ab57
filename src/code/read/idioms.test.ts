import { expect, test } from 'vitest';
import { EMPTY_SCENE } from '../../scene/model/defaults';
import { mergeFilters } from '../merge';
import { ALL, expectReading } from '../testing/reading';
import { readFilters } from './read';

test.each([
  [
    'tables that are built from a list of names',
    `const Cat = Object.fromEntries(['wall', 'hero', 'foe'].map((name, i) => [name, 1 << i]));
    const others = Object.values(Cat).filter((bit) => bit !== Cat.hero);
    const table = new Map([['hero', { category: Cat.hero, mask: others.reduce((a, b) => a | b) }]]);`,
    { bits: { wall: 0, hero: 1, foe: 2 }, filters: { hero: [2, 5] } },
  ],
  [
    'a list of filters that name themselves',
    `const kinds = [{ name: 'hero', category: 1, mask: 2 }, { name: 'foe', category: 2, mask: 1 }];`,
    { filters: { hero: [1, 2], foe: [2, 1] } },
  ],
  [
    'a list that loses an item',
    'const hits = [1, 2];\nhits.pop();\nhero.setCollidesWith(hits);',
    { warns: [/^pop\(\) \(line 2\).* hero .*left out/] },
  ],
  [
    "a helper's own variables",
    `function pack(i, j) { const m = 1 << i; const f = 1 << j; return m << 16 | f; }
    hero.setCollisionGroups(pack(0, 1));\nfoe.setCollisionGroups(pack(1, 0));`,
    { bits: {}, filters: { hero: [1, 2], foe: [2, 1] } },
  ],
  [
    'JSX for Rapier, whose helper counts bits',
    `const HERO = 0, WALL = 1, COIN = 2;
    export const Hero = () => (
      <RigidBody lockRotations collisionGroups={interactionGroups(HERO, [WALL, COIN])}>
        <mesh />
        <BallCollider name="magnet" collisionGroups={interactionGroups([3])} />
      </RigidBody>
    );`,
    { bits: { HERO: 0, WALL: 1, COIN: 2 }, filters: { Hero: [1, 6], magnet: [8, 0xffff] } },
  ],
  [
    'fields that a constructor declares',
    `class Actor {
      constructor(private kind: number, readonly hits = 8) {
        this.body = Bodies.circle(0, 0, 1, { collisionFilter: { category: this.kind, mask: this.hits } });
      }
    }
    const hero = new Actor(2);`,
    { filters: { hero: [2, 8] } },
  ],
  [
    'one fixture, fetched twice',
    'gate.getFixtureList().setFilterMaskBits(2);\ngate.getFixtureList().setFilterCategoryBits(4);',
    { filters: { gate: [4, 2] } },
  ],
  [
    "Box2DWeb's new with no brackets, and a change to the fixture that it made",
    `var crateDef = new b2FixtureDef, doorDef = new b2FixtureDef;
    crateDef.filter.categoryBits = 4;
    doorDef.filter.categoryBits = 2;
    lid.CreateFixture(crateDef);
    var data = lid.GetFixtureList().GetFilterData();
    data.maskBits = 6;
    lid.GetFixtureList().SetFilterData(data);`,
    { filters: { crateDef: [4, 0xffff], doorDef: [2, 0xffff], lid: [4, 6] } },
  ],
  [
    'a table of masks beside the table of categories',
    `enum Kind { WALL = 1, HERO = 2 }\nenum KindMask { WALL = 2, HERO = 1 }
    const hero = { filterCategoryBits: Kind.HERO, filterMaskBits: KindMask.HERO };`,
    { bits: { WALL: 0, HERO: 1 }, filters: { hero: [2, 1] } },
  ],
  [
    "box2d-python's body builder",
    'floor = world.new_body().static()\nfloor.chain(points, collision_filter=CollisionFilter("solid", ["foot"]))',
    { bits: { solid: 0, foot: 1 }, filters: { floor: [1, 2] } },
  ],
  [
    'C++ classes whose members have the same names',
    `Hero::Hero() : m_hits(4) {}
    Foe::Foe() : m_hits(2) {}
    uint16 Hero::kind() { return 2; }
    uint16 Foe::kind() { return 4; }
    void Hero::init() { b2FixtureDef fd; fd.filter.categoryBits = kind(); fd.filter.maskBits = m_hits; }
    void Foe::init() { b2FixtureDef fd; fd.filter.categoryBits = kind(); fd.filter.maskBits = m_hits; }`,
    { filters: { Hero: [2, 4], Foe: [4, 2] } },
  ],
  [
    'a b2Filter that is passed by reference, and by value',
    `void aim(b2Filter& filter) { filter.maskBits = 4; }
    void ghostOf(b2Filter filter) { filter.maskBits = 0; b2Shape_SetFilter(ghost, filter); }
    void init() { b2Filter hero = { 2, 1, 0 }; aim(hero); ghostOf(hero); }`,
    { filters: { hero: [2, 4], ghost: [2, 0] } },
  ],
  [
    'a Python global',
    'HITS = 1\ndef load():\n    global HITS\n    HITS = 6\nload()\nhero = CollisionFilter(2, HITS)',
    { filters: { hero: [2, 6] } },
  ],
  [
    'pybox2d',
    'from Box2D import *\nwheel = b2FixtureDef(filter=b2Filter(groupIndex=-1, categoryBits=2))',
    { filters: { wheel: [2, 0xffff, -1] } },
  ],
  [
    'a colour and a key code below the categories',
    'const CAT_HERO = 0x1;\nconst CAT_FOE = 0x2;\nconst FIRE_KEY = 0x20;\nconst NAVY = 0x000080;\nhero.setCollisionCategory(CAT_HERO);',
    { bits: { CAT_HERO: 0, CAT_FOE: 1 }, filters: { hero: [1, ALL] }, warns: [/^hero .* no mask/] },
  ],
  [
    'a fenced block from a chat',
    '```js\nconst hero = { category: 2, mask: lost };\nconst foe = { category: 4, mask: 2 };\n```',
    { filters: { foe: [4, 2] }, warns: [/^lost \(line 2\)/] },
  ],
  [
    'typeset quotes and dashes, and invisible marks',
    '\ufeffhero = Collision\u200bFilter(\u201chero\u201d,\u00a0[\u2018wall\u2019], group=\u20131)',
    { bits: { hero: 0, wall: 1 }, filters: { hero: [1, 2, -1] } },
  ],
  [
    'a web page',
    `<html><body><p>Don't use { category: 1, mask: 0 }</p>\n<script>const hero = { category: 2, mask: 4 }\nconst foe = { category: 4, mask: lost }</script></body></html>`,
    { filters: { hero: [2, 4] }, warns: [/^lost \(line 3\)/] },
  ],
])('%s', (_, text, expected) => expectReading(text, expected));

test.each([
  ['its category', 'const DEFAULT = 1; add({ collisionFilter: { category: DEFAULT, mask: 2 } });'],
  ['its function', 'function addDefault() { add({ collisionFilter: { mask: 2 } }); }'],
  ['its texture', "this.matter.add.image(0, 0, 'default').setCollidesWith(2);"],
])("a nameless filter does not replace the scene's default because of %s", (_, text) => {
  const { filters } = mergeFilters(EMPTY_SCENE, readFilters(text)).settings;
  expect(filters).toMatchObject([{ name: 'default', mask: ALL }, { mask: 2 }]);
});

test.each([
  ['box2d', 'b2FixtureDef heroDef; heroDef.filter.maskBits = 2;'],
  ['planck', 'const heroDef = { filterMaskBits: 2 };'],
  ['phaser', 'hero.setCollidesWith(2);'],
])('code is offered back for %s', (engine, text) => {
  expect(readFilters(text).engine).toBe(engine);
});
