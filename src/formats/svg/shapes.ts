import { boundsCentre, boundsOfPoints } from '../../geometry/bounds';
import { polygonArea, polygonMapped } from '../../geometry/polygon';
import { isSpeck } from '../../geometry/specks';
import type { Ring, Vec } from '../../geometry/types';
import { vecAdd, vecScale, vecSub } from '../../geometry/vec';
import type { Body } from '../../scene/model/types';
import type { Island } from './layers';
import type { OnProgress } from './progress';
import { islandsBounds, svgRead, type Drawing } from './read';
import { reportText } from './report';

/** Where a drawing should land: the middle of it, and the least length of its longer side. */
export interface Fit {
  readonly centre: Vec;
  readonly size: number;
}

export type SvgShape = Pick<Body, 'position' | 'shape'> & Pick<Island, 'color' | 'name'>;

export interface SvgShapes {
  readonly shapes: readonly SvgShape[];
  /** Sentences on what was skipped or guessed, or nothing. */
  readonly report: string;
}

interface Placed extends Drawing {
  readonly offset: Vec;
}

/** To the finest grid that points are read on, which keeps them short in files and links. */
function tidy([x, y]: Vec): Vec {
  return [Math.round(x * 1e7) / 1e7 + 0, Math.round(y * 1e7) / 1e7 + 0];
}

/** The sizes to try, as multiples of the one asked for. */
const ENLARGEMENTS = [1, 2, 4, 8, 16];

const isBody = ({ polygon }: Island): boolean => !isSpeck(polygonArea(polygon), polygon.outline);

function areaOf(islands: readonly Island[]): number {
  return islands.reduce((sum, { polygon }) => sum + polygonArea(polygon), 0);
}

/** A drawing of many small shapes is enlarged until most of its area is in more than specks. */
function largeEnough(islands: readonly Island[]): readonly Island[] {
  for (const scale of ENLARGEMENTS) {
    const enlarge = (ring: Ring): Ring => ring.map((point) => vecScale(point, scale));
    const larger = islands.map((one) => ({ ...one, polygon: polygonMapped(one.polygon, enlarge) }));
    if (areaOf(larger.filter(isBody)) >= areaOf(larger) / 2) return larger;
  }
  return islands;
}

function fitted(text: string, { centre, size }: Fit, onProgress?: OnProgress): Placed {
  const { islands: asRead, notes } = svgRead(text, size, onProgress);
  const islands = largeEnough(asRead);
  const kept = islands.filter(isBody);
  return {
    islands: kept,
    notes: [...notes, ...islands.slice(kept.length).map(() => 'speck' as const)],
    offset: vecSub(centre, boundsCentre(islandsBounds(islands))),
  };
}

/** The origin goes to a whole px near the middle, where the editor's handles expect it. */
function placeOf({ polygon }: Island, offset: Vec): Pick<Body, 'position' | 'shape'> {
  const [x, y] = boundsCentre(boundsOfPoints(polygon.outline));
  const origin: Vec = [Math.round(x), Math.round(y)];
  const move = (ring: Ring): Ring => ring.map((point) => tidy(vecSub(point, origin)));
  return {
    position: tidy(vecAdd(origin, offset)),
    shape: { type: 'polygon', outline: move(polygon.outline), holes: polygon.holes.map(move) },
  };
}

/** Without `fit`, one user unit is a px and every shape stays where the file has it. */
export function svgShapes(text: string, fit?: Fit, onProgress?: OnProgress): SvgShapes {
  const { islands, notes, offset }: Placed = fit
    ? fitted(text, fit, onProgress)
    : { ...svgRead(text, undefined, onProgress), offset: [0, 0] };
  const report = reportText(notes);
  if (islands.length === 0)
    throw new Error(`The SVG has no filled shapes or strokes. ${report}`.trim());
  const shapes = islands.map((island) => ({
    ...placeOf(island, offset),
    color: island.color,
    name: island.name,
  }));
  return { shapes, report };
}
