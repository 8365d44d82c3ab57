import { PART_HAIRLINE } from '../../geometry/compound-slice';
import { ringTrim } from '../../geometry/ring';
import { turn } from '../../geometry/segment';
import type { Polygon, Ring, Vec } from '../../geometry/types';
import { vecAdd, vecDistance, vecRotate, vecScale, vecSub } from '../../geometry/vec';
import type { LiveBody, LiveVertex } from './live';
import { toPoint, toVec } from './points';
import type { Cutout, CutoutPolygon } from './slice-types';

type Piece = LiveBody & { cutout?: Cutout<LiveBody> };

/** To the first ancestor's coordinates, from a body's position along the world's axes. */
type ToAncestor = (point: Vec) => Vec;

/** A vertex of a piece, and where it lies in the first ancestor. */
interface Landmark {
  readonly vertex: LiveVertex;
  readonly place: Vec;
}

/** Three for each piece. They move with it, so they still tell the way after `Body.scale`. */
const landmarks = new WeakMap<LiveBody, readonly Landmark[]>();

function widestTriangle(vertices: readonly LiveVertex[]): LiveVertex[] {
  const most = (measure: (point: Vec) => number): LiveVertex =>
    vertices.reduce((best, one) => (measure(toVec(one)) > measure(toVec(best)) ? one : best));
  const first = vertices[0]!;
  const second = most((point) => vecDistance(toVec(first), point));
  return [first, second, most((point) => Math.abs(turn(toVec(first), toVec(second), point)))];
}

function ancestorMap(body: Piece): ToAncestor {
  const marks = landmarks.get(body);
  if (!marks?.every(({ vertex }) => body.vertices.includes(vertex))) {
    const centre = toVec(body.cutout?.centre ?? { x: 0, y: 0 });
    return (point) => vecAdd(centre, vecRotate(point, -body.angle));
  }
  const corners = marks.map(({ vertex }) => vecSub(toVec(vertex), toVec(body.position)));
  const [a, b, c] = corners as [Vec, Vec, Vec];
  return (point) =>
    [turn(point, b, c), turn(a, point, c), turn(a, b, point)]
      .map((share, index) => vecScale(marks[index]!.place, share / turn(a, b, c)))
      .reduce(vecAdd);
}

/** Tells a new piece where it lies in its first ancestor. `polygons` are measured as parts are. */
export function setCutout(piece: Piece, parent: Piece, polygons: readonly Polygon[]): void {
  const toAncestor = ancestorMap(parent);
  const placeOf = (point: LiveVertex): Vec =>
    toAncestor(vecSub(toVec(point), toVec(parent.position)));
  const points = (ring: Ring): CutoutPolygon['outline'] =>
    ringTrim(ring, PART_HAIRLINE).map(toAncestor).map(toPoint);
  const [main, ...islands] = polygons.map(({ outline, holes }) => ({
    outline: points(outline),
    holes: holes.map(points),
  }));
  const ancestor = parent.cutout?.ancestor ?? parent;
  piece.cutout = { ancestor, centre: toPoint(placeOf(piece.position)), ...main!, islands };
  landmarks.set(
    piece,
    widestTriangle(piece.vertices).map((vertex) => ({ vertex, place: placeOf(vertex) })),
  );
}
