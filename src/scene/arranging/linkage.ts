import { poseApply } from '../../geometry/pose';
import { shapeProperties, shapeRadius } from '../../geometry/shape';
import type { Vec } from '../../geometry/types';
import {
  vecAdd,
  vecCross,
  vecDistance,
  vecLength,
  vecRotate,
  vecScale,
  vecSub,
} from '../../geometry/vec';
import { pinTurn, railPoint, ropeSlack, sliderRail, TAUT, withinLimits } from '../joints/freedom';
import type { Angles } from '../joints/kind';
import type { Body, Joint, Rope } from '../model/types';
import { anchorPoint, bodyCentre, jointEnds, jointStance } from '../view/placement';
import { viewBody, type View } from '../view/view';

/** Loose bodies that joints other than springs tie to each other, and those joints. */
export interface Linkage {
  readonly bodies: readonly Body[];
  readonly joints: readonly Joint[];
  /** Where joints hold it to the world or to a static body. */
  readonly mounts: readonly {
    readonly body: string;
    readonly point: Vec;
    readonly pivots: boolean;
  }[];
}

/** A larger linkage could not be posed as fast as a pointer moves. */
const MOST_JOINTS = 32;
/** px. Joints are worked on until they are out by less than this. */
const CLOSED = 1e-4;
/** px. A pose that leaves a joint further out is given up. Fitting would change that joint. */
const MOST_MISFIT = 0.05;
const MOST_SWEEPS = 2000;
/** A pull is made in this many small tugs, so that no link flips over. */
const TUGS = 120;
const SWEEPS_PER_TUG = 4;

function isTaut(view: View, rope: Rope): boolean {
  return ropeSlack(rope, jointEnds(view, rope)) < TAUT;
}

/** Whether what hangs from it can only go round its other end. */
function pivots(view: View, joint: Joint): boolean {
  if (joint.type === 'rope') return joint.pulleys.length === 0 && isTaut(view, joint);
  return joint.type === 'pin' || joint.type === 'rod';
}

/** All that the body is tied to. Null if it is static, or the linkage is too large. */
export function linkageOf(view: View, id: string): Linkage | null {
  const isLoose = (one: string | undefined): one is string =>
    one !== undefined && view.bodies[view.indexOf.get(one) ?? -1]?.static === false;
  if (!isLoose(id)) return null;
  const ties = view.joints.filter(({ type }) => type !== 'spring');
  const [ids, joints] = [new Set([id]), new Set<Joint>()];
  const mounts: Linkage['mounts'][number][] = [];
  for (const body of ids) {
    for (const joint of ties.filter(({ a, b }) => a === body || b === body)) {
      const [other, anchor] =
        joint.a === body ? [joint.b, joint.anchorB] : [joint.a, joint.anchorA];
      joints.add(joint);
      if (isLoose(other)) ids.add(other);
      if (!isLoose(other) || (joint.type === 'rope' && joint.pulleys.length > 0)) {
        mounts.push({ body, point: anchorPoint(view, other, anchor), pivots: pivots(view, joint) });
      }
    }
    if (joints.size > MOST_JOINTS) return null;
  }
  return { bodies: [...ids].map((one) => viewBody(view, one)!), joints: [...joints], mounts };
}

/** A body as it is being posed. All give way alike, whatever they weigh. */
interface Link {
  centre: Vec;
  angle: number;
  /** The centre of mass, in the body's own coordinates. */
  readonly centroid: Vec;
  /** How readily it turns, as a disc of its size would: 1/px². */
  readonly turning: number;
}

/** A point on a link, from its centre of mass. Without a link, it is fixed in the scene. */
interface Hold {
  readonly link?: Link;
  readonly offset: Vec;
}

function linkFor(body: Body): Link {
  const [{ centroid }, radius] = [shapeProperties(body.shape), shapeRadius(body.shape)];
  return { centre: bodyCentre(body), angle: body.angle, centroid, turning: 2 / (radius * radius) };
}

/** Moves two holds along the line between them, by `excess` of their distance. Returns how far. */
function draw(a: Hold, b: Hold, excess: (from: Vec, to: Vec) => number): number {
  const ends = [a, b].map(({ link, offset }) => {
    const arm = link ? vecRotate(offset, link.angle) : offset;
    return { link, arm, point: link ? vecAdd(link.centre, arm) : arm };
  });
  const [from, to] = [ends[0]!.point, ends[1]!.point];
  const [gap, wanted] = [vecSub(to, from), excess(from, to)];
  if (vecLength(gap) < CLOSED) return Math.abs(wanted);
  const along = vecScale(gap, 1 / vecLength(gap));
  let give = 0;
  for (const { link, arm } of ends) {
    const lever = vecCross(arm, along);
    if (link) give += 1 + link.turning * lever * lever;
  }
  ends.forEach(({ link, arm }, end) => {
    if (!link) return;
    const push = vecScale(along, (end === 0 ? wanted : -wanted) / give);
    link.centre = vecAdd(link.centre, push);
    link.angle += link.turning * vecCross(arm, push);
  });
  return Math.abs(wanted);
}

