import { boundsGrow, boundsOfPoints } from '../../geometry/bounds';
import { shapeIslands } from '../../geometry/islands';
import { poseUnapply } from '../../geometry/pose';
import { segmentDistance, side } from '../../geometry/segment';
import { shapeSlice } from '../../geometry/slice';
import { trackCuts } from '../../geometry/track-slice';
import type { Segment, Shape, Vec } from '../../geometry/types';
import type { BodyStroke, CutCommand } from '../run/commands';
import { JOINT_KINDS } from '../joints/kinds';
import { pathSegments } from '../joints/path';
import { bodiesNear, bodyRadii } from '../view/near';
import { viewJointPath } from '../view/placement';
import type { Body, Joint, Settings } from '../model/types';
import { viewCentre, viewPose, type View } from '../view/view';

/** px. Rounding must not rule out a stroke that only just reaches a body. */
const SLACK = 1e-6;

/** A stroke on one body, and where it parts that body. All in the body's own coordinates. */
export interface BodyCut extends BodyStroke {
  /** The body's place in the view. */
  readonly index: number;
  /** Empty if the body stays whole. */
  readonly cuts: readonly Segment[];
}

/** Whether the knife's mask and its switch for static bodies let it cut a body. */
export function knifeCuts({ knife, filters }: Settings): (body: Body) => boolean {
  const names = new Set(
    filters.filter(({ category }) => (category & knife.mask) !== 0).map(({ name }) => name),
  );
  return (body) => (knife.static || !body.static) && names.has(body.filter);
}

/** A quick test: false only if the stroke misses the body by more than `slack` px. */
export function strokeNears(view: View, index: number, [from, to]: Segment, slack = 0): boolean {
  const reach = bodyRadii(view.bodies)[index]! + slack + SLACK;
  return segmentDistance(from, to, viewCentre(view, index)) <= reach;
}

function shapeCuts(shape: Shape, from: Vec, to: Vec): Segment[] {
  if (shape.type === 'track') return trackCuts(shape, from, to);
  if (shape.type !== 'compound') return shapeSlice(shape, from, to)?.cuts ?? [];
  return shapeIslands(shape).flatMap((island) => shapeCuts(island, from, to));
}

export function bodyCut(view: View, index: number, from: Vec, to: Vec): BodyCut {
  const { id, shape } = view.bodies[index]!;
  return { id, index, from, to, cuts: shapeCuts(shape, from, to) };
}

/** What a stroke in the scene does to each body near it that the knife may cut. */
export function strokeBodyCuts(view: View, from: Vec, to: Vec): BodyCut[] {
  const cuts = knifeCuts(view.settings);
  const stroke: Segment = [from, to];
  const found: BodyCut[] = [];
  for (const index of bodiesNear(view, boundsGrow(boundsOfPoints(stroke), SLACK))) {
    if (!strokeNears(view, index, stroke) || !cuts(view.bodies[index]!)) continue;
    const pose = viewPose(view, index);
    found.push(bodyCut(view, index, poseUnapply(pose, from), poseUnapply(pose, to)));
  }
  return found;
}

/** The pieces of a joint's path that the stroke goes across, or ends on. None if it cannot be cut. */
export function severedSegments(view: View, joint: Joint, from: Vec, to: Vec): Segment[] {
  if (!JOINT_KINDS[joint.type].cuttable) return [];
  return pathSegments(viewJointPath(view, joint)).filter(([a, b], index) => {
    const start = side(a, b, from);
    const [sideA, sideB] = [side(from, to, a), side(from, to, b)];
    // A stroke through an anchor misses, but one through a bend does not.
    const between = sideA * sideB < 0 || (index > 0 && sideA === 0);
    return start !== 0 && start !== side(a, b, to) && between;
  });
}

export function strokeSevers(view: View, joint: Joint, from: Vec, to: Vec): boolean {
  return severedSegments(view, joint, from, to).length > 0;
}

export function strokeJoints(view: View, from: Vec, to: Vec): Joint[] {
  return view.joints.filter((joint) => strokeSevers(view, joint, from, to));
}

/** Names only the bodies that part. */
export function cutCommand(bodies: readonly BodyCut[], joints: readonly Joint[]): CutCommand {
  return {
    type: 'cut',
    bodies: bodies
      .filter(({ cuts }) => cuts.length > 0)
      .map(({ id, from, to }) => ({ id, from, to })),
    joints: joints.map(({ id }) => id),
  };
}

/** The cut that a stroke in the scene makes. It names nothing if the stroke cuts nothing. */
export function planCut(view: View, from: Vec, to: Vec): CutCommand {
  return cutCommand(strokeBodyCuts(view, from, to), strokeJoints(view, from, to));
}

/**
 * The picture lags, so a stroke may be on a body that has since been cut. It then goes to that
 * body's pieces, which keep its coordinates.
 */
export function cutOnPieces(view: View, command: CutCommand): CutCommand {
  const gone = command.bodies.filter(({ id }) => !view.indexOf.has(id));
  if (gone.length === 0) return command;
  const pieces = new Map(gone.map(({ id }) => [id, [] as string[]]));
  for (const { id } of view.bodies) {
    for (let dot = id.indexOf('.'); dot >= 0; dot = id.indexOf('.', dot + 1)) {
      pieces.get(id.slice(0, dot))?.push(id);
    }
  }
  const bodies = command.bodies.flatMap(
    (stroke) => pieces.get(stroke.id)?.map((id) => ({ ...stroke, id })) ?? [stroke],
  );
  return { ...command, bodies };
}
