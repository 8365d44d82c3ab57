import { boundsOfPoints, boundsOverlap, boundsSize } from '../../geometry/bounds';
import { polygonArea } from '../../geometry/polygon';
import { polygonsWithout } from '../../geometry/repair';
import { shapePointCount } from '../../geometry/shape';
import type { Bounds, Polygon } from '../../geometry/types';
import { vecLength } from '../../geometry/vec';
import { LIMITS } from '../../scene/model/limits';
import { countText } from '../../scene/schema/wording';
import { cascadeOf } from './cascade';
import { svgParse } from './document';
import type { Detail } from './flatten';
import type { Styled } from './paint';
import type { Skipped } from './skipped';
import { Walk, type Painted } from './walk';

/** One connected part of what an element shows. */
export interface Island extends Omit<Painted, 'polygons'> {
  readonly polygon: Polygon;
}

export interface Drawing {
  /** Back to front. None overlaps another. */
  readonly islands: readonly Island[];
  readonly skipped: Skipped;
}

const FINE: Detail = { turn: Math.PI / 20, fewestSides: 4 };
const COARSE: Detail = { turn: Math.PI / 6, fewestSides: 2 };

/** px. Where two shapes share an edge, rounding can leave a strip of the lower one this wide. */
const SEAM = 0.003;

/** Points that may be compared in all, so that a deep pile of shapes is refused within seconds. */
const MOST_COMPARED = 3_000_000;

interface Cover {
  readonly polygon: Polygon;
  readonly bounds: Bounds;
}

function pointCount(polygons: readonly Polygon[]): number {
  return polygons.reduce((sum, p) => sum + shapePointCount({ type: 'polygon', ...p }), 0);
}

function isSeam(polygon: Polygon): boolean {
  return polygonArea(polygon) < SEAM * vecLength(boundsSize(boundsOfPoints(polygon.outline)));
}

/** Bodies that overlapped would burst apart, so each shape keeps only what shows of it. */
function visibleIslands(painted: readonly Painted[]): Island[] {
  const covers: Cover[] = [];
  let compared = 0;
  const frontToBack = painted.toReversed().map(({ polygons, ...look }) => {
    const own = polygons.map((polygon) => ({ polygon, bounds: boundsOfPoints(polygon.outline) }));
    const shown = own.flatMap(({ polygon, bounds }) => {
      const over = covers.filter((c) => boundsOverlap(c.bounds, bounds)).map((c) => c.polygon);
      if (over.length === 0) return [polygon];
      compared += pointCount(over);
      if (compared > MOST_COMPARED) throw new Error('The SVG has too many overlapping shapes.');
      return polygonsWithout([polygon], over).filter((left) => !isSeam(left));
    });
    if (shown.length > 0) for (const cover of own) covers.push(cover);
    if (covers.length > LIMITS.bodies) {
      throw new Error(
        `The SVG has too many shapes: a scene holds ${countText(LIMITS.bodies)} bodies.`,
      );
    }
    return shown.map((polygon) => ({ ...look, polygon }));
  });
  return frontToBack.reverse().flat();
}

function drawingOf(styled: Styled, detail: Detail, scale: number): Drawing {
  const walk = new Walk(styled, detail);
  return { islands: visibleIslands(walk.drawing(scale)), skipped: walk.skipped };
}

/** The filled shapes of an SVG, at `scale` px to a user unit. */
export function svgRead(text: string, scale = 1): Drawing {
  const document = svgParse(text);
  const styled = { document, propertiesOf: cascadeOf(document) };
  const fine = drawingOf(styled, FINE, scale);
  const polygons = fine.islands.map(({ polygon }) => polygon);
  const fits =
    pointCount(polygons) <= LIMITS.scenePoints &&
    polygons.every((polygon) => pointCount([polygon]) <= LIMITS.shapePoints);
  return fits ? fine : drawingOf(styled, COARSE, scale);
}
