import { expect, test } from 'vitest';
import { vecAdd } from '../../geometry/vec';
import { simulate } from '../../sim/testing/simulation';
import { travelShifts } from './travel';
import { viewBody } from './view';

test.each(['matter', 'box2d'])(
  'on %s, a drawn path stays where the platform goes',
  async (engine) => {
    const motion = { travel: [200, -100], period: 2, phase: 0.25 };
    const shape = { type: 'box', width: 100, height: 20 };
    const sim = await simulate({
      world: { engine },
      bodies: [{ id: 'lift', shape, static: true, motion }],
    });
    const ends = () => {
      const lift = viewBody(sim.view(), 'lift');
      return travelShifts(lift, sim.session.step).flatMap((shift) => vecAdd(lift.position, shift));
    };
    const near = (numbers) => numbers.map((number) => expect.closeTo(number, 1));
    for (const step of [0, 13, 30, 100]) {
      sim.seek(step);
      expect(ends()).toEqual(near([-100, 50, 100, -50]));
    }
    await sim.updateBody('lift', { motion: { travel: [0, 300], period: 3 } });
    const edited = ends();
    sim.step(50);
    expect(ends()).toEqual(near(edited));
    await sim.updateBody('lift', { static: false });
    expect(ends()).toEqual([]);
  },
);
