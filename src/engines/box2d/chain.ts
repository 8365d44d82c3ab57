import { trackIsClosed, trackLine } from '../../geometry/track';
import type { Track, Vec } from '../../geometry/types';
import { PIXELS_PER_UNIT, type BodyId, type Box2D, type ShapeId } from './module';

type ShapeDef = ReturnType<Box2D['b2DefaultShapeDef']>;
type Point = { readonly x: number; readonly y: number };

/** Solid from one side. An open chain leaves out its first and last piece. */
function addChain(
  box2d: Box2D,
  body: BodyId,
  { filter, material }: ShapeDef,
  points: readonly Point[],
  isLoop: boolean,
): ShapeId[] {
  const definition = box2d.b2DefaultChainDef();
  definition.filter = filter;
  definition.isLoop = isLoop;
  definition.SetPoints(points);
  const chain = box2d.b2CreateChain(body, definition);
  definition.delete();
  const pieces = box2d.b2Chain_GetSegments(
    chain,
    box2d.b2Chain_GetSegmentCount(chain),
  ) as ShapeId[];
  // Through the definition's SetMaterials, a conveyor loses its speed.
  for (const piece of pieces) box2d.b2Shape_SetSurfaceMaterial(piece, material);
  return pieces;
}

/** Solid from both sides and at its ends. Box2D makes none that is shorter than its slop. */
function addSegment(
  box2d: Box2D,
  body: BodyId,
  shapeDef: ShapeDef,
  from: Point,
  to: Point,
): ShapeId[] {
  const segment = new box2d.b2Segment();
  segment.point1.Set(from.x, from.y);
  segment.point2.Set(to.x, to.y);
  const id = box2d.b2CreateSegmentShape(body, shapeDef, segment);
  segment.delete();
  return id.index1 === 0 ? [] : [id];
}

/** A chain for each side, since nothing snags on a chain's seams. */
export function addTrack(
  box2d: Box2D,
  body: BodyId,
  shapeDef: ShapeDef,
  track: Track,
  [originX, originY]: Vec,
): ShapeId[] {
  const line = trackLine(track).points.map(([x, y]) => ({
    x: (x - originX) / PIXELS_PER_UNIT,
    y: (y - originY) / PIXELS_PER_UNIT,
  }));
  const isLoop = trackIsClosed(track) && line.length > 4;
  const points = isLoop ? line.slice(1) : line;
  const sides = points.length < 4 ? [] : [points, points.toReversed()];
  const ends = isLoop ? [] : [...new Set([0, points.length - 2])];
  return [
    ...sides.flatMap((side) => addChain(box2d, body, shapeDef, side, isLoop)),
    ...ends.flatMap((at) => addSegment(box2d, body, shapeDef, points[at]!, points[at + 1]!)),
  ];
}
