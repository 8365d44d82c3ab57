// Matter wakes a sleeper that is hit, but not one whose support goes, which then hangs in the air.
import {
  boundsCentre,
  boundsGrow,
  boundsOfPoints,
  boundsOverlap,
  boundsSize,
} from '../../geometry/bounds';
import type { LiveBody, LiveComposite, LiveMatter } from './live';
import { bodyBounds } from './points';

/** px. A sleeper this near to a body may be resting on it. */
const RESTING_GAP = 1;

/** For each of the bodies, those of them that it is beside or tied to. */
function neighboursAmong(
  bodies: ReadonlySet<LiveBody>,
  composites: readonly LiveComposite[],
): Map<LiveBody | undefined, LiveBody[]> {
  const neighbours = new Map<LiveBody | undefined, LiveBody[]>();
  for (const body of bodies) neighbours.set(body, []);
  const join = (a: LiveBody, b: LiveBody): void => {
    neighbours.get(a)!.push(b);
    neighbours.get(b)!.push(a);
  };
  const boxes = [...bodies]
    .map((body) => ({ body, box: boundsGrow(bodyBounds(body), RESTING_GAP / 2) }))
    .filter(({ box }) => Number.isFinite(box.minX + box.minY));
  // A sweep across a tower, or across the pieces of one stroke, would test every pair.
  const [width, height] = boundsSize(boundsOfPoints(boxes.map(({ box }) => boundsCentre(box))));
  const [min, max] = width > height ? (['minX', 'maxX'] as const) : (['minY', 'maxY'] as const);
  boxes.sort((a, b) => a.box[min] - b.box[min]);
  boxes.forEach(({ body, box }, first) => {
    for (let at = first + 1; at < boxes.length && boxes[at]!.box[min] <= box[max]; at++) {
      if (boundsOverlap(box, boxes[at]!.box)) join(body, boxes[at]!.body);
    }
  });
  for (const { bodyA, bodyB } of composites.flatMap(({ constraints }) => constraints)) {
    if (neighbours.has(bodyA?.parent) && neighbours.has(bodyB?.parent)) {
      join(bodyA!.parent, bodyB!.parent);
    }
  }
  return neighbours;
}

/** Wakes the sleepers that are beside these bodies or tied to them, those beside those, and so on. */
export function wakeAround(
  { Sleeping }: LiveMatter,
  composites: readonly LiveComposite[],
  pieces: readonly LiveBody[],
): void {
  if (pieces.length === 0) return;
  const sleepers = composites.flatMap(({ bodies }) =>
    bodies.filter((body) => body.isSleeping && !body.isStatic),
  );
  if (sleepers.length === 0) return;
  const neighbours = neighboursAmong(new Set([...pieces, ...sleepers]), composites);
  const reached = new Set(pieces);
  for (const body of reached) {
    if (body.isSleeping && !body.isStatic) Sleeping.set(body, false);
    for (const neighbour of neighbours.get(body)!) reached.add(neighbour);
  }
}
