import { PART_HAIRLINE, type Part } from '../../geometry/compound-slice';
import { convexHull } from '../../geometry/hull';
import { mergedTriangles } from '../../geometry/merged-triangles';
import { ringArea, ringClockwise, ringIsConvex, ringTrim } from '../../geometry/ring';
import type { Ring } from '../../geometry/types';
import { shapeProblem } from '../../geometry/validity';
import { vecSub } from '../../geometry/vec';
import type { LiveBody, Material } from './live';
import { toVec } from './points';

/** A convex stretch of a body, measured from the body's position along the world's axes. */
export interface BodyPart extends Part {
  /** The Matter part that it is, or is a fragment of. For a simple body, that body. */
  readonly source: LiveBody;
  /** Of the whole source. */
  readonly sourceArea: number;
}

/** As the body would be if it were not static, where Matter remembers that. */
export function bodyMaterial(body: LiveBody): Material {
  return (body.isStatic && body._original) || body;
}

/** `Body.create` takes any vertices: concave ones are divided, and tangled ones give their hull. */
function convexRings(points: Ring): Ring[] {
  const outline = ringClockwise(ringTrim(points, PART_HAIRLINE));
  if (ringIsConvex(outline)) return [outline];
  const isTangled = shapeProblem({ type: 'polygon', outline, holes: [] }) !== null;
  const rings = isTangled ? [convexHull(points)] : mergedTriangles([outline]);
  return rings.map((ring) => ringTrim(ring, PART_HAIRLINE)).filter(ringIsConvex);
}

/** The body as it stands now. Empty if it has no area, or has gone to NaN. */
export function readParts(body: LiveBody): BodyPart[] {
  const origin = toVec(body.position);
  return (body.parts.length > 1 ? body.parts.slice(1) : [body]).flatMap((source) => {
    const points = source.vertices.map((vertex) => vecSub(toVec(vertex), origin));
    const rings = points.every(([x, y]) => Number.isFinite(x + y)) ? convexRings(points) : [];
    const sourceArea = rings.reduce((sum, ring) => sum + ringArea(ring), 0);
    return rings.map((ring) => ({ ring, source, sourceArea }));
  });
}
