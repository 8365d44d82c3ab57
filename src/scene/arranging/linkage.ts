import { poseApply } from '../../geometry/pose';
import { shapeProperties, shapeRadius } from '../../geometry/shape';
import type { Vec } from '../../geometry/types';
import { vecAdd, vecCross, vecLength, vecRotate, vecScale, vecSub } from '../../geometry/vec';
import { jointKind } from '../joints/kinds';
import type { Body, Joint } from '../model/types';
import { anchorPoint, bodyCentre } from '../view/placement';
import { viewBody, type View } from '../view/view';

/** Loose bodies that rods and pins tie to each other, and those joints. */
export interface Linkage {
  readonly bodies: readonly Body[];
  readonly joints: readonly Joint[];
  /** Where joints hold it to the world or to a static body. */
  readonly mounts: readonly { readonly body: string; readonly point: Vec }[];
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

/** All that the body is tied to. Null if it is static, or the linkage is too large. */
export function linkageOf(view: View, id: string): Linkage | null {
  const isLoose = (one: string | undefined): one is string =>
    one !== undefined && view.bodies[view.indexOf.get(one) ?? -1]?.static === false;
  if (!isLoose(id)) return null;
  const rigid = view.joints.filter((joint) => jointKind(joint).rigid);
  const [ids, joints] = [new Set([id]), new Set<Joint>()];
  const mounts: Linkage['mounts'][number][] = [];
  for (const body of ids) {
    for (const joint of rigid.filter(({ a, b }) => a === body || b === body)) {
      const [other, anchor] =
        joint.a === body ? [joint.b, joint.anchorB] : [joint.a, joint.anchorA];
      joints.add(joint);
      if (isLoose(other)) ids.add(other);
      else mounts.push({ body, point: anchorPoint(view, other, anchor) });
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

/** A point of the linkage's first body, in its own coordinates, and where it is wanted. */
interface Pull {
  readonly anchor: Vec;
  readonly to: Vec;
}

/**
 * The linkage's bodies with every rod at its length and every pin closed, after as much of the pull
 * as those allow. Null if no such pose is found. Nothing collides, as in any other arranging.
 */
export function linkagePosed(view: View, { bodies, joints }: Linkage, pull?: Pull): Body[] | null {
  const links = new Map(bodies.map((body) => [body.id, linkFor(body)]));
  const holdOn = (id: string | undefined, anchor: Vec): Hold => {
    const link = id === undefined ? undefined : links.get(id);
    return { link, offset: link ? vecSub(anchor, link.centroid) : anchorPoint(view, id, anchor) };
  };
  const closers = joints.map((joint) => {
    const [a, b] = [holdOn(joint.a, joint.anchorA), holdOn(joint.b, joint.anchorB)];
    return () => draw(a, b, (from, to) => jointKind(joint).misfit([from, to], joint));
  });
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
