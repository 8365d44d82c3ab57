import { describe, expect, test } from 'vitest';
import { simulate } from '../../sim/testing/simulation';
import { explainColliders } from './explain';
import { rejoiningEdits } from './jointed';

const box = (width, height) => ({ type: 'box', width, height });

describe.each(['matter', 'box2d'])('on %s', (engine) => {
  test.each([false, true])(
    'a jointed pair, with sensor %s, touches only once its joints are flipped',
    async (sensor) => {
      const spring = { type: 'spring', stiffness: 0, collide: false };
      const sim = await simulate({
        world: { engine, gravity: [0, 0] },
        bodies: [
          { id: 'cart', shape: box(40, 40), sensors: [{ id: 'eye', shape: box(60, 60) }] },
          { id: 'wheel', shape: box(40, 40), position: [30, 0], sensor },
        ],
        joints: [
          { id: 'front', a: 'wheel', b: 'cart', ...spring },
          { id: 'back', a: 'cart', b: 'wheel', ...spring },
        ],
      });
      const agree = (id) => {
        const met = sim.events().some(({ a, b }) => [a.id, b.id].includes(id));
        expect(explainColliders(sim.view(), id, 'wheel').collides, id).toBe(met);
      };
      expect(explainColliders(sim.step(5).view(), 'cart', 'wheel')).toEqual({
        collides: false,
        reason: 'jointed',
        text: 'cart and wheel never make contact, because their joints front and back are set not to let them collide.',
      });
      ['cart', 'eye'].forEach(agree);

      const { settings, joints } = sim.view();
      await sim.edit(...rejoiningEdits(joints, 'cart', 'wheel'));
      expect(explainColliders(sim.step(5).view(), 'cart', 'wheel').reason).toBe('masks');
      expect(sim.view().settings.filters).toEqual(settings.filters);
      ['cart', 'eye'].forEach(agree);
    },
  );

  test('a one-way body is said to stop only solid things, and only from the top', async () => {
    const sim = await simulate({
      world: { engine },
      filters: [{ name: 'ghost', mask: 0 }],
      bodies: [
        { id: 'shelf', shape: box(400, 10), static: true, oneWay: true },
        { id: 'hero', shape: box(20, 20), position: [0, 50], velocity: [0, -500] },
        { id: 'zone', shape: box(20, 20), position: [100, 50], velocity: [0, -500], sensor: true },
        { id: 'ghost', shape: box(20, 20), filter: 'ghost' },
      ],
    });
    const explained = (id) => explainColliders(sim.view(), id, 'shelf');
    expect(explained('hero')).toMatchObject({
      collides: true,
      reason: 'masks',
      text: expect.stringContaining('shelf is one-way: it stops hero only from the top'),
    });
    for (const id of ['zone', 'ghost']) expect(explained(id).text).not.toContain('one-way');
    expect(sim.step(6).contacts()).toEqual([expect.stringContaining('zone')]);
    expect(sim.step(80).body('hero').centre[1]).toBeCloseTo(-15, 0);
  });
});
