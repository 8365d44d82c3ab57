import fc from 'fast-check';
import { expect, test } from 'vitest';
import { moveCategoryEdits } from '../../scene/edits/categories';
import { EMPTY_SCENE } from '../../scene/model/defaults';
import { mergeFilters } from '../merge';
import { readSources } from '../read/read';
import { appMatrix } from '../testing/filter-sets';
import { codeChanges } from './changes';
import { followNames } from './game-code';
import { traceMerge } from './trace';

const GAMES = {
  matter: {
    'bits.js': `export const Bits = { WALL: 0x0001, HERO: 0x0002, FOE: 0x0004, COIN: 0x0008 };
export const MASK_SOLID = Bits.WALL | Bits.HERO;`,
    'game.js': `import { Bits, MASK_SOLID } from './bits.js';
const hero = Bodies.circle(0, 0, 9, { collisionFilter: { category: Bits.HERO, mask: ~Bits.HERO } });
const orc = Bodies.circle(0, 0, 9, { collisionFilter: { category: Bits.FOE, mask: MASK_SOLID } });
const bat = Bodies.circle(0, 0, 9, { collisionFilter: { category: Bits.FOE, mask: Bits.HERO | Bits.WALL } });
const coin = Bodies.circle(0, 0, 9, { collisionFilter: { category: Bits.COIN, mask: MASK_SOLID } });
const wall = Bodies.circle(0, 0, 9, { collisionFilter: { category: Bits.WALL } });`,
  },
  modules: {
    'bits.js': 'export const WALL = 1, HERO = 2;\nexport const FOE = 4, COIN = 8;\nconst GEM = 16;',
    'hero.js': `import { WALL, HERO, FOE } from './bits.js';
const COIN = 'coin.png';\nconst hero = { category: HERO, mask: WALL };`,
    'orc.js': `import { FOE } from './bits.js';\nimport { WALL } from './bits.js';
const orc = { category: FOE, mask: WALL };`,
    'coin.js': `import {\n  COIN,\n  WALL,\n} from './bits';\nconst coin = { category: COIN, mask: WALL };`,
  },
  python: {
    'bits.py': 'WALL = 1\nHERO = 2\nFOE = 4',
    'hero.py': `from bits import HERO, WALL\nhero = CollisionFilter(category=HERO, mask=WALL, group=0)`,
  },
  helper: {
    'game.js': `const WALL = 1, HERO = 1 << 1, FOE = 1 << 2;
function make(category, mask) {
  return Bodies.circle(0, 0, 9, { collisionFilter: { category, mask } });
}
const hero = make(HERO, WALL | FOE);
const orc = make(FOE, FOE);
const wall = make(WALL, 0xFFFFFFFF);`,
  },
  phaser: {
    'game.js': `const WALL = 1, HERO = 2, FOE = 4;
const hero = this.matter.add.image(0, 0, 'hero');
hero.setCollisionCategory(HERO);
hero.setCollidesWith([WALL, FOE]);
const orc = this.matter.add.image(0, 0, 'orc');
orc.setCollisionCategory(FOE); // the rest is left`,
  },
  box2d: {
    'bits.h': `#define CAT_WALL 0x0001\n#define CAT_HERO 0x0002\n#define CAT_FOE (1 << 2)\n#define MASK_HERO (CAT_WALL | CAT_FOE)`,
    'game.cpp': `#include "bits.h"\r\nvoid make() {\r\n  b2FixtureDef heroDef, orcDef;\r
  heroDef.filter.categoryBits = CAT_HERO;\r\n  heroDef.filter.maskBits = MASK_HERO;\r
  orcDef.filter.categoryBits = CAT_FOE;\r\n  orcDef.filter.maskBits = 0xFFFF ^ CAT_FOE;\r\n}`,
  },
  java: {
    'Bits.java': `public class Bits {\n  public static final short WALL = 1;\n  public static final short HERO = 2;\n}`,
    'Hero.java': `public class Hero {\n  void define() {\n    FixtureDef heroDef = new FixtureDef();
    heroDef.filter.categoryBits = Bits.HERO;\n    heroDef.filter.maskBits = (short) (Bits.WALL |\n      Bits.HERO);\n  }\n}`,
  },
  paired: {
    'bits.js': `export const CATEGORY_HERO = 1, CATEGORY_FOE = 2;
export const MASK_HERO = CATEGORY_FOE;\nexport const MASK_FOE = CATEGORY_HERO | CATEGORY_FOE;`,
  },
  rapier: {
    'game.js': `const HERO = 1, FOE = 2;
const hero = RAPIER.ColliderDesc.ball(1).setCollisionGroups((HERO << 16) | FOE);
const orc = RAPIER.ColliderDesc.ball(1).setCollisionGroups(0x00020003);`,
  },
  tangled: {
    'game.js': `const WALL = 1, HERO = 2, FOE = 4;
const hero = { category: HERO, mask: WALL };
const twin = { ...hero, category: FOE };
const boss = { category: FOE, mask: hero.mask | HERO };
const ghost = { category: WALL, mask: FOE };
ghost.mask |= HERO;`,
  },
  chain: {
    'g.js': `const A = 1;
const B = A << 1;
const C = B << 1;
const TEAM = A | B;
const ALL = TEAM | C;
const hero = { category: A, mask: TEAM };
const orc = { category: B, mask: ALL };
const bat = { category: C, mask: ALL & ~C };`,
  },
  locals: {
    'g.js': `function a() {
  const COIN = 8;
  const mask = COIN | 1;
  const coin = Bodies.circle(0,0,1,{ collisionFilter: { category: COIN, mask } });
}
function b() {
  const HERO = 2;
  const hero = Bodies.circle(0,0,1,{ collisionFilter: { category: HERO, mask: HERO } });
}`,
  },
  scratch: {
    'g.c': `enum { WALL = 1, HERO = 2, FOE = 4 };
void f() {
 b2ShapeDef def = b2DefaultShapeDef();
 def.filter.categoryBits = HERO;
 b2ShapeId hero = b2CreateCircleShape(b, &def, &c);
 def.filter.categoryBits = FOE;
 b2ShapeId orc = b2CreateCircleShape(b, &def, &c);
 def.filter.categoryBits = WALL;
 def.filter.maskBits = HERO;
 b2ShapeId wall = b2CreateCircleShape(b, &def, &c);
}`,
  },
  numbers: {
    'g.ts': `enum L { Wall, Hero, Foe }
const hero = { category: 1 << L.Hero, mask: (1 << L.Wall) | (1 << L.Foe) };
const orc = { category: 1 << L.Foe, mask: 1 << L.Hero };`,
  },
  godot: {
    'level.tscn': `[gd_scene format=3]
\n[node name="Hero" type="CharacterBody2D"]\ncollision_layer = 2\ncollision_mask = 4
\n[node name="Orc" type="CharacterBody2D" parent="."]\ncollision_layer = 4\ncollision_mask = 8
\n[node name="Crate" type="RigidBody2D" parent="."]\ncollision_layer = 8\n`,
  },
};

