import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ALL, expectReading } from '../testing/reading';
import { readFilters } from './read';

const BITS = 'const HERO = 2, FOE = 4, WALL = 8;\n';

function outcomes(name) {
  return new RegExp(`^${name} \\(line \\d+\\) is not known, so there is a filter for each`);
}

describe('a function makes a filter for each outcome of', () => {
  const shots = { 'shot hero': [2, 4], 'shot foe': [4, 2] };

  test.each([
    [
      'if and else',
      `${BITS}function addShot(mine) {
        const body = Bodies.circle(0, 0, 2);
        if (mine) { body.collisionFilter.category = HERO; body.collisionFilter.mask = FOE; }
        else { body.collisionFilter.category = FOE; body.collisionFilter.mask = HERO; }
      }`,
      shots,
    ],
    [
      'one condition that is spelled two ways',
      `${BITS}const addShot = (mine) => Bodies.circle(0, 0, 2, { collisionFilter: {
        category: mine === 'yes' ? HERO : FOE, mask: mine !== 'yes' ? HERO : FOE } });`,
      shots,
    ],
    [
      'a choice that is worked on afterwards',
      `${BITS}function addShot(mine) {
        const category = mine ? HERO : FOE;
        return { category, mask: (HERO | FOE) & ~category };
      }`,
      shots,
    ],
    [
      'a condition that is tested twice',
      `${BITS}function addShot(mine) {
        let category = mine ? HERO : WALL;
        if (!mine) category = FOE;
        return { category, mask: mine ? FOE : HERO };
      }`,
      shots,
    ],
    [
      'a choice of whole filters',
      `${BITS}const addShot = (mine) => Bodies.circle(0, 0, 2, {
        collisionFilter: mine ? { category: HERO, mask: FOE } : { category: FOE, mask: HERO } });`,
      shots,
    ],
    [
      'a chain of conditions over a variable',
      `${BITS}function addShot(mine) {
        let category = WALL;
        if (mine > 5) category = HERO; else if (mine > 2) category = FOE;
        return Bodies.circle(0, 0, 2, { collisionFilter: { category } });
      }`,
      { 'shot hero': [2, ALL], 'shot foe': [4, ALL], 'shot wall': [8, ALL] },
    ],
    [
      'a switch in C++, where one case leaves the mask alone',
      `enum { HERO = 2, FOE = 4 };
      void addShot(int mine) {
        b2FixtureDef fd;
        switch (mine) {
          case 0: fd.filter.categoryBits = HERO; fd.filter.maskBits = FOE; break;
          case 1: case 2: { fd.filter.categoryBits = FOE; break; }
        }
        body->CreateFixture(&fd);
      }`,
      { 'shot hero': [2, 4], 'shot foe': [4, 0xffff] },
    ],
    [
      'a match in GDScript',
      `class_name Shot\nfunc aim(mine):\n\tcollision_mask = 1\n\tmatch mine:\n\t\t0, 1:\n\t\t\tcollision_layer = 2\n\t\t_:\n\t\t\tcollision_layer = 4`,
      { Shot: [2, 1], 'Shot 2': [4, 1] },
    ],
    [
      "a choice inside Rapier's word",
      `${BITS}const addShot = (mine) => desc.setCollisionGroups((mine ? HERO : FOE) << 16 | WALL);`,
      { 'shot hero': [2, 8], 'shot foe': [4, 8] },
    ],
  ])('%s', (_, text, filters) => expectReading(text, { filters, warns: [outcomes('mine')] }));
});

