import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { vecDistance } from '../../geometry/vec';
import { simulate } from '../../sim/testing/simulation';
import { jointEnds } from '../view/placement';
import { viewBody } from '../view/view';
import { STILL, transformEdits } from './transform';

const box = (id, position, more = {}) => ({
  id,
  shape: { type: 'box', width: 40, height: 20 },
  position,
  ...more,
});
const ids = (bodies, joints = [], emitters = []) => ({ bodies, joints, emitters });

const LINKAGE = {
  bodies: [
    box('a', [0, 0], {
      angle: 0.4,
      sensors: [{ id: 'foot', shape: { type: 'circle', radius: 5 }, offset: [10, 10] }],
    }),
    box('b', [100, 0]),
    box('c', [120, 0]),
  ],
  joints: [
    { id: 'rod', type: 'rod', a: 'a', b: 'b', anchorA: [10, 5] },
    { id: 'rope', type: 'rod', a: 'a', anchorB: [0, -100] },
    { id: 'spring', type: 'spring', a: 'b', anchorB: [100, -80] },
    { id: 'hinge', type: 'pin', a: 'b', b: 'c', anchorA: [10, 0], anchorB: [-10, 0] },
    { id: 'nail', type: 'pin', a: 'c', anchorA: [10, 0], anchorB: [130, 0] },
  ],
  emitters: [
    {
      id: 'gun',
      body: { shape: { type: 'circle', radius: 5 }, position: [0, 300], velocity: [100, 0] },
      delay: 60,
    },
  ],
};

async function transformed(chosen, transform) {
  const sim = await simulate(LINKAGE);
  await sim.edit(...transformEdits(sim.view(), chosen, { ...STILL, ...transform }));
  return sim.view();
}

const joint = (view, id) => view.joints.find((one) => one.id === id);

describe('transformEdits', () => {
  test('leaves every pin closed and every rod at its length', async () => {
    const number = (min, max) => fc.integer({ min: min * 10, max: max * 10 }).map((n) => n / 10);
    const point = fc.tuple(number(-200, 200), number(-200, 200));
    const transform = fc.record({
      pivot: point,
      shift: point,
      turn: number(-3, 3),
      scale: number(0.5, 3).map((n) => [n, n]),
    });
    const chosen = fc.tuple(
      fc.subarray(['a', 'b', 'c']),
      fc.subarray(['rod', 'rope', 'hinge', 'nail']),
    );
    const property = fc.asyncProperty(chosen, transform, async ([bodies, joints], change) => {
      const view = await transformed(ids(bodies, joints), change);
      for (const one of view.joints.filter(({ type }) => type !== 'spring')) {
        expect(vecDistance(...jointEnds(view, one))).toBeCloseTo(one.length ?? 0, 5);
      }
    });
    await fc.assert(property, { seed: 6, numRuns: 60 });
  });

  test('stretches a spring, and takes a pin in the world along', async () => {
    const view = await transformed(ids(['b', 'c']), { shift: [0, 50] });
    expect(joint(view, 'spring')).toMatchObject({ length: 80, anchorB: [100, -80] });
    expect(joint(view, 'nail').anchorB).toEqual([130, 50]);
  });

  test('moves the world end of a rod only if the rod is chosen too', async () => {
    const alone = await transformed(ids(['a']), { shift: [0, 50] });
    expect(joint(alone, 'rope')).toMatchObject({ length: 150, anchorB: [0, -100] });
    const together = await transformed(ids(['a'], ['rope']), { shift: [0, 50] });
    expect(joint(together, 'rope')).toMatchObject({ length: 100, anchorB: [0, -50] });
  });

  test('resizes along the body, with its anchors and sensors', async () => {
    const view = await transformed(ids(['a']), { axis: 0.4, scale: [4, 1] });
    expect(viewBody(view, 'a')).toMatchObject({
      shape: { width: 160, height: 20 },
      sensors: [{ shape: { radius: 10 }, offset: [40, 10] }],
    });
    expect(joint(view, 'rod').anchorA).toEqual([40, 5]);
  });

  test('turns the aim of an emitter', async () => {
    const view = await transformed(ids([], [], ['gun']), { pivot: [0, 300], turn: Math.PI / 2 });
    expect(vecDistance(view.emitters[0].body.velocity, [0, 100])).toBeCloseTo(0);
  });

  test('names only the position of a loose box that is moved', async () => {
    const sim = await simulate({ bodies: [box('a', [0, 0])] });
    expect(transformEdits(sim.view(), ids(['a']), { ...STILL, shift: [3, 4] })).toEqual([
      { type: 'updateBody', id: 'a', patch: { position: [3, 4] } },
    ]);
  });
});
