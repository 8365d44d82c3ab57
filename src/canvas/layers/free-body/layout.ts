import { boundsGrow, boundsOfPoints, boundsOverlap } from '../../../geometry/bounds';
import { segmentDistance } from '../../../geometry/segment';
import type { Bounds, Vec } from '../../../geometry/types';
import {
  vecAdd,
  vecDistance,
  vecDot,
  vecLength,
  vecLerp,
  vecPerp,
  vecRotate,
  vecScale,
  vecSub,
} from '../../../geometry/vec';
import type { Figure } from './figures';

// Everything here is in CSS px from the body's centre of mass.

export const LABEL_HEIGHT = 18;
/** Between arrows that point the same way. */
const LANE = 9;
/** The cosine of the angle within which they do. */
const SAME_WAY = 0.985;
/** Between the places that the arrow of the net force tries. */
const NET_GAP = 26;
/** Near the canvas's edge, the longest arrow may stand for this many times the largest force. */
const MOST_SHRINKING = 3;
/** Around a label. */
const GAP = 3;
/** Around the middle of a handle. */
const HANDLE_ROOM = 8;
/** Where the net force goes first: up and to the left, where forces seldom point. */
const ASIDE: Vec = [-Math.SQRT1_2, -Math.SQRT1_2];
/** Places are tried all the way round, and then further out. */
const TURNS = [0, 1, -1, 2, -2, 3, -3, 4].map((eighths) => (eighths * Math.PI) / 4);
const RINGS = Array.from({ length: 16 }, (_, ring) => GAP + 1 + ring * (LABEL_HEIGHT + GAP));
/** A label would go this much further from its tip so as not to cover an arrow. */
const COVERING_COST = 60;

export interface Arrow {
  readonly figure: Figure;
  readonly from: Vec;
  readonly to: Vec;
  /** A unit vector. */
  readonly way: Vec;
  /** It is too long for the scale, and is drawn with a break. */
  readonly broken: boolean;
}

export interface Room {
  /** The length of the longest arrow. */
  readonly reach: number;
  /** Of the body. */
  readonly radius: number;
  /** The part of the canvas that no control covers. */
  readonly clear: Bounds;
}

/** N: the least force for the longest arrow at which all end within the room, if they can. */
export function fullToFit(figures: readonly Figure[], { reach, clear }: Room): number {
  const fulls = figures.flatMap(({ force: [x, y], size }) =>
    [
      [x, x > 0 ? clear.maxX : -clear.minX],
      [y, y > 0 ? clear.maxY : -clear.minY],
    ].map(([part, free]) =>
      Math.min(MOST_SHRINKING * size, (Math.abs(part!) * reach) / Math.max(1, free!)),
    ),
  );
  return Math.max(0, ...fulls);
}

function moved(arrow: Arrow, shift: Vec): Arrow {
  return { ...arrow, from: vecAdd(arrow.from, shift), to: vecAdd(arrow.to, shift) };
}

/** Close enough together that no label fits between them. */
function pointsAlong({ from, to }: Arrow): Vec[] {
  const gaps = 1 + Math.floor(vecDistance(from, to) / (LABEL_HEIGHT / 3));
  return Array.from({ length: gaps + 1 }, (_, at) => vecLerp(from, to, at / gaps));
}

/** At the first place round the body where it is clear of the body and of the other arrows. */
function setApart(net: Arrow, others: readonly Arrow[], { radius, reach, clear }: Room): Arrow {
  const body = Math.min(radius, reach / 3);
  const places = [1, 2, 3, 4].flatMap((ring) =>
    TURNS.map((turn) => {
      const middle = vecScale(vecRotate(ASIDE, turn), body + ring * NET_GAP);
      return moved(net, vecSub(middle, vecScale(net.to, 0.5)));
    }),
  );
  const isFree = (point: Vec): boolean =>
    vecLength(point) > body + NET_GAP / 2 &&
    gapTo(clear, point).distance === 0 &&
    others.every(({ from, to }) => segmentDistance(from, to, point) > NET_GAP / 2);
  return places.find((place) => pointsAlong(place).every(isFree)) ?? places[0]!;
}

/**
 * `full` is the force of the longest arrow, in N. Each starts at the centre of mass, or beside it
 * if another points the same way.
 */
export function layArrows(figures: readonly Figure[], full: number, room: Room): Arrow[] {
  const arrows: Arrow[] = [];
  for (const figure of figures) {
    const { kind, force, size } = figure;
    const way = size === 0 ? ASIDE : vecScale(force, 1 / size);
    const to = vecScale(way, size === 0 ? 0 : room.reach * Math.min(1, size / full));
    const arrow: Arrow = { figure, from: [0, 0], to, way, broken: size > full };
    const alike = arrows.filter((other) => vecDot(other.way, way) > SAME_WAY).length;
    const lane = Math.ceil(alike / 2) * (alike % 2 === 0 ? -LANE : LANE);
    arrows.push(
      kind === 'net' ? setApart(arrow, arrows, room) : moved(arrow, vecScale(vecPerp(way), lane)),
    );
  }
  return arrows;
}

function nearestIn({ minX, minY, maxX, maxY }: Bounds, [x, y]: Vec): Vec {
  return [Math.max(minX, Math.min(maxX, x)), Math.max(minY, Math.min(maxY, y))];
}

/** How far a point is from a box, and where the box is nearest to it. */
export function gapTo(box: Bounds, point: Vec): { readonly at: Vec; readonly distance: number } {
  const at = nearestIn(box, point);
  return { at, distance: vecDistance(at, point) };
}

function covers(box: Bounds, arrow: Arrow): boolean {
  return pointsAlong(arrow).some((point) => gapTo(box, point).distance < GAP);
}

function labelPlaces({ to, way }: Arrow, width: number, within: Bounds): Bounds[] {
  const [halfX, halfY] = [width / 2, LABEL_HEIGHT / 2];
  const centres = {
    minX: within.minX + halfX,
    minY: within.minY + halfY,
    maxX: within.maxX - halfX,
    maxY: within.maxY - halfY,
  };
  return RINGS.flatMap((ring) =>
    TURNS.map((turn) => {
      const [dx, dy] = vecRotate(way, turn);
      const out = Math.min((halfX + ring) / Math.abs(dx), (halfY + ring) / Math.abs(dy));
      const [x, y] = nearestIn(centres, vecAdd(to, [dx * out, dy * out]));
      return { minX: x - halfX, minY: y - halfY, maxX: x + halfX, maxY: y + halfY };
    }),
  );
}

/**
 * A box for each arrow's label, near its tip, `within` the bounds and over no other label or handle. It
 * covers an arrow only for want of room, and is left out if there is none at all.
 */
export function layLabels(
  arrows: readonly Arrow[],
  widths: readonly number[],
  within: Bounds,
  handles: readonly Vec[] = [],
): (Bounds | undefined)[] {
  const taken = handles.map((handle) => boundsGrow(boundsOfPoints([handle]), HANDLE_ROOM));
  return arrows.map((arrow, index) => {
    let best: { box: Bounds; cost: number } | undefined;
    labelPlaces(arrow, widths[index]!, within).forEach((box, rank) => {
      if (taken.some((other) => boundsOverlap(other, box))) return;
      const distant = rank + gapTo(box, arrow.to).distance;
      if (best && distant >= best.cost) return;
      const cost = distant + COVERING_COST * arrows.filter((one) => covers(box, one)).length;
      if (!best || cost < best.cost) best = { box, cost };
    });
    if (best) taken.push(boundsGrow(best.box, GAP / 2));
    return best?.box;
  });
}
