import { boundsOfPoints, boundsOverlap } from '../../geometry/bounds';
import { compoundSlice, pieceAt } from '../../geometry/compound-slice';
import type { Segment, Vec } from '../../geometry/types';
import { vecEquals, vecSub } from '../../geometry/vec';
import { buildPiece } from './build-piece';
import { moveConstraints } from './constraints';
import { setCutout } from './cutout';
import type { LiveBody, LiveComposite, LiveEngine, LiveMatter } from './live';
import { catchUp, noteCut } from './mid-update';
import { bodyBounds, toVec } from './points';
import { readParts } from './read-parts';
import { readComposites } from './read-world';
import { readEngine, readMatter, readOptions, readPoint } from './slice-arguments';
import type { Sliced, SliceOptions, XY } from './slice-types';
import { noteSliced } from './sliced';
import { wakeAround } from './wake';
import { createScales, weightSum } from './weigh';

/** Parents that are in the world beside their pieces, while listeners hear of those. */
const leaving = /* @__PURE__ */ new WeakSet<LiveBody>();

interface Division {
  readonly pieces: LiveBody[];
  /** The piece that holds a point of the world, or else the nearest. */
  readonly pieceAt: (point: Vec) => LiveBody;
}

/** Makes the pieces, and changes nothing in the world. Null if the body stays whole. */
function divide(Matter: LiveMatter, body: LiveBody, [from, to]: Segment): Division | null {
  const local = (point: Vec): Vec => vecSub(point, toVec(body.position));
  const parts = readParts(body);
  const hasSolid = parts.some(({ source }) => !source.isSensor);
  const sensors = parts.filter(({ source }) => hasSolid && source.isSensor);
  const solids = parts.filter(({ source }) => !hasSolid || !source.isSensor);
  const shares = compoundSlice(solids, sensors, local(from), local(to));
  if (shares.length === 0) return null;

  const weigh = createScales(
    body,
    shares.flatMap((share) => share.parts),
  );
  const weight = weightSum(shares.flatMap((share) => share.parts.map(weigh)));
  const pieces = shares.map((share) => {
    const piece = buildPiece(Matter, { body, weigh, weight }, share);
    setCutout(piece, body, share.polygons);
    return piece;
  });
  return { pieces, pieceAt: (point) => pieces[shares.indexOf(pieceAt(shares, local(point)))]! };
}

/** Through `Composite`, so that its listeners hear, and then into the parent's place in the list. */
function replace(
  { Composite }: LiveMatter,
  home: LiveComposite,
  parent: LiveBody,
  pieces: LiveBody[],
): void {
  const place = home.bodies.indexOf(parent);
  leaving.add(parent);
  try {
    // In this order, whoever hears that the parent has gone finds its pieces there.
    Composite.add(home, [...pieces]);
    Composite.remove(home, parent);
  } finally {
    leaving.delete(parent);
  }
  const added = home.bodies.slice(-pieces.length);
  // A listener that has changed the list again has the last word.
  if (!pieces.every((piece, index) => piece === added[index])) return;
  home.bodies.splice(place, 0, ...home.bodies.splice(-pieces.length));
}

/**
 * Cuts every body that the stroke goes right through, and puts its pieces in its place.
 * `Matter` is the caller's own copy, and the bodies come back with its type.
 */
// Phaser's types say neither what its Matter is nor what a world holds, so nothing can be inferred.
// oxlint-disable-next-line typescript/no-explicit-any
export function slice<Body extends object = any>(
  Matter: { readonly Bodies: { rectangle(...given: never): Body } },
  engine: { readonly world: object },
  from: XY,
  to: XY,
  options?: SliceOptions<Body>,
): Sliced<Body>[];
export function slice(
  givenMatter: unknown,
  givenEngine: unknown,
  from: XY,
  to: XY,
  options: SliceOptions<unknown> = {},
): { parent: unknown; pieces: unknown[] }[] {
  const Matter = readMatter(givenMatter);
  const engine: LiveEngine = readEngine(givenEngine);
  const stroke: Segment = [readPoint('from', from), readPoint('to', to)];
  const mayCut = readOptions(options);
  if (vecEquals(...stroke)) return [];
  catchUp(Matter, engine);

  const composites = readComposites(engine.world);
  const reach = boundsOfPoints(stroke);
  const targets = composites.flatMap((home) =>
    home.bodies
      .filter(
        (body) => boundsOverlap(bodyBounds(body), reach) && mayCut(body) && !leaving.has(body),
      )
      .map((parent) => ({ home, parent })),
  );
  const cuts = new Map<LiveBody, LiveBody[]>();
  for (const { home, parent } of targets) {
    // Matter lets a body be added twice, but its mass is there only once.
    if (cuts.has(parent)) {
      Matter.Composite.remove(home, parent);
      continue;
    }
    const division = divide(Matter, parent, stroke);
    // A listener to an earlier cut may have removed it.
    if (!division || !home.bodies.includes(parent)) continue;
    const { pieces } = division;
    const constraints = composites.flatMap((composite) => composite.constraints);
    moveConstraints(Matter, constraints, parent, division.pieceAt);
    noteCut(Matter, engine, parent, pieces);
    noteSliced(engine, parent);
    cuts.set(parent, pieces);
    replace(Matter, home, parent, pieces);
    // From the top down, as a composite that was not put in by `Composite.add` knows no parent.
    Matter.Composite.setModified(engine.world, true, false, true);
  }
  wakeAround(Matter, composites, [...cuts.values()].flat());
  return [...cuts].map(([parent, pieces]) => ({ parent, pieces }));
}
