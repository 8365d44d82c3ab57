import { ringArea, ringClockwise, ringIsConvex, ringLocate, ringNext, ringTrim } from './ring';
import { segmentNearest } from './segment';
import type { AreaProperties, Polygon, Ring, Vec } from './types';
import { vecDistance } from './vec';

export function polygonRings({ outline, holes }: Polygon): Ring[] {
  return [outline, ...holes];
}

/**
 * The rings without needless points, outline first. The outline runs clockwise and holes the other
 * way, so the inside is always on an edge's positive side.
 */
export function polygonBoundary({ outline, holes }: Polygon): Ring[] {
  if (holes.length === 0 && ringIsConvex(outline)) return [outline];
  return [
    ringClockwise(ringTrim(outline)),
    ...holes.map((hole) => ringClockwise(ringTrim(hole)).toReversed()),
  ];
}

export function polygonArea({ outline, holes }: Polygon): number {
  let area = Math.abs(ringArea(outline));
  for (const hole of holes) area -= Math.abs(ringArea(hole));
  return area;
}

export function polygonProperties(polygon: Polygon): AreaProperties {
  // Measured from a point of its own, a small shape far from its origin loses no digits.
  const [originX, originY] = polygon.outline[0]!;
  let twiceArea = 0;
  let sumX = 0;
  let sumY = 0;
  let second = 0;
  polygonRings(polygon).forEach((ring, index) => {
    const sign = ringArea(ring) > 0 === (index === 0) ? 1 : -1;
    for (let i = 0; i < ring.length; i++) {
      const next = ringNext(ring, i);
      const ax = ring[i]![0] - originX;
      const ay = ring[i]![1] - originY;
      const bx = next[0] - originX;
      const by = next[1] - originY;
      const cross = sign * (ax * by - ay * bx);
      twiceArea += cross;
      sumX += cross * (ax + bx);
      sumY += cross * (ay + by);
      second += cross * (ax * ax + ax * bx + bx * bx + ay * ay + ay * by + by * by);
    }
  });
  const area = twiceArea / 2;
  const x = sumX / (3 * twiceArea);
  const y = sumY / (3 * twiceArea);
  return {
    area,
    centroid: [originX + x, originY + y],
    moment: second / 12 - area * (x * x + y * y),
  };
}

/** The boundary counts as inside. */
export function polygonContains({ outline, holes }: Polygon, point: Vec): boolean {
  return ringLocate(outline, point) >= 0 && holes.every((hole) => ringLocate(hole, point) <= 0);
}

/** The nearest point on the outline or on a hole. */
export function polygonNearest(polygon: Polygon, point: Vec): Vec {
  let nearest = point;
  let least = Infinity;
  for (const ring of polygonRings(polygon)) {
    for (let i = 0; i < ring.length; i++) {
      const candidate = segmentNearest(ring[i]!, ringNext(ring, i), point);
      const distance = vecDistance(candidate, point);
      if (distance < least) {
        least = distance;
        nearest = candidate;
      }
    }
  }
  return nearest;
}

export function polygonMapped({ outline, holes }: Polygon, map: (ring: Ring) => Ring): Polygon {
  return { outline: map(outline), holes: holes.map(map) };
}
