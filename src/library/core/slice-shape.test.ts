import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { polygonArea } from '../../geometry/polygon';
import { shapeScaled } from '../../geometry/shape';
import { anyPoint, anyPolygon, rectangle } from '../../geometry/testing/shapes';
import { vecScale } from '../../geometry/vec';
import type { SliceableShape } from './read-shape';
import { sliceShape } from './slice-shape';

const BOX = { type: 'box', width: 4, height: 4 } as const;

function areas(...given: Parameters<typeof sliceShape>): number[] {
  return sliceShape(...given)
    .map(polygonArea)
    .sort((a, b) => a - b);
}

describe('sliceShape', () => {
  it.each([2 ** -30, 1, 2 ** 30])('cuts one part of a far compound at a size of %d', (unit) => {
    const ball = { shape: { type: 'circle', radius: unit }, offset: [110 * unit, 0] } as const;
    const bar = {
      shape: { type: 'box', width: 4 * unit, height: unit },
      offset: [100 * unit, 0],
    } as const;
    const pieces = sliceShape(
      { type: 'compound', parts: [bar, ball] },
      [99 * unit, -unit],
      [99 * unit, unit],
    );
    const [rest, end] = pieces.toSorted((a, b) => a.type.localeCompare(b.type));
    expect(rest).toMatchObject({
      parts: [{ shape: { type: 'polygon' }, offset: bar.offset }, ball],
    });
    expect(end!.outline).toEqual(
      expect.arrayContaining(rectangle(98 * unit, -unit / 2, unit, unit)),
    );
  });

  it.each([
    [[], 'shape.parts.length must be from 1 to 500'],
    [[null], 'shape.parts[0] must be an object'],
    [[{ shape: BOX, angle: NaN }], 'shape.parts[0].angle must be a finite number'],
    [[{ shape: { type: 'compound' } }], 'shape.parts[0].shape.type must be "box", "circle" or'],
  ])('refuses a compound of %j', (parts, message) => {
    expect(() => sliceShape({ type: 'compound', parts }, [0, -5], [0, 5])).toThrow(message);
  });

  it.each([1e-100, 1e-9, 0.003, 1, 7e5, 1e15, 1e100])(
    'cuts every shape at a size of %d',
    (unit) => {
      const square = (half: number) =>
        rectangle(-half * unit, -half * unit, 2 * half * unit, 2 * half * unit);
      const shapes: [SliceableShape, number][] = [
        [{ type: 'box', width: 2 * unit, height: unit }, 2],
        [{ type: 'circle', radius: unit }, Math.PI],
        [{ type: 'circle', radius: unit, innerRadius: unit / 2 }, 0.75 * Math.PI],
        [{ type: 'polygon', outline: square(1) }, 4],
        [{ type: 'polygon', outline: square(1), holes: [square(0.5)] }, 3],
      ];
      for (const [shape, area] of shapes) {
        const shares = areas(shape, [-unit, -3 * unit], [unit, 3 * unit]).map(
          (one) => one / unit ** 2 / area,
        );
        expect(shares).toEqual([expect.closeTo(0.5, 12), expect.closeTo(0.5, 12)]);
      }
    },
  );

  it('gives the same pieces in any unit', () => {
    const anyFactor = fc.integer({ min: -200, max: 200 }).map((power) => 2 ** power);
    const property = fc.property(
      anyPolygon,
      anyPoint,
      anyPoint,
      anyFactor,
      (shape, from, to, factor) => {
        const scaled = shapeScaled(shape, [factor, factor]) as SliceableShape;
        const found = areas(scaled, vecScale(from, factor), vecScale(to, factor));
        expect(found.map((area) => area / factor / factor)).toEqual(
          areas(shape, from, to).map((area) => expect.closeTo(area, 4)),
        );
      },
    );
    fc.assert(property, { seed: 3, numRuns: 40 });
  });

  it('cuts a small shape far from its origin, and with a very long stroke', () => {
    const far = {
      type: 'polygon',
      outline: [
        [1e9, 0],
        [1e9 + 1, 0.1],
        [1e9 + 0.3, 1],
      ],
    } as const;
    expect(areas(far, [1e9, -1], [1e9 + 0.9, 2])).toHaveLength(2);
    expect(areas(BOX, [1, -1e30], [1, 1e30])).toEqual([4, 12]);
  });

  it('holds the limits in the same unit, and has none by default', () => {
    const stroke = [
      [1.5, -9],
      [1.5, 9],
    ] as const;
    expect(areas(BOX, ...stroke, { minArea: 1.9, minWidth: 0.4 })).toEqual([2, 14]);
    expect(areas(BOX, ...stroke, { minArea: 2.1 })).toEqual([]);
    expect(areas(BOX, ...stroke, { minWidth: 0.6 })).toEqual([]);
    expect(areas(BOX, [1.999999, -9], [1.999999, 9])).toHaveLength(2);
    expect(areas(BOX, [0, -9], [0, 1])).toEqual([]);
  });

  it('takes no sliver off a piece when a stroke is repeated', () => {
    for (const x of [0, 1e7]) {
      for (let slope = 0.1; slope < 1; slope += 0.07) {
        const stroke = [
          [x - 1, 0.3 - slope],
          [x + 2, 0.3 + slope],
        ] as const;
        const pieces = sliceShape({ type: 'polygon', outline: rectangle(x, 0, 1, 1) }, ...stroke);
        expect(pieces.map((piece) => sliceShape(piece, ...stroke))).toEqual([[], []]);
      }
    }
  });

  it('gives pieces that can be changed and cut again', () => {
    const [piece, other] = sliceShape(BOX, [0, -9], [0, 9]);
    expect(areas(piece!, [-9, 0], [9, 0])).toEqual([4, 4]);
    for (const point of piece!.outline) point[1] *= 2;
    expect(areas(piece!, [-9, 0], [9, 0])).toEqual([8, 8]);
    expect(polygonArea(other!)).toBe(8);
  });

  const stroke = [
    [0, -9],
    [0, 9],
  ];
  const outline = rectangle(0, 0, 1, 1);
  it.each<[string, ...unknown[]]>([
    ['shape must be an object, but it is null', null, ...stroke],
    ['shape.type must be', { outline }, ...stroke],
    ['shape.height must be a number above 0, but it is "4"', { ...BOX, height: '4' }, ...stroke],
    ['shape.innerRadius must be less', { type: 'circle', radius: 1, innerRadius: 1 }, ...stroke],
    [
      'shape.outline[1] must be',
      { type: 'polygon', outline: outline.with(1, [NaN, 0]) },
      ...stroke,
    ],
    ['shape.holes[0] must be at least 3', { type: 'polygon', outline, holes: [[]] }, ...stroke],
    [
      'the outline crosses itself',
      { type: 'polygon', outline: outline.with(1, [0.5, 2]) },
      ...stroke,
    ],
    ['the outline has no area', { type: 'polygon', outline: outline.map(() => [1, 1]) }, ...stroke],
    ['shape must be between', { type: 'circle', radius: 1e300 }, ...stroke],
    ['from must be a point [x, y]', BOX, { x: 0, y: 0 }, [0, 9]],
    ['to must be nearer', BOX, [0, -9], [0, 1e300]],
    ['options.minArea must be', BOX, ...stroke, { minArea: -1 }],
    ['options.area is unknown', BOX, ...stroke, { area: 1 }],
  ])('refuses with "%s"', (message, ...given) => {
    expect(() => Reflect.apply(sliceShape, undefined, given)).toThrow(message);
  });
});
