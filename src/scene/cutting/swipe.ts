import { shapeIslands } from '../../geometry/islands';
import { poseUnapply } from '../../geometry/pose';
import { ringCrossings, ringLocate } from '../../geometry/ring';
import { segmentShifted } from '../../geometry/segment';
import { trackIsClosed, trackLine } from '../../geometry/track';
import type { Ring, Segment, Shape, Vec } from '../../geometry/types';
import {
  vecAdd,
  vecCross,
  vecDistance,
  vecDot,
  vecPerp,
  vecScale,
  vecSub,
  vecUnit,
} from '../../geometry/vec';
import { ancestorIn } from './pieces';
import { bodyCut, knifeCuts, strokeNears, strokeSevers, type BodyCut } from './plan';
import { pathSegments } from '../joints/path';
import { jointEnds, viewJointPath } from '../view/placement';
import type { Joint } from '../model/types';
import { viewCentre, viewPose, type View } from '../view/view';

/** px. A stroke between two rounded points of an outline is made longer, so that it reaches it. */
const OVERSHOOT = 0.01;

/** A blade on its way through the scene. */
export interface Swipe {
  readonly view: View;
  readonly point: Vec;
  /** Where the blade went into each body that it is still in, in that body's own coordinates. */
  readonly entries: ReadonlyMap<string, Vec>;
}

export function swipeStart(view: View, point: Vec): Swipe {
  return { view, point, entries: new Map() };
}

function isWithin(outlines: readonly Ring[], point: Vec): boolean {
  return outlines.some((outline) => ringLocate(outline, point) > 0);
}

/** Where a stroke passes into or out of all the outlines, in its order. One may lie in another. */
function outerCrossings(outlines: readonly Ring[], from: Vec, to: Vec): Vec[] {
  const crossings = outlines.flatMap((outline, at) =>
    ringCrossings(outline, from, to).filter((point) => !isWithin(outlines.toSpliced(at, 1), point)),
  );
  return crossings.sort((a, b) => vecDistance(from, a) - vecDistance(from, b));
}

/**
 * Follows one move of the blade, in a shape's own coordinates. Only outlines count, so that a
 * swipe through a ring is one cut and not two slits.
 */
function follow(
  shape: Shape,
  [from, to]: Segment,
  entered: Vec | undefined,
): { passed?: Segment; entry?: Vec } {
  const outlines =
    shape.type === 'track'
      ? [trackLine(shape).points]
      : shapeIslands(shape).map(({ outline }) => outline);
  const crossings = outerCrossings(outlines, from, to);
  // An open track has no inside, and parts as soon as the blade is across it.
  if (shape.type === 'track' && !trackIsClosed(shape))
    return crossings.length > 0 ? { passed: [from, to] } : {};
  const wasInside = isWithin(outlines, from);
  const isInside = isWithin(outlines, to);
  const entry = isInside ? (crossings.pop() ?? entered) : undefined;
  // A swipe that began inside has no entry, and its first way out cuts nothing.
  const first = wasInside ? (entered ?? crossings[1]) : crossings[0];
  const last = crossings.at(-1);
  if (!first || !last || first === last) return { entry };
  // A circle's outline is only close to the circle.
  const overshoot = shape.type === 'circle' ? shape.radius : OVERSHOOT;
  return { entry, passed: segmentShifted(first, last, 0, overshoot) };
}

/** Where the point would be now, had it moved with the line. */
function carried(point: Vec, [fromA, fromB]: Segment, [toA, toB]: Segment): Vec {
  const [before, now] = [vecUnit(vecSub(fromB, fromA)), vecUnit(vecSub(toB, toA))];
  const arm = vecSub(point, fromA);
  const along = vecScale(now, vecDot(before, arm));
  return vecAdd(toA, vecAdd(along, vecScale(vecPerp(now), vecCross(before, arm))));
}

/** Whether a piece of the rope has passed the blade. The pieces share their ends, so none slips by. */
function ropePassed(swipe: Swipe, before: Joint, view: View, rope: Joint, point: Vec): boolean {
  const then = viewJointPath(swipe.view, before).map((at) => vecSub(at, swipe.point));
  const now = viewJointPath(view, rope).map((at) => vecSub(at, point));
  if (then.length !== now.length) return strokeSevers(view, rope, swipe.point, point);
  return pathSegments(then).some(
    (piece, index) => ringLocate([...piece, now[index + 1]!, now[index]!], [0, 0]) >= 0,
  );
}

/** A rod can swing past the blade between two pictures, so the blade's last place swings too. */
function severedJoints(swipe: Swipe, view: View, point: Vec): Joint[] {
  const known = new Map(swipe.view.joints.map((joint) => [joint.id, joint]));
  return view.joints.filter((joint) => {
    const before = view === swipe.view ? undefined : known.get(joint.id);
    if (before && joint.type === 'rope') return ropePassed(swipe, before, view, joint, point);
    const from = before
      ? carried(swipe.point, jointEnds(swipe.view, before), jointEnds(view, joint))
      : swipe.point;
    return strokeSevers(view, joint, from, point);
  });
}

/**
 * Where a body was when the blade last moved, or else where it is. Pieces keep their parent's
 * coordinates, so they can take over its pose and its entry.
 */
function placeBefore(before: View, view: View, index: number): [View, number] {
  const body = view.bodies[index]!;
  if (before.bodies[index] === body) return [before, index];
  const id = ancestorIn(before.indexOf, body.id);
  return id === undefined ? [view, index] : [before, before.indexOf.get(id)!];
}

/**
 * Moves the blade on, and the bodies with it. Each body that the blade has left is cut from where
 * the blade went in to where it came out, however the body moved in between.
 */
export function swipeAdvance(
  swipe: Swipe,
  view: View,
  point: Vec,
): { swipe: Swipe; cuts: BodyCut[]; joints: Joint[] } {
  // Bodies that jump back in time have not passed through the blade.
  if (view.step < swipe.view.step) return { swipe: swipeStart(view, point), cuts: [], joints: [] };
  const mayCut = knifeCuts(view.settings);
  const entries = new Map<string, Vec>();
  const cuts: BodyCut[] = [];
  view.bodies.forEach((body, index) => {
    const [before, indexBefore] = placeBefore(swipe.view, view, index);
    const travel = vecDistance(viewCentre(before, indexBefore), viewCentre(view, index));
    if (!strokeNears(view, index, [swipe.point, point], travel) || !mayCut(body)) return;

    const from = poseUnapply(viewPose(before, indexBefore), swipe.point);
    const to = poseUnapply(viewPose(view, index), point);
    const entered = swipe.entries.get(before.bodies[indexBefore]!.id);
    const { passed, entry } = follow(body.shape, [from, to], entered);
    if (entry) entries.set(body.id, entry);
    if (passed) cuts.push(bodyCut(view, index, ...passed));
  });
  return { swipe: { view, point, entries }, cuts, joints: severedJoints(swipe, view, point) };
}
