import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { filterNamed, filtersWith } from '../../filters/change';
import { filtersCollide } from '../../filters/rule';
import { anyFilterSet, differingPairs, outcomeKey } from '../../filters/testing/any-filters';
import { lintScene } from './lint';
import { parseScene } from '../schema/parse';

const shape = { type: 'circle', radius: 10 };
const FLOOR = { id: 'floor', shape, static: true };
const categories = ['default', 'hero', 'enemy'].map((name, bit) => ({ name, bit }));

function sceneWith(filters, rest = {}) {
  return parseScene({ version: 1, categories, filters, bodies: [], ...rest });
}

function found(scene) {
  return lintScene(scene).map(({ rule, names }) => `${rule}: ${names.join(', ')}`);
}

function fixed(scene) {
  return { ...scene, filters: filtersWith(scene.filters, lintScene(scene)[0].planFix().filters) };
}

const hero = (bits) => ({ name: 'hero', category: 'hero', ...bits });
const enemy = (bits) => ({ name: 'enemy', category: 'enemy', ...bits });

describe('a body that passes through the floor', () => {
  test('is named by its label too, if it came from a game', () => {
    const bodies = [FLOOR, { id: '7', label: 'ghost', shape, filter: 'hero', matter: {} }];
    const texts = lintScene(sceneWith([hero({ mask: 0 })], { bodies })).map(({ text }) => text);
    expect(texts).toContainEqual(expect.stringContaining('will stop ghost (7):'));
  });

  const slider = (fields) => ({ type: 'slider', axis: [0, 1], ...fields });
  const motor = { speed: 0, maxForce: 100 };
  const falling = (rest) => {
    const balls = ['one', 'two'].map((id) => ({ id, shape, filter: 'hero' }));
    const bodies = [{ ...FLOOR, angle: Math.PI / 2 }, ...balls];
    const findings = lintScene(sceneWith([hero({ mask: 2 })], { bodies, ...rest }));
    return findings.find(({ rule }) => rule === 'falls-through')?.names.slice(1) ?? [];
  };

  test.each([
    [{ type: 'weld' }, ['two']],
    [{ type: 'rope' }, ['two']],
    [{ type: 'rope', b: 'two' }, ['one', 'two']],
    [{ type: 'rope', b: 'two', pulleys: [[0, -100]] }, []],
    [slider({}), ['one', 'two']],
    [slider({ axis: [1, 0] }), ['two']],
    [slider({ axis: [1, 0], b: 'floor' }), ['one', 'two']],
    [slider({ limits: [0, 50] }), ['two']],
    [slider({ motor }), ['two']],
    [slider({ motor: { ...motor, keys: ['KeyA'] } }), ['one', 'two']],
  ])('on the joint %j leaves %j falling', (joint, ids) => {
    expect(falling({ joints: [{ id: 'joint', a: 'one', ...joint }] })).toEqual(ids);
  });

  test('is no finding if a rule can give it a filter that the floor stops', () => {
    const rule = { id: 'rule', on: 'start', a: 'hero', do: 'setFilter' };
    expect(falling({ rules: [{ ...rule, to: 'default' }] })).toEqual([]);
    expect(falling({ rules: [{ ...rule, to: 'hero' }] })).toEqual(['one', 'two']);
  });
});

