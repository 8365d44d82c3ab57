import { describe, expect, test } from 'vitest';
import { parseScene } from '../../scene/schema/parse';
import { measureBodies } from '../measure/measure';
import { SAMPLE } from '../measure/sample';
import { box, circle, FLOOR } from '../testing/shapes';
import { worldMoment } from '../world/moment';
import { BLOCK, NO_GRAVITY, POND, simulateInTurn, WORLDS } from './testing';

const HUGE = Number.MAX_VALUE;
const WATER = { id: 'water', type: 'fluid', body: 'pond', density: 1e-3 };
const TRACK = {
  type: 'track',
  points: [
    [-30, -20],
    [0, -10],
    [30, -20],
  ],
};

const EXTREMES = [
  { type: 'push', body: 'block', force: [HUGE, 0], anchor: [0, 50], local: true },
  { type: 'push', body: 'block', force: [0, HUGE], period: HUGE },
  { type: 'push', body: 'block', torque: -HUGE },
  { type: 'push', body: 'floor', force: [HUGE, HUGE], torque: HUGE },
  { type: 'attraction', body: 'block', strength: HUGE },
  { type: 'attraction', body: 'floor', strength: -HUGE },
  { type: 'attraction', body: 'floor', strength: Number.MIN_VALUE },
  { type: 'attraction', body: 'track', strength: 1e12 },
  { ...WATER, density: HUGE },
  { ...WATER, drag: HUGE, quadraticDrag: HUGE, flow: [HUGE, -HUGE] },
  { ...WATER, body: 'track', drag: 1 },
];

describe.each(WORLDS)('on $engine', (world) => {
  test.each(EXTREMES)('all stays finite under %j', async (force) => {
    for (const density of [1e-20, 1e12]) {
      const sim = await simulateInTurn({
        world,
        bodies: [
          POND,
          { ...FLOOR, position: [0, 150] },
          { id: 'track', shape: TRACK, sensor: true },
          { ...BLOCK, density },
          { id: 'ball', shape: circle(20), position: [0, -100] },
        ],
        joints: [{ id: 'rod', type: 'rod', a: 'ball', b: 'block' }],
        forces: [{ id: 'force', ...force }],
      });
      const { world: live } = sim.session;
      const sample = new Float64Array(SAMPLE.stride);
      measureBodies(live, new Set(['block', 'ball']), sample);
      const figures = [...sample];
      for (const { id } of sim.step().bodies()) {
        figures.push(...Object.values(await sim.forces(id)).flatMap((parts) => parts ?? []));
      }
      expect(figures.filter((figure) => !Number.isFinite(figure))).toEqual([]);
      const moment = worldMoment(sim.step(8).session.world);
      expect(parseScene(JSON.parse(JSON.stringify(moment))).forces).toEqual(
        moment.forces.map(({ id }) => expect.objectContaining({ id })),
      );
    }
  });

  test.each([0, 1e-9, 1])('two attractors %f px apart stay there', async (gap) => {
    const sim = await simulateInTurn({
      world: { ...world, ...NO_GRAVITY },
      bodies: [0, gap].map((x, n) => ({
        id: `${n}`,
        shape: circle(10),
        position: [x, 0],
        sensor: true,
      })),
      forces: ['0', '1'].map((id) => ({ id, type: 'attraction', body: id, strength: 1e9 })),
    });
    for (let step = 0; step < 60; step++) {
      expect(Math.abs(sim.step().body('0').centre[0])).toBeLessThanOrEqual(2 * gap);
    }
  });

  test('a huge drag gives a tiny mass the speed of the flow, and no more', async () => {
    const sim = await simulateInTurn({
      world: { ...world, ...NO_GRAVITY },
      bodies: [POND, { ...BLOCK, density: 1e-15, position: [0, 500], angularVelocity: 9 }],
      forces: ['a', 'b'].map((id) => ({ ...WATER, id, drag: 1e9, flow: [70, 0] })),
    });
    const { velocity, angularVelocity } = sim.step(2).body('block');
    expect([...velocity, angularVelocity]).toEqual([70, 0, 0].map((v) => expect.closeTo(v, 3)));
  });

  test('a tiny mass comes to rest on the surface', async () => {
    const sim = await simulateInTurn({
      world,
      bodies: [POND, { ...BLOCK, shape: box(40), density: 1e-12, position: [0, -30] }],
      forces: [{ ...WATER, drag: 1 }],
    });
    expect(sim.step(90).body('block').centre[1]).toBeCloseTo(-20, 0);
  });
});
