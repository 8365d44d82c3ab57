import { shapeProperties } from '../../geometry/shape';
import type { Vec } from '../../geometry/types';
import { vecDistance } from '../../geometry/vec';
import { anchorAt } from '../../scene/arranging/transform';
import type { Body, Joint } from '../../scene/model/types';
import type { Collider } from '../../scene/view/colliders';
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

/** Of a ball's radius. Nobody who aims this near its middle wants it to wobble. */
const HUB = 0.3;
/** Of a wheel's radius. A body that comes nearer to its centre does not just lean on it. */
const SUNK = 0.8;

function solidsAt(view: View, point: Vec, reach: number, except?: string): Collider[] {
  return collidersAt(view, point, reach).filter(({ id, owner }) => id === owner && id !== except);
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
  const [collider] = solidsAt(view, point, reach, except);
  if (!collider) return { anchor: at };
  const centre = { body: collider.id, anchor: shapeProperties(collider.shape).centroid };
  const onCentre = vecDistance(endPoint(view, centre), point) <= 1.5 * reach;
  return onCentre ? centre : endOn(view, collider.id, at);
}

/** The centre of the ball whose middle the pointer is on, even if a smaller body covers it. */
export function hubUnder(pointer: Pointer): JointEnd | undefined {
  const { view, point } = pointer;
  const reach = pointerReach(pointer);
  const wheel = solidsAt(view, point, reach).find(
    ({ shape, pose }) =>
      shape.type === 'circle' &&
      vecDistance(pose.position, point) <= Math.max(1.5 * reach, HUB * shape.radius),
  );
  return wheel && { body: wheel.id, anchor: [0, 0] };
}

export function looseBody(view: View, { body: id }: JointEnd): Body | undefined {
  const body = id === undefined ? undefined : viewBody(view, id);
  return body?.static ? undefined : body;
}

/** The radius of the ball, if the end is at the centre of one. */
export function wheelRadius(view: View, end: JointEnd): number | undefined {
  const shape = looseBody(view, end)?.shape;
  return shape?.type === 'circle' && vecDistance(end.anchor, [0, 0]) < 1 ? shape.radius : undefined;
}

/** The body behind an end. A wheel that is sunk into a loose body has that one, wherever its hub is. */
export function bodyBehind(pointer: Pointer, end: JointEnd): string | undefined {
  const { view } = pointer;
  const sunk = (): Collider | undefined =>
    solidsAt(view, endPoint(view, end), SUNK * (wheelRadius(view, end) ?? 0), end.body).find(
      ({ id }) => looseBody(view, { ...end, body: id }),
    );
  return endUnder(pointer, end.body).body ?? sunk()?.id;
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
