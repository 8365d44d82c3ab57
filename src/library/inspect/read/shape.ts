import { PART_POINTS } from '../../../geometry/shape';
import type { CompoundPart, PartShape, Ring, Shape, Vec } from '../../../geometry/types';
import { vecAdd, vecDistance, vecDot, vecLerp, vecSub } from '../../../geometry/vec';
import { LIMITS } from '../../../scene/model/limits';
import type { GameBody } from './game';
import { isWithinExtent, unworn, unwornVec } from './numbers';
import { isStar, ringSums, roughHull, type Sums } from './rings';

export interface ReadPart extends CompoundPart {
  readonly sums: Sums;
}

/** px² */
const LEAST_AREA = 1e-6;
const ORIGIN: Vec = [0, 0];

export function turned([x, y]: Vec, angle: number): Vec {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return [x * cos - y * sin, x * sin + y * cos];
}

/** The part's corners, from the body's position and with the body at angle 0. */
function ownRing({ vertices }: GameBody, { position, angle }: GameBody): Ring {
  return vertices.map(({ x, y }) => unwornVec(turned([x - position.x, y - position.y], -angle)));
}

/** The part as `shape`, if the `corners` that Matter makes for that are the ring's, in order. */
function fitted(ring: Ring, shape: PartShape, corners: Ring, slack: number): CompoundPart | null {
  if (corners.length !== ring.length) return null;
  const offset = unwornVec(vecLerp(ring[0]!, ring[ring.length / 2]!, 0.5));
  const bearing = ([x, y]: Vec): number => Math.atan2(y, x);
  const fits = (angle: number): boolean =>
    corners.every((at, n) => vecDistance(vecAdd(offset, turned(at, angle)), ring[n]!) < slack);
  const angle = [0, bearing(vecSub(ring[0]!, offset)) - bearing(corners[0]!)].find(fits);
  return angle === undefined ? null : { shape, offset, angle };
}

function asBox(ring: Ring): CompoundPart | null {
  const [width, height] = [0, 2].map((at) =>
    unworn(vecDistance(ring[at]!, ring[1]!)),
  ) as never as Vec;
  const [x, y] = [width / 2, height / 2];
  // prettier-ignore
  return fitted(ring, { type: 'box', width, height }, [[-x, -y], [x, -y], [x, y], [-x, y]], 1e-7);
}

/** Matter's circle is a polygon. One with other sides than its radius gives is read as that. */
function asCircle(ring: Ring, radius: number): CompoundPart | null {
  const sides = 2 * Math.ceil(Math.max(10, Math.min(25, radius)) / 2);
  const corners = Array.from({ length: sides }, (_, at) =>
    turned([radius, 0], ((2 * at + 1) * Math.PI) / sides),
  );
  // Matter rounds the corners to 0.001 px.
  return fitted(ring, { type: 'circle', radius }, corners, 0.003);
}

function asPolygon(outline: Ring): ReadPart {
  const shape = { type: 'polygon', outline, holes: [] } as const;
  return { shape, offset: ORIGIN, angle: 0, sums: ringSums(outline) };
}

function discSums(radius: number, centre: Vec): Sums {
  const area = Math.PI * radius * radius;
  const second = area * ((radius * radius) / 2 + vecDot(centre, centre));
  return [area, area * centre[0], area * centre[1], second];
}

/** Null if it has no area, or no place. */
export function readPart(
  part: GameBody,
  body: GameBody,
  warn: (what: string) => void,
): ReadPart | null {
  const ring = ownRing(part, body);
  const hull = isWithinExtent(ring.flat().map((value) => 2 * value)) ? roughHull(ring) : [];
  const [hullArea] = ringSums(hull);
  if (!(hullArea > LEAST_AREA)) return null;
  const radius = part.circleRadius;
  const circle = radius && asCircle(ring, Number(radius));
  if (circle) return { ...circle, sums: discSums(radius, circle.offset) };
  const polygon = asPolygon(ring);
  const box = asBox(ring);
  // A box that is not square to its body would need a compound to hold it.
  if (box && (part !== body || isCentred(box))) return { ...polygon, ...box };
  if (polygon.sums[0] > hullArea * (1 - 1e-9) && isStar(ring)) return polygon;
  warn('Matter collides with a concave outline much as with its hull, so the hull is taken');
  return asPolygon(hull);
}

function isCentred({ offset, angle }: CompoundPart): boolean {
  return !offset[0] && !offset[1] && !angle;
}

/** As `shapePointCount`, which would bring the code for tracks into the recorder. */
export function pointCount(shape: Shape): number {
  if (shape.type === 'polygon') return shape.outline.length;
  if (shape.type !== 'compound') return 0;
  return shape.parts.reduce((sum, part) => sum + (pointCount(part.shape) || PART_POINTS), 0);
}

/** Null if it is past a scene's limits. */
export function joinParts(parts: readonly ReadPart[]): Shape | null {
  const whole: Shape =
    parts.length === 1 && isCentred(parts[0]!)
      ? parts[0]!.shape
      : {
          type: 'compound',
          parts: parts.map(({ shape, offset, angle }) => ({ shape, offset, angle })),
        };
  const fits = parts.length <= LIMITS.compoundParts && pointCount(whole) <= LIMITS.shapePoints;
  return fits ? whole : null;
}
