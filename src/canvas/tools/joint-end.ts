import { shapeProperties } from '../../geometry/shape';
import type { Vec } from '../../geometry/types';
import { vecDistance } from '../../geometry/vec';
import { anchorAt } from '../../scene/arranging/transform';
import type { Joint } from '../../scene/model/types';
import { anchorPoint } from '../../scene/view/placement';
import { viewBody, type View } from '../../scene/view/view';
import { pointerReach, collidersAt } from '../input/pick';
import { snapPoint } from '../input/snap';
import type { Pointer } from '../types';

/** A point on a body, in its own coordinates, or on the world. */
export interface JointEnd {
  readonly body?: string;
  readonly anchor: Vec;
}

export function endPoint(view: View, { body, anchor }: JointEnd): Vec {
  return anchorPoint(view, body, anchor);
}

export function endOn(view: View, body: string | undefined, point: Vec): JointEnd {
  return { body, anchor: anchorAt(view, body, point) };
}

/**
 * The end that a pointer stands for: on the body under it, other than `except`, else on the
 * world. It snaps to the centre of mass, where a pull does not turn the body.
 */
export function endUnder(
  pointer: Pointer,
  except?: string,
  at = snapPoint(pointer.point, pointer),
): JointEnd {
  const { view, point } = pointer;
  const reach = pointerReach(pointer);
  const collider = collidersAt(view, point, reach).find(
    ({ id, owner }) => id === owner && id !== except,
  );
  if (!collider) return { anchor: at };
  const centre = { body: collider.id, anchor: shapeProperties(collider.shape).centroid };
  const onCentre = vecDistance(endPoint(view, centre), point) <= 1.5 * reach;
  return onCentre ? centre : endOn(view, collider.id, at);
}

/** The fields of a joint between two ends, or null if neither is on a body. */
export function jointBetween(
  one: JointEnd,
  other: JointEnd,
): Pick<Joint, 'a' | 'b' | 'anchorA' | 'anchorB'> | null {
  const [first, second] = one.body === undefined ? [other, one] : [one, other];
  if (first.body === undefined) return null;
  const ends = { a: first.body, anchorA: first.anchor, anchorB: second.anchor };
  return second.body === undefined ? ends : { ...ends, b: second.body };
}

export function endName(view: View, { body }: JointEnd): string {
  return (body !== undefined && viewBody(view, body)?.label) || 'the world';
}
