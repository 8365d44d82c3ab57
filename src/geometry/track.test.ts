import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shapeBounds, shapeDistance, shapeProperties } from './shape';
import { arcPoints } from './testing/curves';
import { trackIsClosed, trackLine, trackParts, trackPoint } from './track';
import { trackPieces } from './track-slice';
import { shapeProblem } from './validity';
import { vecDistance, vecLength } from './vec';

const track = (points) => ({ type: 'track', points });
const PIPE = track(arcPoints(200, Math.PI, 0, 8));
const RING = track(arcPoints(200, 0, 2 * Math.PI, 12));
const ZIGZAG = track(Array.from({ length: 1000 }, (_, at) => [at * 90, (at % 2) * 9000]));
const lengthOf = (shape) =>
  trackLine(shape).points.reduce((sum, to, at, all) => sum + vecDistance(all[at - 1] ?? to, to), 0);

test('points on a circle give that circle, open or closed', () => {
  expect([PIPE, RING].map(trackIsClosed)).toEqual([false, true]);
  for (const point of [PIPE, RING].flatMap((shape) => trackLine(shape).points)) {
    expect(Math.abs(vecLength(point) - 200)).toBeLessThan(0.001);
  }
});

test('a long span does not swing wide of a short one', () => {
  const { minY, maxY } = shapeBounds(
    track([
      [0, 0],
      [1000, 0],
      [1000, 5],
      [0, 5],
    ]),
  );
  expect(maxY - minY).toBeLessThan(12);
});

test('any points, repeated or doubling back, give a finite curve through them or are refused', () => {
  const coordinate = fc.constantFrom(0, 1e-9, 1e-5, 0.3, 1, 100, 200, -100);
  const sound = fc.property(
    fc.array(fc.tuple(coordinate, coordinate), { maxLength: 6 }),
    (points) => {
      const shape = track(points);
      if (points.every((point) => vecDistance(point, points[0]) < 1e-6)) {
        expect(shapeProblem(shape)).toBe('a track needs at least 2 different points');
        return;
      }
      expect(shapeProblem(shape)).toBeNull();
      expect(trackParts(shape)).not.toEqual([]);
      const { points: line, places, slack } = trackLine(shape);
      expect(
        [line, trackParts(shape), Object.values(shapeProperties(shape))]
          .flat(3)
          .every(Number.isFinite),
      ).toBe(true);
      const between = places
        .slice(1)
        .map((place, at) => trackPoint(shape, (place + places[at]) / 2));
      const strays = [...points, ...between.filter((_, at) => at % 8 === 0)].map((point) =>
        shapeDistance(shape, point),
      );
      expect(Math.max(...strays)).toBeLessThanOrEqual(slack * 1.001);
    },
  );
  fc.assert(sound, { seed: 3, numRuns: 150 });
});

test('the number of pieces is bounded, and that of parts follows the curve and not its points', () => {
  expect(trackLine(ZIGZAG).points.length).toBeLessThan(5000);
  expect(trackParts(track(arcPoints(200, Math.PI, 0, 999))).length).toBeLessThan(50);
});

test.each([
  ['once across an open track', PIPE, [30, 0], [30, 300], 2],
  ['twice across an open track', PIPE, [-300, 100], [300, 100], 3],
  ['twice across a closed track', RING, [-300, 50], [300, 50], 2],
])('a cut %s leaves the same curve in pieces', (_name, shape, from, to, count) => {
  const pieces = trackPieces(shape, from, to, 1000);
  expect(pieces).toHaveLength(count);
  expect(pieces.reduce((sum, piece) => sum + lengthOf(piece), 0)).toBeCloseTo(lengthOf(shape), 1);
  const radii = pieces.flatMap((piece) => trackLine(piece).points.map(vecLength));
  expect(Math.max(...radii.map((radius) => Math.abs(radius - 200)))).toBeLessThan(0.1);
});

test.each([
  ['stops short', PIPE, [0, 0], [0, 190]],
  ['grazes an end', PIPE, [-300, 0.5], [-100, 0.5]],
  ['crosses a closed track once', RING, [0, 1], [300, 1]],
])('a stroke that %s cuts nothing', (_name, shape, from, to) => {
  expect(trackPieces(shape, from, to, 1000)).toEqual([]);
});

test('a piece of the longest track keeps to the limit on points', () => {
  const pieces = trackPieces(ZIGZAG, [100, -500], [100, 9500], 1000);
  expect(pieces.length).toBeGreaterThan(1);
  for (const { points } of pieces) expect(points.length).toBeLessThanOrEqual(1000);
});
