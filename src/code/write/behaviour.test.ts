import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readFilters } from '../read/read';
import { TARGET_NAMES } from '../targets';
import { appMatrix, filterSets, matrixOf } from '../testing/filter-sets';
import {
  loadAmmo,
  loadBox2d,
  loadRapier,
  touchInMatter,
  touchInPlanck,
} from '../testing/real-worlds';
import { writeFilters } from './write';

/** Checks that `matrixIn` finds the app's own matrix in the export of many random filter sets. */
function expectSameMatrix(target, matrixIn, numRuns = 40) {
  fc.assert(
    fc.property(filterSets, (set) => {
      expect(matrixIn(writeFilters(set, target), set)).toEqual(appMatrix(set.filters));
    }),
    { seed: 8, numRuns },
  );
}

/** Runs exported JavaScript, and gives what `use` makes of each filter's identifier. */
function run({ code, filters }, use = (identifier) => identifier, globals = {}) {
  const values = filters.map(({ identifier }) => use(identifier));
  return [...runInNewContext(`'use strict';\n${code}\n[${values.join()}]`, globals)];
}

// Phaser needs a browser: see e2e/phaser-exports.spec.ts.
describe('in a real world', () => {
  test('Matter.js', () => {
    expectSameMatrix('matter', (written) =>
      matrixOf(
        run(written, (name) => `{...${name}}`).map((filter) => ({ ...filter })),
        touchInMatter,
      ),
    );
  });

  test('planck', () => {
    expectSameMatrix('planck', (written) => matrixOf(run(written), touchInPlanck));
  });

  test('Box2D 3, with the values of the C code', async () => {
    const touch = await loadBox2d();
    expectSameMatrix('box2d', ({ filters }) => matrixOf(filters, touch));
  });

  test('Rapier', async () => {
    const touch = await loadRapier();
    expectSameMatrix('rapier', (written) => matrixOf(run(written), touch));
  });

  test('ammo.js', async () => {
    const touch = await loadAmmo();
    const adder = (name) => `(world, body) => addWithFilter(world, body, ${name})`;
    expectSameMatrix('ammo', (written) => matrixOf(run(written, adder), touch));
  });
});

describe('by the documented rule', () => {
  test('HYTOPIA, which packs its lists into a word for Rapier', () => {
    const CollisionGroup = {
      BLOCK: 1,
      ENTITY: 2,
      ENTITY_SENSOR: 4,
      ENVIRONMENT_ENTITY: 8,
      PLAYER: 16,
      ALL: 0xffff,
    };
    for (let n = 1; n <= 11; n++) CollisionGroup[`GROUP_${n}`] = 16 << n;
    const union = (groups) => groups.reduce((all, group) => all | group, 0);
    expectSameMatrix('hytopia', ({ code, filters }) => {
      const words = run({ code: code.replace(/^import .*/, ''), filters }, undefined, {
        CollisionGroup,
      }).map(({ belongsTo, collidesWith }) => (union(belongsTo) << 16) | union(collidesWith));
      return matrixOf(words, (a, b) => ((a >>> 16) & b) !== 0 && ((b >>> 16) & a) !== 0);
    });
  });

  test('box2d-python, in 16 bits', () => {
    expectSameMatrix('box2d-python', ({ filters }) =>
      appMatrix(
        filters.map(({ category, mask, group }) => ({
          category: category & 0xffff,
          mask: mask & 0xffff,
          group,
        })),
      ),
    );
  });

  test('Godot, where each side of a pair must see the other to be pushed by it', () => {
    expectSameMatrix('godot', ({ filters }) =>
      matrixOf(filters, (a, b) => (a.mask & b.category) !== 0),
    );
  });
});

test.each(TARGET_NAMES)(
  '%s code pastes back with the values that were reported, and no warning',
  (target) => {
    expectSameMatrix(
      target,
      ({ code, filters }) => {
        const pasted = readFilters(code);
        const found = filters.map(({ identifier }) =>
          pasted.filters.find(({ name }) => name === identifier),
        );
        expect(found).toEqual(
          filters.map(({ identifier, category, mask, group }) => ({
            name: identifier,
            category,
            mask,
            group,
          })),
        );
        expect(pasted.filters.length - filters.length).toBe(target.startsWith('box2d') ? 1 : 0);
        expect(pasted.warnings).toEqual([]);
        return appMatrix(found);
      },
      Number(process.env.RUNS ?? 60),
    );
  },
);