function read(files) {
  return readSources(Object.entries(files).map(([path, text]) => ({ path, text })));
}

/** Each edit is `[filter, field, bit]`, or `[from, to]` to move a category. */
function edited(files, edits) {
  const reading = read(files);
  const merge = mergeFilters(EMPTY_SCENE, reading);
  let scene = { ...EMPTY_SCENE, ...merge.settings };
  const put = (filter) => scene.filters.map((one) => (one.name === filter.name ? filter : one));
  for (const [name, field, bit] of edits) {
    const filter = scene.filters.find((one) => one.name === name);
    if (filter) {
      const value = field === 'group' ? -bit : (filter[field] ^ (1 << bit)) >>> 0;
      scene = { ...scene, filters: put({ ...filter, [field]: value || 0 }) };
    } else {
      for (const one of moveCategoryEdits(scene, name, field))
        scene = { ...scene, ...(one.patch ?? { filters: put(one.filter) }) };
    }
  }
  const code = followNames(JSON.parse(JSON.stringify(traceMerge(reading, merge))), scene);
  return { scene, code, changes: codeChanges(code, scene) };
}

function withChanges(files, changes) {
  const texts = { ...files };
  const lastFirst = changes.toSorted(
    (a, b) => b.line - a.line || b.column - a.column || b.old.length - a.old.length,
  );
  for (const { file, line, column, old, text } of lastFirst) {
    const source = texts[file];
    const at = source.split(/(?<=\n)/, line - 1).join('').length + column;
    expect(source.slice(at, at + old.length)).toBe(old);
    texts[file] = source.slice(0, at) + text + source.slice(at + old.length);
  }
  return texts;
}

test.each(Object.keys(GAMES))('the changes to %s give the filters of the scene', (game) => {
  const files = GAMES[game];
  const name = fc.constantFrom(...edited(files, []).code.filters.map((filter) => filter.name));
  const bit = fc.nat(4);
  const fields = game.match(/godot|rapier/) ? ['mask'] : ['mask', 'mask', 'category', 'group'];
  const toggle = fc.tuple(name, fc.constantFrom(...fields), bit);
  const edit = game === 'godot' ? toggle : fc.oneof(toggle, toggle, fc.tuple(bit, bit));
  let [sure, runs] = [0, 0];
  expect(edited(files, []).changes).toEqual([]);
  fc.assert(
    fc.property(fc.array(edit, { minLength: 1, maxLength: 3 }), (edits) => {
      const { scene, code, changes } = edited(files, edits);
      runs++;
      if (changes.some(({ doubt }) => doubt)) return;
      sure++;
      const again = new Map(read(withChanges(files, changes)).filters.map((f) => [f.name, f]));
      const pairs = code.filters.flatMap((traced) =>
        traced.names.map((own) => [
          again.get(own),
          scene.filters.find((f) => f.name === traced.name),
        ]),
      );
      const [got, wanted] = [0, 1].map((side) => pairs.map((pair) => pair[side]));
      const bits = (filters) => filters.map((one) => [one?.category, one?.mask, one?.group]);
      const outcome = game === 'godot' ? appMatrix : bits;
      expect(outcome(got), JSON.stringify(changes)).toEqual(outcome(wanted));
    }),
    { seed: 20, numRuns: 25 },
  );
  expect(sure / runs).toBeGreaterThan(
    { tangled: 0, scratch: 0, chain: 0.2, paired: 0.2, helper: 0.2, numbers: 0.2, locals: 0.2 }[
      game
    ] ?? 0.8,
  );
});

