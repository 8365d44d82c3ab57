import { test } from 'vitest';
import { ALL, expectReading } from '../testing/reading';

test.each([
  [
    'bodies with no variables, in a whole demo',
    `var Demo = Demo || {};
     Demo.lanes = function() {
       var Bodies = Matter.Bodies, Composite = Matter.Composite;
       var render = Render.create({ options: { width: 1024, height: 512, wireframes: false } });
       var defaultCategory = 0x0001,
           tealCategory = 0x0002,
           plumCategory = 0x0004,
           limeCategory = 0x0008;
       var colorA = '#f55a3c';
       Composite.add(world, Composites.stack(275, 100, 5, 9, 10, 10, function(x, y, column, row) {
         return Bodies.circle(x, y, 20, { collisionFilter: { category: plumCategory } });
       }));
       Composite.add(world, Bodies.circle(310, 40, 30, {
         collisionFilter: { mask: defaultCategory | tealCategory }, label: 'probe'
       }));
       var mouseConstraint = MouseConstraint.create(engine, { mouse: mouse });
       mouseConstraint.collisionFilter.mask = defaultCategory | plumCategory;
     };`,
    {
      bits: { defaultCategory: 0, tealCategory: 1, plumCategory: 2, limeCategory: 3 },
      filters: { lanes: [4, ALL], probe: [1, 3], mouseConstraint: [1, 5] },
    },
  ],
  [
    'one variable for one group after another',
    `var group = Body.nextGroup(true);
     var rope = Composites.stack(0, 0, 8, 1, 9, 9, (x, y) => Bodies.circle(x, y, 9, { collisionFilter: { group } }));
     group = Body.nextGroup(true);
     var chain = Composites.stack(0, 0, 8, 1, 9, 9, (x, y) => Bodies.circle(x, y, 9, { collisionFilter: { group: group } }));
     const team = Bodies.circle(0, 0, 1, { collisionFilter: { group: Body.nextGroup() } });`,
    { bits: {}, filters: { rope: [1, ALL, -1], chain: [1, ALL, -2], team: [1, ALL, 1] } },
  ],
  [
    'compound assignments, in source order, after creation',
    `const A = 1, B = 2, C = 4
     const hero = Bodies.circle(0, 0, 1, { collisionFilter: { category: A, mask: B } })
     Composite.add(world, hero)
     hero.collisionFilter.mask |= C
     hero.collisionFilter.mask &= ~B
     hero.collisionFilter.mask ^= A
     hero.collisionFilter['group'] -= 2
     wisp.collisionFilter.mask = wisp.collisionFilter.mask & ~C`,
    {
      bits: { A: 0, B: 1, C: 2 },
      filters: { hero: [1, 5, -2], wisp: [1, ALL - 4] },
      warns: [/^wisp .* a guess/],
    },
  ],
  [
    'a whole filter put in place of another',
    `const orb = Bodies.circle(0, 0, 1, { collisionFilter: { category: 2 } });
     orb.collisionFilter = { ...orb.collisionFilter, mask: 4 };
     Body.set(cog, 'collisionFilter', { category: 8, mask: 1, group: 0 });
     Body.set(nut, { collisionFilter: { category: 16 } });
     Object.assign(pin.collisionFilter, { category: 32 });`,
    { filters: { orb: [2, 4], cog: [8, 1], nut: [16, ALL], pin: [32, ALL] } },
  ],
  [
    'a factory, called with different bits',
    `const Cat = Object.freeze({ WALL: 1, HERO: 2, FOE: 4 });
     const hero = spawn(Cat.HERO, Cat.WALL | Cat.FOE), foe = spawn(Cat.FOE);
     function spawn(category, mask = Cat.HERO) {
       const body = Bodies.circle(0, 0, 9, { collisionFilter: { category, mask } });
       return body;
     }`,
    { bits: { WALL: 0, HERO: 1, FOE: 2 }, filters: { hero: [2, 5], foe: [4, 2] } },
  ],
  [
    'classes, with a base that takes the bits',
    `class Layers { static readonly SHIP: number = 1 << 1; static readonly MINE = 1 << 2; }
     abstract class Actor<T> {
       protected body!: Matter.Body;
       constructor(private readonly category: number, mask: number) {
         this.body = Bodies.circle(0, 0, 1, { collisionFilter: { category, mask } });
       }
     }
     export class Ship extends Actor<void> implements Drawn {
       constructor() { super(Layers.SHIP, Layers.MINE); }
     }
     export default class Mine extends Actor<void> {
       constructor() { super(Layers.MINE, Layers.SHIP); }
     }`,
    { bits: { SHIP: 1, MINE: 2 }, filters: { Ship: [2, 4], Mine: [4, 2] } },
  ],
  [
    'one name in two scopes',
    `const BIT = 2;
     function addCoin() { const BIT = 8; const body = make({ collisionFilter: { category: BIT } }); }
     function addGem() { const body = make({ collisionFilter: { category: BIT } }); }`,
    { filters: { coin: [8, ALL], gem: [2, ALL] } },
  ],
  [
    'a shared filter, and a scratch object of options',
    `const ghostFilter = { category: 4, mask: 0 };
     const ghost = Bodies.circle(0, 0, 1, { collisionFilter: ghostFilter });
     const options = { collisionFilter: { category: 2, mask: 1 } };
     const left = Bodies.circle(0, 0, 1, options);
     options.collisionFilter.mask = 4;
     const right = Bodies.circle(0, 0, 1, options);`,
    { filters: { ghostFilter: [4, 0], left: [2, 1], right: [2, 4] } },
  ],
  [
    'the inside of an object, with no braces',
    `collisionFilter: {\n  category: 0x0002,\n  mask: 0x0001 | 0x0004,\n},`,
    { filters: { filter: [2, 5] } },
  ],
  [
    'JSON',
    `{ "hero": { "collisionFilter": { "group": 0, "category": 2, "mask": 255 } } }`,
    { filters: { hero: [2, 255] } },
  ],
  [
    'a Phaser scene',
    `export class Level extends Phaser.Scene {
       addHook(x, y) {
         this.hook = this.matter.add.image(x, y, 'hook').setCollisionCategory(this.cats.hook).setBounce(1);
         this.hook.setCollidesWith([this.cats.wall]).setCollisionGroup(this.rope);
       }
       create() {
         const { world } = this.matter;
         this.cats = { wall: world.nextCategory(), hook: world.nextCategory() };
         this.rope = world.nextGroup(true);
         this.addHook(1, 2);
         this.matter.add.sprite(0, 0, 'brick').setCollisionCategory(this.cats.wall);
         this.hook.body.collisionFilter.mask |= 1;
         [door, gate].forEach((part) => part.setCollidesWith(0));
         this.matter.setCollisionCategory([door], this.cats.wall);
       }
     }`,
    {
      bits: { wall: 1, hook: 2 },
      filters: { hook: [4, 3, -1], brick: [2, ALL], door: [2, 0], gate: [1, 0] },
      warns: [/^gate .* a guess/],
    },
  ],
  [
    'a Phaser method pasted without its class',
    `create() {
       const cat1 = this.matter.world.nextCategory();
       blockA.setCollisionCategory(cat1);
       if (blockA.body) blockB.setCollidesWith(cat1);
     }`,
    {
      bits: { cat1: 1 },
      filters: { blockA: [2, ALL], blockB: [1, 2] },
      warns: [/^blockA .* a guess/, /^blockB .* a guess/],
    },
  ],
  [
    'a table of filters that each leave something out',
    'const FILTERS = { loot: { category: 1 << 3 }, wall: { mask: 6 } };',
    { filters: { loot: [8, ALL], wall: [1, 6] } },
  ],
  [
    'objects that only share a word with a filter',
    `const item = { category: 'weapon', group: 2 }, row = { category: 3, price: 4 };
     sprite.mask = shape; this.group = this.add.group();
     const found = list.filter((one) => one.mask); canvas.filter = 'blur(2px)';`,
    { bits: {} },
  ],
  [
    'a change that only may happen',
    `const hero = make({ collisionFilter: { category: 2, mask: 5 } });
     button.on('click', () => { hero.collisionFilter.mask = 0; });`,
    { filters: { hero: [2, 5] }, warns: [/^hero \(line 2\) is changed here by code that may/] },
  ],
  [
    'values that depend on what is not known',
    `const A = 1, B = 2;
     const shot = { category: friendly ? A : B, mask: A };
     let mask = A;
     if (hard) mask |= B;
     const boss = { category: B, mask };
     const pet = make({ collisionFilter: petFilter });
     function addDart(bits) { make({ collisionFilter: { category: A, mask: bits } }); }`,
    {
      bits: { A: 0, B: 1 },
      warns: [
        /friendly \(line 2\)/,
        /^hard \(line 4\).*boss \(line 5\)/,
        /^petFilter \(line 6\)/,
        /^bits \(line 7\).*dart/,
      ],
    },
  ],
  [
    'the 32nd call of nextCategory',
    Array.from({ length: 32 }, (_, i) => `const c${i + 1} = Body.nextCategory();`).join('\n'),
    { warns: [/^c32 \(line 32\) is bit 32/] },
  ],
])('%s', (_, text, expected) => expectReading(text, expected));