function holdPoint({ link, offset }: Hold): Vec {
  return link ? vecAdd(link.centre, vecRotate(offset, link.angle)) : offset;
}

/** Turns a back by `excess` relative to b. Returns how far that moves the larger one's edge, px. */
function untwist({ link: a }: Hold, { link: b }: Hold, excess: number): number {
  const give = (a?.turning ?? 0) + (b?.turning ?? 0);
  if (a) a.angle -= (excess * a.turning) / give;
  if (b) b.angle += (excess * b.turning) / give;
  return Math.abs(excess) / Math.sqrt(Math.min(a?.turning ?? Infinity, b?.turning ?? Infinity));
}

/** What brings a joint's bodies towards a pose that it allows, and says how far out they were. */
function closerFor(view: View, joint: Joint, a: Hold, b: Hold): () => number {
  const still = jointStance(view, joint).angles;
  const angles = (): Angles => [a.link?.angle ?? still[0], b.link?.angle ?? still[1]];
  const twist = (rest: number): number => untwist(a, b, angles()[0] - angles()[1] - rest);
  const drawTo = (point: Vec): number => {
    const offset = b.link ? vecRotate(vecSub(point, b.link.centre), -b.link.angle) : point;
    return draw(a, { link: b.link, offset }, vecDistance);
  };
  switch (joint.type) {
    case 'pin':
      return () => {
        const turn = pinTurn(joint, angles());
        return untwist(a, b, turn - withinLimits(turn, joint.limits)) + draw(a, b, vecDistance);
      };
    case 'weld':
      return () =>
        twist(joint.restAngle) +
        drawTo(vecAdd(holdPoint(b), vecRotate(joint.restOffset, angles()[1])));
    case 'slider':
      return () => {
        const twisted = twist(joint.restAngle);
        const rail = sliderRail(joint, [holdPoint(a), holdPoint(b)], angles());
        return twisted + drawTo(railPoint(rail, withinLimits(rail.travel, joint.limits)));
      };
    case 'rope': {
      // A taut rope is kept taut, so that a weight that is lifted lets the other down.
      const least = isTaut(view, joint) ? -Infinity : 0;
      const excess = (): number => Math.max(least, -ropeSlack(joint, [holdPoint(a), holdPoint(b)]));
      const [first, last] = [joint.pulleys[0], joint.pulleys.at(-1)];
      if (!first || !last) return () => draw(a, b, excess);
      return () =>
        (a.link ? draw(a, { offset: first }, () => excess() / 2) : 0) +
        (b.link ? draw(b, { offset: last }, excess) : 0);
    }
    default:
      return () => draw(a, b, (from, to) => vecDistance(from, to) - joint.length);
  }
}

/** A point of the linkage's first body, in its own coordinates, and where it is wanted. */
interface Pull {
  readonly anchor: Vec;
  readonly to: Vec;
}

/**
 * The linkage's bodies with every joint closed and within its limits, after as much of the pull
 * as those allow. Null if no such pose is found. Nothing collides, as in any other arranging.
 */
export function linkagePosed(view: View, { bodies, joints }: Linkage, pull?: Pull): Body[] | null {
  const links = new Map(bodies.map((body) => [body.id, linkFor(body)]));
  const holdOn = (id: string | undefined, anchor: Vec): Hold => {
    const link = id === undefined ? undefined : links.get(id);
    return { link, offset: link ? vecSub(anchor, link.centroid) : anchorPoint(view, id, anchor) };
  };
  const closers = joints.map((joint) =>
    closerFor(view, joint, holdOn(joint.a, joint.anchorA), holdOn(joint.b, joint.anchorB)),
  );
  const sweep = (): number => closers.reduce((worst, close) => Math.max(worst, close()), 0);

  if (pull) {
    const held = holdOn(bodies[0]!.id, pull.anchor);
    // Enough to go three times the way, since the joints take some of each tug back.
    const reach = (3 * vecLength(vecSub(pull.to, poseApply(bodies[0]!, pull.anchor)))) / TUGS;
    for (let tug = 0; tug < TUGS; tug++) {
      draw(held, { offset: pull.to }, (from, to) => Math.min(reach, vecLength(vecSub(to, from))));
      for (let count = 0; count < SWEEPS_PER_TUG; count++) sweep();
    }
  }
  let misfit = Infinity;
  for (let count = 0; count < MOST_SWEEPS && misfit > CLOSED; count++) misfit = sweep();
  if (!(misfit <= MOST_MISFIT)) return null;
  return bodies.map((body) => {
    const { centre, angle, centroid } = links.get(body.id)!;
    return { ...body, angle, position: vecSub(centre, vecRotate(centroid, angle)) };
  });
}