test.each([
  ['matter', [['hero', 'mask', 3]], ['game.js:2 ~Bits.HERO → ~(Bits.HERO | Bits.COIN)']],
  ['matter', [['wall', 'mask', 2]], ['game.js:6  → , mask: ~Bits.FOE']],
  ['matter', [[3, 4]], ['bits.js:1 0x0008 → 0x0010']],
  [
    'matter',
    [['orc, bat', 'mask', 3]],
    [
      'game.js:3 MASK_SOLID → MASK_SOLID | Bits.COIN',
      'game.js:4 Bits.HERO | Bits.WALL → Bits.HERO | Bits.WALL | Bits.COIN',
    ],
  ],
  [
    'modules',
    [['coin', 'mask', 1]],
    [
      'coin.js:1 {\n  COIN,\n  WALL,\n} → {\n  COIN,\n  WALL, HERO,\n}',
      'coin.js:5 WALL → WALL | HERO',
    ],
  ],
  [
    'modules',
    [['orc', 'mask', 1]],
    ['orc.js:1 { FOE } → { FOE, HERO }', 'orc.js:3 WALL → WALL | HERO'],
  ],
  ['modules', [['hero', 'mask', 2]], ['hero.js:3 WALL → WALL | FOE']],
  ['modules', [['hero', 'mask', 3]], ['hero.js:3 WALL → WALL | 8']],
  ['modules', [['coin', 'mask', 4]], ['coin.js:5 WALL → WALL | 16']],
  [
    'python',
    [['hero', 'mask', 2]],
    ['hero.py:1 HERO, WALL → HERO, WALL, FOE', 'hero.py:2 WALL → WALL | FOE'],
  ],
  ['chain', [[0, 3]], ['g.js:1 1 → 8', 'g.js:2 const B = A << 1; → 2']],
  ['locals', [['hero', 'mask', 3]], ['g.js:8 HERO → HERO | 8']],
  ['helper', [['orc', 'mask', 1]], ['game.js:6 FOE → FOE | HERO']],
  ['phaser', [['hero', 'mask', 0]], ['game.js:4 [WALL, FOE] → [FOE]']],
  ['phaser', [['orc', 'mask', 2]], ['game.js:6  → \norc.setCollidesWith(~FOE);']],
  ['box2d', [['heroDef', 'mask', 0]], ['bits.h:4 (CAT_WALL | CAT_FOE) → (CAT_FOE)']],
  ['box2d', [[2, 5]], ['bits.h:3 (1 << 2) → (1 << 5)']],
  ['rapier', [['hero', 'mask', 0]], ['game.js:2 (HERO << 16) | FOE → (HERO << 16) | (FOE | HERO)']],
  ['godot', [['Orc', 'mask', 1]], ['level.tscn:5 4 → 0']],
])('in %s, %j keeps the style', (game, edits, expected) => {
  const { changes } = edited(GAMES[game], edits);
  expect(changes.map((one) => `${one.file}:${one.line} ${one.old} → ${one.text}`)).toEqual(
    expected,
  );
});

test('a shared mask names its other users', () => {
  const [{ note }] = edited(GAMES.matter, [['coin', 'mask', 0]]).changes;
  expect(note).toMatch(/MASK_SOLID .* also used by orc/);
});

test('a value that is built up is given as a number, with the reason', () => {
  expect(edited(GAMES.tangled, [['ghost', 'mask', 0]]).changes).toMatchObject([
    { line: 6, old: 'ghost.mask |= HERO;', text: '0x0007', doubt: expect.stringMatching(/worked/) },
  ]);
});

test("two of Godot's static bodies cannot be made to meet, and the change says so", () => {
  const level = GAMES.godot['level.tscn'].replaceAll(/Character|Rigid/g, 'Static');
  const { changes } = edited({ 'level.tscn': level }, [['Orc', 'mask', 1]]);
  expect(changes[0].doubt).toMatch(/never meet/);
});
