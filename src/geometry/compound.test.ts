import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { partRings } from './convex-parts';
import { shapeIslands } from './islands';
import { shapesOverlap } from './overlap';
import { shapePieces } from './pieces';
import { polygonContains } from './polygon';
import { ringArea } from './ring';
import {
  partPolygon,
  shapeBounds,
  shapeContains,
  shapeDistance,
  shapePolygon,
  shapeProperties,
  shapeScaled,
} from './shape';
import { shapeSlice } from './slice';
import { anyPoint, anyPolygon, anyPose, polygon, rectangle, samplePoints } from './testing/shapes';
import { shapeProblem } from './validity';
import { vecDot } from './vec';
import { partRingsAsWritten } from './written-parts';

const box = (width, height) => ({ type: 'box', width, height });
const circle = (radius) => ({ type: 'circle', radius });
const part = (shape, x = 0, y = 0, angle = 0) => ({ shape, offset: [x, y], angle });
const compound = (...parts) => ({ type: 'compound', parts });

const ORIGIN = { position: [0, 0], angle: 0 };
const DUMBBELL = compound(part(circle(20), -50), part(box(100, 10)), part(circle(20), 50));
const POSTS = compound(part(box(20, 100), -50), part(box(20, 100)), part(box(20, 100), 50));

const anySize = fc.constantFrom(40, 80, 160, 97.3);
const anyPartShape = fc.oneof(
  { weight: 3, arbitrary: fc.tuple(anySize, anySize).map((size) => box(...size)) },
  anySize.map(circle),
  anySize.map((radius) => ({ ...circle(radius), innerRadius: 30 })),
  anyPolygon,
);
const anyCompound = fc
  .array(fc.tuple(anyPartShape, anyPose, fc.boolean()), { minLength: 1, maxLength: 6 })
  .map((parts) =>
    compound(
      ...parts.map(([shape, { position, angle }, turned]) =>
        part(shape, ...position, turned ? angle : 0),
      ),
    ),
  );
const anyStroke = fc
  .tuple(anyPoint, anyPoint)
  .map((ends) => ends.map(([x, y]) => [3 * x - 400, 3 * y - 400]));

function areas(shapes) {
  return shapes.map((shape) => Math.round(shapeProperties(shape).area)).sort((a, b) => a - b);
}

/** Area, and its first and second moments about the origin. */
function moments(shapes) {
  return shapes
    .map(shapeProperties)
    .map(({ area, centroid, moment }) => [
      area,
      area * centroid[0],
      area * centroid[1],
      moment + area * vecDot(centroid, centroid),
    ])
    .reduce((sum, one) => sum.map((value, at) => value + one[at]));
}

describe('a compound', () => {
  it('has the area and moment of all its parts, even where they overlap', () => {
    const balls = 800 * Math.PI;
    expect(shapeProperties(DUMBBELL)).toEqual({
      area: expect.closeTo(balls + 1000, 9),
      centroid: [expect.closeTo(0, 12), 0],
      moment: expect.closeTo(balls * (200 + 2500) + (1000 * 10_100) / 12, 6),
    });
  });

  it('has true circles, and nothing between its parts', () => {
    expect(shapeBounds(DUMBBELL)).toEqual({ minX: -70, minY: -20, maxX: 70, maxY: 20 });
    expect(shapeDistance(DUMBBELL, [80, 40])).toBe(30);
    expect(shapeContains(POSTS, [25, 0])).toBe(false);
    const ball = { position: [25, 0], angle: 0 };
    expect(shapesOverlap(circle(14), ball, POSTS, ORIGIN)).toBeNull();
    expect(shapesOverlap(circle(16), ball, POSTS, ORIGIN)!.normal[0]).toBe(-1);
    expect(shapesOverlap(POSTS, ball, POSTS, ORIGIN)).toBeNull();
  });

  it('stretches a turned box along its own axes, not those of the box', () => {
    const stretched = shapeScaled(compound(part(box(10, 40), 20, 0, Math.PI / 2)), [2, 1]);
    expect(Object.values(shapeBounds(stretched)).map((edge) => Math.round(edge) + 0)).toEqual([
      0, -5, 80, 5,
    ]);
  });

  it('has islands that cover its parts once, and nothing else', () => {
    const covered = fc.property(anyCompound, (shape) => {
      for (const point of samplePoints(shapePolygon(shape), 20)) {
        const inside = shape.parts.some((one) => polygonContains(partPolygon(one), point));
        expect(shapeIslands(shape).filter((island) => shapeContains(island, point))).toHaveLength(
          Number(inside),
        );
      }
    });
    fc.assert(covered, { seed: 18, numRuns: 60 });
  });

  it('winds a convex part clockwise, unless it is wanted as written', () => {
    for (const outline of [rectangle(1, 2, 3, 4), rectangle(1, 2, 3, 4).toReversed()]) {
      expect(partRings(part(polygon(outline))).map(ringArea)[0]).toBeGreaterThan(0);
      expect(partRingsAsWritten(part(polygon(outline)))).toEqual([outline]);
    }
  });
});

