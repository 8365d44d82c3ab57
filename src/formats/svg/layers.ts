import { boundsOfPoints } from '../../geometry/bounds';
import { polygonContains, polygonRings } from '../../geometry/polygon';
import { ringsAreTangled } from '../../geometry/tangle';
import type { Polygon } from '../../geometry/types';
import { LIMITS } from '../../scene/model/limits';
import { countText } from '../../scene/schema/wording';
import { Ground } from './ground';
import type { OnProgress } from './progress';
import { pointCount, regionArea, regionJoined, type Region } from './regions';
import type { Note } from './report';
import type { Painted, Reading } from './shape';

/** One connected part of what an element shows. */
export interface Island extends Pick<Painted, 'color' | 'name'> {
  readonly polygon: Polygon;
}

interface Layer extends Painted {
  /** Its place in the file. */
  readonly order: number;
}

/** Paint of no more than this opacity is never meant to be seen. */
const INVISIBLE = 0.05;

/** As shares of the strongest paint's opacity, so that a drawing that is all pale still counts. */
const FAINT = 0.25;
const TRANSLUCENT = 0.5;

/** Translucent paint or a hairline with this share of itself on firmer shapes only decorates them. */
const DECORATION = 1 / 3;

/** From firmest to slightest, each back to front. A shape never takes ground from a firmer one. */
function ranksOf(painted: readonly Painted[], notes: Note[]): Layer[][] {
  const strongest = painted.reduce((most, { opacity }) => Math.max(most, opacity), 0);
  const [solid, translucent, outlines, hairlines]: [Layer[], Layer[], Layer[], Layer[]] = [
    [],
    [],
    [],
    [],
  ];
  painted.forEach((shape, order) => {
    const layer = { ...shape, order };
    const share = shape.opacity / strongest;
    if (shape.opacity <= INVISIBLE || share < FAINT) notes.push('faint');
    else if (shape.kind === 'outline') outlines.push(layer);
    else if (shape.kind === 'hairline') hairlines.push(layer);
    else (share > TRANSLUCENT ? solid : translucent).push(layer);
  });
  // All of them show in the file, so a large one must not hide those within it.
  outlines.sort((a, b) => regionArea(b.polygons) - regionArea(a.polygons));
  return [solid, translucent, outlines, hairlines];
}

/** Whether it is a rectangle round all the others: a frame or a backing. */
function isBacking([polygon, second]: Region, corners: Polygon['outline']): boolean {
  if (second || pointCount([polygon!]) !== 4) return false;
  return corners.every((corner) => polygonContains(polygon!, corner));
}

function withoutDecoration(rank: Layer[], firmer: Layer[], ground: Ground, notes: Note[]): Layer[] {
  if (firmer.length === 0) return rank;
  const points = firmer.flatMap(({ polygons }) => polygons.flatMap(({ outline }) => outline));
  const { minX, minY, maxX, maxY } = boundsOfPoints(points);
  const corners = [[minX, minY] as const, [maxX, maxY] as const];
  return rank.filter(({ polygons, kind }) => {
    const stays =
      !isBacking(polygons, corners) &&
      regionArea(ground.beyond(polygons)) > (1 - DECORATION) * regionArea(polygons);
    if (!stays) notes.push(kind === 'outline' || kind === 'hairline' ? 'hairline' : 'faint');
    return stays;
  });
}

function isSamePen(a: Layer, b: Layer): boolean {
  const isLine = a.kind === 'stroke' || a.kind === 'hairline';
  return isLine && a.kind === b.kind && a.color === b.color && a.name === b.name;
}

/** Strokes of one colour that follow each other are one figure, unless their ids tell them apart. */
function withStrokesJoined(rank: readonly Layer[]): Layer[] {
  const runs: Layer[][] = [];
  for (const layer of rank) {
    const run = runs.at(-1);
    if (run && isSamePen(run[0]!, layer)) run.push(layer);
    else runs.push([layer]);
  }
  return runs.flatMap((run) => {
    const all = run.flatMap(({ polygons }) => polygons);
    if (run.length === 1 || ringsAreTangled(all.flatMap(polygonRings))) return run;
    const polygons = regionJoined(all);
    const fits = polygons.every((polygon) => pointCount([polygon]) <= LIMITS.shapePoints);
    return fits ? [{ ...run[0]!, polygons }] : run;
  });
}

/** In the file's order. Bodies that overlapped would burst apart, so each keeps only what shows. */
export function visibleIslands(
  painted: readonly Painted[],
  { budget, notes }: Reading,
  onProgress: OnProgress,
): Island[] {
  const covered = new Ground(budget);
  const shown: Layer[] = [];
  let [count, done] = [0, 0];
  for (const rank of ranksOf(painted, notes)) {
    const kept = withoutDecoration(rank, shown, covered, notes);
    for (const { kind, widened } of kept) {
      if (kind === 'outline' || widened) notes.push(widened ? 'widened' : 'outline');
    }
    for (const layer of withStrokesJoined(kept).reverse()) {
      onProgress(done++ / painted.length);
      const polygons = covered.beyond(layer.polygons);
      if (polygons.length === 0) continue;
      covered.add(layer.polygons);
      shown.push({ ...layer, polygons });
      count += polygons.length;
      if (count > LIMITS.bodies) {
        throw new Error(
          `The SVG has too many shapes: a scene holds ${countText(LIMITS.bodies)} bodies.`,
        );
      }
    }
  }
  return shown
    .sort((a, b) => a.order - b.order)
    .flatMap(({ polygons, color, name }) => polygons.map((polygon) => ({ polygon, color, name })));
}