test.each([
  [
    'two conditions, whose outcomes may not all go together',
    `${BITS}const addShot = (a, b) => ({ category: a ? HERO : FOE, mask: b ? FOE : HERO });`,
    { warns: [/^a \(line 2\).* left out/, /^b \(line 2\).* left out/] },
  ],
  [
    'a condition in code that runs once',
    `${BITS}if (hard) boss.setCollidesWith(HERO); else boss.setCollidesWith(WALL);`,
    { warns: [/^hard \(line 2\).* boss was left out/] },
  ],
  [
    'a field that only may be set, before one that surely is',
    `${BITS}if (hard) boss.setCollidesWith(HERO);\nboss.setCollisionCategory(FOE);`,
    { filters: { boss: [4, 2] }, warns: [/^boss \(line 2\) is set here by code that may/] },
  ],
  [
    'a name that depends on a condition',
    `team = 'red'\nif hard: team = 'blue'\nboss = CollisionFilter(team)`,
    { warns: [/^hard \(line 2\).* boss .*left out/] },
  ],
  [
    'a switch on a known value, with its default first and a case that falls through',
    `${BITS}function maskOf(kind) {
      let mask = 0;
      switch (kind) {
        default: return WALL;
        case 'hero': mask |= FOE;
        case 'foe': mask |= HERO; break;
        case 'ghost': mask = 1;
      }
      return mask;
    }
    const hero = { category: HERO, mask: maskOf('hero') };
    const foe = { category: FOE, mask: maskOf('foe') };
    const rock = { category: WALL, mask: maskOf('rock') };`,
    { filters: { hero: [2, 6], foe: [4, 2], rock: [8, 8] } },
  ],
  [
    'a match in Python',
    `def mask_of(kind):\n    match kind:\n        case 1 | 2:\n            return 4\n        case _:\n            return 8\nhero = CollisionFilter(1, mask_of(2))\nfoe = CollisionFilter(2, mask_of(3))`,
    { filters: { hero: [1, 4], foe: [2, 8] } },
  ],
  [
    'continue and break',
    `${BITS}let mask = 0;
    for (const bit of [HERO, FOE, WALL, 16]) { if (bit === FOE) continue; mask |= bit; if (bit === WALL) break; }
    const hero = { category: HERO, mask };`,
    { filters: { hero: [2, 10] } },
  ],
  [
    'an argument that is compared with undefined',
    `${BITS}const make = (category, mask) => ({ category, mask: mask === undefined ? WALL : mask });
    const hero = make(HERO), foe = make(FOE, HERO);`,
    { filters: { hero: [2, 8], foe: [4, 2] } },
  ],
  [
    'a comparison in #if',
    '#define LEVEL 2\n#if LEVEL > 5\n#define HERO 2\n#else\n#define HERO 4\n#endif\nhero.filter.categoryBits = HERO;',
    { filters: { hero: [4, ALL] } },
  ],
  [
    'a value that the build chooses',
    '#ifdef DEMO\n#define HERO 2\n#else\n#define HERO 4\n#endif\nhero.filter.categoryBits = HERO;',
    { filters: { hero: [4, ALL] }, warns: [/^#ifdef DEMO \(line 1\) depends on how/] },
  ],
])('%s', (_, text, expected) => expectReading(text, expected));

test('with no warning, the filters of a function are just those that running it makes', () => {
  const joined = (...parts) =>
    fc
      .tuple(...parts.map((part) => (typeof part === 'string' ? fc.constant(part) : part)))
      .map((texts) => texts.join(' '));
  const place = fc.constantFrom(
    'bits',
    'hero.collisionFilter.mask',
    'hero.collisionFilter.category',
  );
  const condition = fc.constantFrom('near', '!near', 'kind === 1', 'true', 'false');
  const name = fc.constantFrom('HERO', 'FOE', 'WALL', 'bits');
  const value = fc.oneof(
    name,
    name,
    joined(name, '& ~', name),
    joined(condition, '?', name, ':', name),
  );
  const simple = joined(place, fc.constantFrom('=', '|='), value, ';');
  const statement = fc.oneof(
    simple,
    joined('if (', condition, ')', simple),
    joined('if (', condition, ')', simple, 'else', simple),
    joined(
      'switch (',
      fc.constantFrom('kind', '1'),
      ') { case 1:',
      simple,
      'case 2:',
      simple,
      'break; }',
    ),
  );
  const body = joined(statement, statement, 'hero.collisionFilter.mask &= ~bits;');
  fc.assert(
    fc.property(body, (statements) => {
      const text = `${BITS}function make(near, kind) { let bits = HERO; const hero = Bodies.circle(); ${statements} return hero; }`;
      const { filters, warnings } = readFilters(text);
      fc.pre(warnings.length === 0);
      const circle = () => ({ collisionFilter: { category: 1, mask: -1 } });
      const make = runInNewContext(`${text}; make`, { Bodies: { circle } });
      const made = [0, 1].flatMap((near) =>
        [1, 2, 3].map((kind) => make(near, kind).collisionFilter),
      );
      const keys = (list) => new Set(list.map(({ category, mask }) => `${category} ${mask >>> 0}`));
      expect(keys(filters)).toEqual(keys(made));
    }),
    { seed: 8, numRuns: 150 },
  );
});
