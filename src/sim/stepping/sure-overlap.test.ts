import fc from 'fast-check';
import { expect, test } from 'vitest';
import { box, circle } from '../testing/shapes';
import { simulate } from '../testing/simulation';
import { collidersImpact } from '../world/impact';
import { sureOverlap } from './sure-overlap';

const near = fc.integer({ min: -90, max: 90 });
const anyBody = fc.record({
  shape: fc.constantFrom(circle(20), box(40), box(70, 6)),
  position: fc.tuple(near, near),
  angle: fc.constantFrom(0, 0.3, 1, 2.5, -4),
});

async function verdicts(bodies, angle = 0) {
  const pond = { id: 'pond', shape: box(140, 80), angle, static: true, sensor: true };
  const { world } = (
    await simulate({ bodies: [pond, ...bodies.map((body, at) => ({ ...body, id: `b${at}` }))] })
  ).session;
  const [sensor, ...solids] = world.colliders;
  const isSure = sureOverlap(world, sensor);
  return solids.map((solid) => ({
    sure: isSure(solid),
    overlaps: collidersImpact(world, sensor, solid) !== null,
  }));
}

test.each([0, 0.7])('what surely overlaps a box at angle %d does so', async (angle) => {
  const all = await verdicts(fc.sample(anyBody, { seed: 21, numRuns: 600 }), angle);
  expect(all.filter(({ sure, overlaps }) => sure && !overlaps)).toEqual([]);
});

test('it is sure of a body that floats, and not of one that only touches', async () => {
  const all = await verdicts(
    [-59, -60].flatMap((y) => [circle(20), box(40)].map((shape) => ({ shape, position: [0, y] }))),
  );
  expect(all.map(({ sure }) => sure)).toEqual([true, true, false, false]);
});