describe('a cut through a compound', () => {
  it.each([
    ['leaves what it misses on the nearer piece', POSTS, [5, -60], [5, 60], [2500, 3500]],
    ['leaves it on the larger of two that are as near', POSTS, [-70, -20], [-30, -20], [600, 5400]],
    ['keeps each side together', POSTS, [-70, 20], [70, 20], [1800, 4200]],
    ['does nothing in a gap', POSTS, [25, -60], [25, 60], []],
    ['does nothing if it stops in a part that overlaps', DUMBBELL, [40, -30], [40, 10], []],
    [
      'parts a seam',
      compound(part(box(20, 20)), part(box(20, 40), 20)),
      [10, -30],
      [10, 30],
      [400, 800],
    ],
  ])('%s', (_, shape, from, to, wanted) => {
    expect(areas(shapePieces(shape, from, to))).toEqual(wanted);
  });

  it('keeps the circles that it misses', () => {
    const balls = shapePieces(DUMBBELL, [0, -30], [0, 30]).flatMap(({ parts }) =>
      parts.filter(({ shape }) => shape.type === 'circle'),
    );
    expect(new Set(balls)).toEqual(new Set([DUMBBELL.parts[0], DUMBBELL.parts[2]]));
  });

  it('halves a heap of parts that is too entangled to outline', () => {
    const heap = compound(...Array.from({ length: 60 }, (_, at) => part(circle(50), at / 2)));
    expect(shapeIslands(heap)).toHaveLength(60);
    const half = Math.round(30 * 2500 * Math.PI);
    expect(areas(shapePieces(heap, [-99, 0], [99, 0]))).toEqual([half, half]);
  });

  it('again and again, is as previewed, and leaves sound pieces with the same mass in the same place', () => {
    let made = 0;
    const sound = fc.property(
      anyCompound,
      fc.array(anyStroke, { minLength: 3, maxLength: 3 }),
      (whole, strokes) => {
        const cut = (shape, stroke) => {
          const pieces = shapePieces(shape, ...stroke);
          expect(pieces.length > 0).toBe(
            shapeIslands(shape).some((island) => shapeSlice(island, ...stroke)),
          );
          return pieces.length > 0 ? pieces : [shape];
        };
        const pieces = strokes.reduce(
          (shapes, stroke) => shapes.flatMap((shape) => cut(shape, stroke)),
          [whole],
        );
        made += pieces.length - 1;
        expect(pieces.map(shapeProblem).filter(Boolean)).toEqual([]);
        const [before, after] = [moments([whole]), moments(pieces)];
        const errors = [1e-9 * before[0], 1e-6 * before[0], 1e-6 * before[0], 1e-5 * before[3]];
        errors.forEach((most, at) => expect(Math.abs(after[at] - before[at])).toBeLessThan(most));
        for (const point of samplePoints(shapePolygon(whole), 20)) {
          if (shapeDistance(whole, point) > 0.2)
            expect(pieces.some((piece) => shapeContains(piece, point))).toBe(false);
        }
      },
    );
    fc.assert(sound, { seed: 19, numRuns: 80 });
    expect(made).toBeGreaterThan(80);
  });
});
