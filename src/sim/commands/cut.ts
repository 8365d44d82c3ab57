import { shapeDistance, shapePointCount, shapeProperties } from '../../geometry/shape';
import { shapeSlice } from '../../geometry/slice';
import type { Shape, Vec } from '../../geometry/types';
import type { BodyStroke, CutCommand, Edit } from '../../scene/run/commands';
import type { Draft } from '../../scene/edits/draft';
import { checkLimit } from '../../scene/edits/checks';
import { LIMITS } from '../../scene/model/limits';
import type { Body, Joint } from '../../scene/model/types';
import { editWorld } from '../world/edit';
import { bodyNow, liveArm, velocityAt, type LiveBody } from '../world/live-body';
import { liveBody, type World } from '../world/world';

/** The shape that holds the point, or else the nearest. */
function nearestIndex(shapes: readonly Shape[], point: Vec): number {
  const distances = shapes.map((shape) => shapeDistance(shape, point));
  return distances.indexOf(Math.min(...distances));
}

/** Each piece keeps its parent's coordinates, so anchors and offsets need no change. */
function piecesOf(draft: Draft, live: LiveBody, { from, to }: BodyStroke): Body[] {
  const slice = shapeSlice(live.body.shape, from, to);
  if (!slice || slice.pieces.length < 2) return [];
  const parent = bodyNow(live);
  const shapes = slice.pieces.map((piece): Shape => ({ type: 'polygon', ...piece }));
  let number = 0;
  return shapes.map((shape, index) => {
    checkLimit(shapePointCount(shape), LIMITS.shapePoints, 'points in one shape');
    do number++;
    while (draft.hasId(`${parent.id}.${number}`));
    return {
      ...parent,
      id: `${parent.id}.${number}`,
      label: `${parent.label}.${number}`,
      shape,
      velocity: velocityAt(live.motion, liveArm(live, shapeProperties(shape).centroid)),
      sensors: parent.sensors.filter(({ offset }) => nearestIndex(shapes, offset) === index),
    };
  });
}

function rehang(joint: Joint, pieces: ReadonlyMap<string, readonly Body[]>): Joint {
  const holder = (id: string, anchor: Vec): string => {
    const candidates = pieces.get(id);
    if (!candidates) return id;
    const shapes = candidates.map(({ shape }) => shape);
    return candidates[nearestIndex(shapes, anchor)]!.id;
  };
  const a = holder(joint.a, joint.anchorA);
  return joint.b === undefined
    ? { ...joint, a }
    : { ...joint, a, b: holder(joint.b, joint.anchorB) };
}

interface CutPlan {
  /** Empty if nothing would be cut. */
  readonly edits: readonly Edit[];
  readonly pieces: readonly string[];
}

/** Bodies and joints that have gone since the stroke was drawn are passed over. */
function planEdits(world: World, command: CutCommand): CutPlan {
  const { draft } = world;
  const pieces = new Map<string, Body[]>();
  for (const stroke of command.bodies) {
    const live = liveBody(world, stroke.id);
    const made = live ? piecesOf(draft, live, stroke) : [];
    if (made.length > 0) pieces.set(stroke.id, made);
  }
  const severed = new Set(command.joints.filter((id) => draft.joints.has(id)));
  const edits: Edit[] = [...severed].map((id) => ({ type: 'removeJoint', id }));

  const replaced = new Map<string | undefined, string>();
  for (const [id, made] of pieces) {
    // Pieces take their parent's place in the order. The body after it may be cut first, though.
    const next = draft.bodies.idAfter(id);
    const before = replaced.get(next) ?? next;
    replaced.set(id, made[0]!.id);
    edits.push({ type: 'removeBody', id });
    for (const body of made) edits.push({ type: 'addBody', body, before });
  }
  for (const id of new Set([...pieces.keys()].flatMap((parent) => draft.jointIdsOf(parent)))) {
    if (!severed.has(id))
      edits.push({ type: 'addJoint', joint: rehang(draft.joints.get(id)!, pieces) });
  }
  return { edits, pieces: [...pieces.values()].flat().map(({ id }) => id) };
}

/** The ids of the pieces, or null if nothing was cut. A cut past a limit is refused whole. */
export function applyCut(world: World, command: CutCommand): readonly string[] | null {
  const { edits, pieces } = planEdits(world, command);
  if (edits.length === 0) return null;
  editWorld(world, edits, 'none', 'sliced');
  return pieces;
}
