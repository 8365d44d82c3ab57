import { shapePointCount, shapeProperties } from '../../geometry/shape';
import type { Shape, Vec } from '../../geometry/types';
import { checkLimit } from '../../scene/edits/checks';
import type { Draft } from '../../scene/edits/draft';
import { LIMITS } from '../../scene/model/limits';
import { pieceValues } from '../../scene/model/matter-values';
import type { Body, Joint } from '../../scene/model/types';
import type { Edit } from '../../scene/run/commands';
import { forces } from '../on-demand';
import { bodyNow, liveArm, velocityAt, type LiveBody } from '../world/live-body';
import { holderOf, nearestIndex } from './holder';

/** By the id of the body that they are to replace. */
export type Pieces = ReadonlyMap<string, readonly Body[]>;

/** Each piece keeps its parent's coordinates, so anchors and offsets need no change. */
export function piecesOf(draft: Draft, live: LiveBody, shapes: readonly Shape[]): Body[] {
  const parent = bodyNow(live);
  const holders = parent.sensors.map(({ offset }) => nearestIndex(shapes, offset));
  let number = 0;
  return shapes.map((shape, index) => {
    checkLimit(shapePointCount(shape), LIMITS.shapePoints, 'points in one shape');
    if (shape.type === 'compound')
      checkLimit(shape.parts.length, LIMITS.compoundParts, 'parts in a compound');
    do number++;
    while (draft.hasId(`${parent.id}.${number}`));
    return {
      ...parent,
      id: `${parent.id}.${number}`,
      label: `${parent.label}.${number}`,
      shape,
      ...(parent.matter && { matter: pieceValues(parent.matter) }),
      velocity: velocityAt(live.motion, liveArm(live, shapeProperties(shape).centroid)),
      sensors: parent.sensors.filter((_sensor, at) => holders[at] === index),
    };
  });
}

function rehang(joint: Joint, pieces: Pieces): Joint {
  const holder = (id: string, anchor: Vec): string => {
    const candidates = pieces.get(id);
    return candidates ? holderOf(candidates, anchor) : id;
  };
  const a = holder(joint.a, joint.anchorA);
  return joint.b === undefined
    ? { ...joint, a }
    : { ...joint, a, b: holder(joint.b, joint.anchorB) };
}

/**
 * Puts pieces in their parents' places, with their forces. Each joint that is not severed goes with
 * its anchor.
 */
export function replacingEdits(
  draft: Draft,
  pieces: Pieces,
  severed: ReadonlySet<string> = new Set(),
): Edit[] {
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
  return draft.forces.size > 0 ? [...edits, ...forces!.inheritingEdits(draft, pieces)] : edits;
}
