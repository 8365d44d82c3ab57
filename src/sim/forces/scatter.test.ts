import { expect, test } from 'vitest';
import { box } from '../testing/shapes';
import { simulate, type Simulation } from '../testing/simulation';
import { worldMoment } from '../world/moment';
import { NO_GRAVITY } from './testing';

const SCATTER = { position: 30, angle: 0.5, speed: 0.2 };

/** Its copies pass through each other. */
function spray(scatter: object): Promise<Simulation> {
  return simulate({
    world: NO_GRAVITY,
    bodies: [],
    filters: [{ name: 'ghost', mask: 0 }],
    emitters: [
      {
        id: 'gun',
        every: 1,
        limit: 1,
        scatter,
        body: { shape: box(10), velocity: [100, 0], filter: 'ghost' },
      },
    ],
  });
}

/** x, y, angle, heading and speed of each copy as it appears. */
function copies(sim: Simulation, count: number): number[][] {
  return Array.from({ length: count }, () => {
    const { centre, angle, velocity } = sim.step().bodies()[0]!;
    return [...centre, angle, Math.atan2(velocity[1], velocity[0]), Math.hypot(...velocity) - 100];
  });
}

test('copies spread evenly and independently within the bounds', async () => {
  const drawn = copies(await spray(SCATTER), 600);
  const [x, y, angle, heading, speed] = [30, 30, 0.5, 0.5, 20].map((bound, at) =>
    drawn.map((copy) => copy[at]! / bound),
  );
  expect(heading).toEqual(angle!.map((value) => expect.closeTo(value, 9)));
  const shares = [x!, y!, angle!, speed!];
  const threeDeviations = 3 * Math.sqrt(1 / 3 / 600);
  for (const one of shares) {
    expect(Math.max(...one.map(Math.abs))).toBeLessThanOrEqual(1);
    expect(Math.abs(one.reduce((sum, value) => sum + value) / 600)).toBeLessThan(threeDeviations);
    for (const other of shares) {
      const product = one.reduce((sum, value, at) => sum + value * other[at]!, 0) / 600;
      expect(product).toBeCloseTo(one === other ? 1 / 3 : 0, 1);
    }
  }
});

test('one seed gives one run, also after a rewind and from a moment', async () => {
  const sim = await spray(SCATTER);
  const run = copies(sim, 20);
  expect(copies(await spray({ ...SCATTER, seed: 1 }), 20)).toEqual(run);
  expect(copies(await spray({ ...SCATTER, seed: 2 }), 20)).not.toContainEqual(run[1]);
  expect(copies(sim.seek(5), 15)).toEqual(run.slice(5));
  const later = await simulate(worldMoment(sim.seek(5).session.world));
  const latest = await simulate(worldMoment(later.step(3).session.world));
  expect(copies(latest, 12)).toEqual(run.slice(8));
});

test('an angle past half a turn is any direction', async () => {
  const angles = copies(await spray({ angle: Number.MAX_VALUE }), 20).map((copy) => copy[2]!);
  expect(Math.max(...angles.map(Math.abs))).toBeLessThanOrEqual(Math.PI);
  expect(new Set(angles).size).toBe(20);
});