describe('each mistake is found once, and its fix clears it', () => {
  test.each([
    ['one-sided-mask: hero, enemy', sceneWith([hero({ mask: 5 }), enemy({ mask: 1 })])],
    ['zero-category: hero', sceneWith([hero({ category: 0 })])],
    ['unused-mask-bit: hero', sceneWith([hero({ mask: 0x80000001 })])],
    ['group-overrides-masks: hero', sceneWith([hero({ mask: 1, group: 2 })])],
    ['multi-bit-category: enemy', sceneWith([hero({}), enemy({ category: 3 })])],
    [
      'falls-through: hero, ball',
      sceneWith([hero({ mask: 2 })], { bodies: [FLOOR, { id: 'ball', shape, filter: 'hero' }] }),
    ],
    [
      'falls-through: hero, tap',
      sceneWith([hero({ mask: 2 })], {
        bodies: [FLOOR],
        emitters: [{ id: 'tap', body: { shape, filter: 'hero' } }],
      }),
    ],
  ])('%s', (finding, scene) => {
    expect(found(scene)).toEqual([finding]);
    expect(found(fixed(scene))).toEqual([]);
  });

  test('a category of 3 is taken for a slip for 4', () => {
    const scene = sceneWith([hero({}), enemy({ category: 3 })]);
    expect(lintScene(scene)[0]).toMatchObject({
      level: 'hint',
      text: expect.stringContaining('write 4, not 3'),
    });
    expect(filterNamed(fixed(scene).filters, 'enemy').category).toBe(4);
  });

  test('the one-sided masks that such a slip brings about are not listed beside it', () => {
    const scene = sceneWith([hero({ mask: 4 }), enemy({ category: 3, mask: 3 })]);
    expect(found(scene)).toEqual(['unused-mask-bit: hero', 'multi-bit-category: enemy']);
    expect(found(fixed(scene))).toEqual([]);
    const eitherWay = sceneWith([hero({ mask: 5 }), enemy({ category: 3, mask: 1 })]);
    expect(found(eitherWay)).toContain('one-sided-mask: hero, enemy');
  });

  test('a category that holds its own named bit is no slip in counting', () => {
    const scene = sceneWith([enemy({ category: 7 })]);
    expect(lintScene(scene)[0].text).not.toContain('write');
    expect(filterNamed(fixed(scene).filters, 'enemy').category).toBe(4);
  });
});

describe('nothing is found', () => {
  const ball = { id: 'ball', shape, filter: 'hero' };
  const picky = [hero({ mask: 2 })];

  test.each([-1, 0xffff, ~4])('in a mask of %i beside a choosy one', (mask) => {
    expect(found(sceneWith([hero({ mask }), enemy({ mask: 1 })]))).toEqual([]);
  });

  test.each([-1, 3])('in a negative group that parts its members, with a mask of %i', (mask) => {
    const limbs = ['arm', 'leg'].map((name) => hero({ name, mask, group: -2 }));
    expect(found(sceneWith(limbs))).toEqual([]);
  });

  test.each([
    ['with nothing static', { bodies: [ball] }],
    ['for a sensor', { bodies: [FLOOR, { ...ball, sensor: true }] }],
    [
      'for a body that hangs',
      { bodies: [FLOOR, ball], joints: [{ id: 'r', type: 'rod', a: 'ball' }] },
    ],
    [
      'for a pair that is pinned apart',
      { bodies: [FLOOR, ball], expectations: [{ a: 'default', b: 'hero', collide: false }] },
    ],
  ])('%s', (_case, rest) => {
    expect(found(sceneWith(picky, rest))).toEqual([]);
  });
});

test('a fix changes the pair that it is for, and no pair that it did not name', () => {
  const fixedRules = new Set();
  fc.assert(
    fc.property(anyFilterSet, (set) => {
      const bodies = set.filters.map(({ name }) => ({ id: `a ${name}`, shape, filter: name }));
      const scene = parseScene({ version: 1, ...set, bodies: [FLOOR, ...bodies] });
      for (const { rule, pair, planFix } of lintScene(scene)) {
        const fix = planFix?.();
        if (!fix) continue;
        fixedRules.add(rule);
        const purpose = pair && {
          ...pair,
          collide: !filtersCollide(
            filterNamed(scene.filters, pair.a),
            filterNamed(scene.filters, pair.b),
          ),
        };
        const after = filtersWith(scene.filters, fix.filters);
        expect(after).not.toEqual(scene.filters);
        expect(differingPairs(scene.filters, after)).toEqual(
          [...(purpose ? [purpose] : []), ...fix.others].map(outcomeKey).sort(),
        );
      }
    }),
    { seed: 6, numRuns: 400 },
  );
  expect(fixedRules.size).toBe(6);
});
