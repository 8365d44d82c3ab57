import fc from 'fast-check';
import { boundsOfPoints } from '../bounds';
import { polygonArea } from '../polygon';
import { poseApplyRing } from '../pose';
import { fillPolygons } from '../repair';
import type { PartShape, Polygon, Pose, Ring, Vec } from '../types';

export function polygon(outline: Ring, ...holes: Ring[]): PartShape & Polygon {
  return { type: 'polygon', outline, holes };
}

/** From "x,y x,y …". */
export function ring(points: string): Ring {
  return points.split(' ').map((point) => JSON.parse(`[${point}]`) as Vec);
}

export function rectangle(x: number, y: number, width: number, height: number): Ring {
  return [
    [x, y],
    [x + width, y],
    [x + width, y + height],
    [x, y + height],
  ];
}

/** `radius` gives each point's distance from the origin. */
export function starRing(points: number, radius: (index: number) => number): Ring {
  return Array.from({ length: points }, (_, index): Vec => {
    const angle = (2 * Math.PI * index) / points;
    return [radius(index) * Math.cos(angle), radius(index) * Math.sin(angle)];
  });
}

export function polygonMoved({ outline, holes }: Polygon, pose: Pose): PartShape & Polygon {
  return polygon(poseApplyRing(pose, outline), ...holes.map((hole) => poseApplyRing(pose, hole)));
}

function pointsOnGrid(cells: number, cell: number): fc.Arbitrary<Vec> {
  const coordinate = fc.noBias(fc.integer({ min: 0, max: cells })).map((n) => n * cell);
  return fc.tuple(coordinate, coordinate);
}

/** Within 400 px of the origin. The coarse grid makes for exact touches and points in line. */
export const anyPoint = fc.oneof(pointsOnGrid(10, 40), pointsOnGrid(400_000, 0.001));

export const anyScribble = fc.oneof(
  fc.array(pointsOnGrid(10, 40), { minLength: 3, maxLength: 24, size: 'max' }),
  fc.array(anyPoint, { minLength: 3, maxLength: 24, size: 'max' }),
);

export const anyPose = fc.record({
  position: anyPoint,
  angle: fc.noBias(fc.integer({ min: 0, max: 359 })).map((degrees) => (degrees * Math.PI) / 180),
});

const anyBite = fc.tuple(anyPoint, fc.boolean()).map(([[x, y], square]): Ring => {
  if (square) return rectangle(x, y, 40, 40);
  return [
    [x, y - 40],
    [x + 40, y],
    [x - 40, y + 40],
  ];
});

/** Concave, and often with holes, some of which touch each other or the outline. */
export const anyPolygon = fc
  .tuple(
    fc.oneof(anyScribble, fc.constant(rectangle(0, 0, 400, 400))),
    fc.array(anyBite, { maxLength: 12, size: 'max' }),
  )
  .map(([scribble, bites]) => {
    const body = fillPolygons({ rings: [scribble], rule: 'nonzero' }).map(({ outline }) => outline);
    const islands = fillPolygons({ rings: [...body, ...bites], rule: 'evenodd' });
    return islands.sort((a, b) => polygonArea(b) - polygonArea(a))[0];
  })
  .filter((largest) => largest !== undefined && polygonArea(largest) > 2000)
  .map((largest) => polygon(largest!.outline, ...largest!.holes));

/** Spread over the polygon's bounds, and clear of the grid that the random shapes lie on. */
export function samplePoints({ outline }: Polygon, count: number): Vec[] {
  const { minX, minY, maxX, maxY } = boundsOfPoints(outline);
  return Array.from({ length: count }, (_, i) => [
    minX + (maxX - minX) * (((i + 1) * Math.SQRT2) % 1),
    minY + (maxY - minY) * (((i + 1) * Math.E) % 1),
  ]);
}
