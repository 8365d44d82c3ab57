import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { polygonArea, polygonContains, polygonNearest } from './polygon';
import { poseApplyRing } from './pose';
import { ringLocate } from './ring';
import { anyPose, rectangle, samplePoints, starRing } from './testing/shapes';
import type { Ring } from './types';
import { convexUnion } from './union';
import { vecDistance } from './vec';

describe('convexUnion', () => {
  it('joins along edges, but not at a point', () => {
    const square = rectangle(0, 0, 10, 10);
    expect(convexUnion([square, rectangle(10, 5, 10, 10)])).toHaveLength(1);
    expect(convexUnion([square, rectangle(10, 10, 10, 10)])).toHaveLength(2);
    expect(convexUnion([square, square, rectangle(2, 2, 3, 3)])!.map(polygonArea)).toEqual([100]);
  });

  it('covers just the parts that touch, overlap and all but touch, at any angle', () => {
    const cell = fc.noBias(fc.integer({ min: 1, max: 6 })).map((count) => 10 * count);
    const slip = fc.constantFrom(0, 0, 0, 1e-12, -1e-8, 1e-4, -0.004, 0.01, -0.015);
    const anyPart = fc
      .tuple(cell, cell, cell, cell, slip, slip, fc.constantFrom(0, 0, 0, 3, 4, 12))
      .map(([x, y, width, height, aside, angle, sides]): Ring => {
        const ring = sides ? starRing(sides, () => width) : rectangle(0, 0, width, height);
        return poseApplyRing({ position: [x + aside, y], angle: angle / 10 }, ring);
      });
    const property = fc.property(
      fc.array(anyPart, { minLength: 2, maxLength: 9 }),
      anyPose,
      (parts, pose) => {
        const rings = parts.map((ring) => poseApplyRing(pose, ring));
        const islands = convexUnion(rings)!;
        const misplaced = samplePoints({ outline: rings.flat(), holes: [] }, 60).filter((point) => {
          const count = islands.filter((island) => polygonContains(island, point)).length;
          if (count === Number(rings.some((ring) => ringLocate(ring, point) >= 0))) return false;
          // Closing a gap moves an edge a little.
          return rings.every(
            (outline) => vecDistance(polygonNearest({ outline, holes: [] }, point), point) > 0.03,
          );
        });
        expect(misplaced).toEqual([]);
      },
    );
    fc.assert(property, { seed: 4, numRuns: 100 });
  });
});
