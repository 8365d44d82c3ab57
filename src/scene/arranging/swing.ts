import { poseUnapply } from '../../geometry/pose';
import { shapeRadius } from '../../geometry/shape';
import type { Vec } from '../../geometry/types';
import { vecAdd, vecDistance } from '../../geometry/vec';
import type { Body } from '../model/types';
import type { BodyPatch, Edit } from '../run/commands';
import { bodyCentre } from '../view/placement';
import type { View } from '../view/view';
import { linkageOf, linkagePosed, type Linkage } from './linkage';
import { STILL, transformPoint } from './transform';

/** A body that hangs by joints, with all that is tied to it. It comes first. */
export interface Swing extends Linkage {
  /** Where it hangs from, if it is held by one joint of its own. It then turns as one piece. */
  readonly pivot?: Vec;
}

/** Of a body's radius. With a pivot nearer its centre it is a wheel, which a drag should move. */
const HUB = 0.15;
/** px. A body that gives less than `LEAST_GIVE` to each of these pulls is held fast. */
const TRIAL_PULLS: readonly Vec[] = [
  [20, 0],
  [-20, 0],
  [0, 20],
  [0, -20],
];
const LEAST_GIVE = 2;

/** The bodies once the point `from` of the first is drawn towards `to`. Null if they cannot follow. */
export function swingPulled(view: View, swing: Swing, from: Vec, to: Vec): Body[] | null {
  return linkagePosed(view, swing, { anchor: poseUnapply(swing.bodies[0]!, from), to });
}

/** The bodies once turned about the pivot, clockwise. */
export function swingTurned(view: View, swing: Swing, pivot: Vec, turn: number): Body[] | null {
  const bodies = swing.bodies.map((body) => ({
    ...body,
    position: transformPoint({ ...STILL, pivot, turn }, body.position),
    angle: body.angle + turn,
  }));
  // A run leaves rods a little stretched, which must not become their length in the start.
  return linkagePosed(view, { ...swing, bodies });
}

/** Null if the body hangs from nothing, or its joints leave it no way to go. */
export function swingOf(view: View, id: string): Swing | null {
  const linkage = linkageOf(view, id);
  const [mount, another] = linkage?.mounts ?? [];
  if (!linkage || !mount) return null;
  const body = linkage.bodies[0]!;
  const centre = bodyCentre(body);
  if (!another && mount.body === id && mount.pivots) {
    const isWheel = vecDistance(mount.point, centre) < HUB * shapeRadius(body.shape);
    return isWheel ? null : { ...linkage, pivot: mount.point };
  }
  const gives = TRIAL_PULLS.some((pull) => {
    const [pulled] = swingPulled(view, linkage, centre, vecAdd(centre, pull)) ?? [];
    return pulled !== undefined && vecDistance(bodyCentre(pulled), centre) > LEAST_GIVE;
  });
  return gives ? linkage : null;
}

/** Bodies that are swung in the middle of a run are let go from rest. The start keeps its speeds. */
export function swingEdits(view: View, bodies: readonly Body[]): { edits: Edit[]; start: Edit[] } {
  const placed = (more: BodyPatch): Edit[] =>
    bodies.map(({ id, position, angle }) => ({
      type: 'updateBody',
      id,
      patch: { position, angle, ...more },
    }));
  const start = placed({});
  return { edits: view.step > 0 ? placed({ velocity: [0, 0], angularVelocity: 0 }) : start, start };
}

/**
 * Draws a body's centre along `shift`, as far as its joints let it. Null unless it hangs by a rod,
 * whose length a plain move would change: other joints can go with their body.
 */
export function swingByEdits(
  view: View,
  id: string,
  shift: Vec,
): ReturnType<typeof swingEdits> | null {
  const swing = swingOf(view, id);
  if (!swing?.joints.some(({ type }) => type === 'rod')) return null;
  const centre = bodyCentre(swing.bodies[0]!);
  return swingEdits(view, swingPulled(view, swing, centre, vecAdd(centre, shift)) ?? []);
}
