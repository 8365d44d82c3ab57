import { boundsGrow, boundsOfPoints } from '../../geometry/bounds';
import { shapeRadius } from '../../geometry/shape';
import type { Bounds, Vec } from '../../geometry/types';
import {
  vecAdd,
  vecDistance,
  vecDot,
  vecLength,
  vecRotate,
  vecScale,
  vecSub,
} from '../../geometry/vec';
import { bodyMass } from '../../scene/model/materials';
import type { Body, Joint, Scene } from '../../scene/model/types';
import { jointEndsAmong } from '../../scene/view/placement';

/** Pieces of an arc. An even number, so that its lowest point is among their ends. */
const ARC_PIECES = 16;
/** In its own lengths. A spring that would stretch further is most likely stopped by a floor. */
const MOST_STRETCH = 4;

/** A joint, seen from one of its ends. */
interface Tie {
  readonly joint: Joint;
  readonly from: Vec;
  readonly to: Vec;
  /** What is at the `to` end. Absent if that stands still. */
  readonly body?: Body;
}

interface Hung {
  readonly body: Body;
  /** Where it is held. */
  readonly at: Vec;
  /** px from the pivot to there, along the joints. */
  readonly reach: number;
}

/** The ties of each body that can move, and under `undefined` those of all that stands still. */
function tiesOf({ bodies, joints }: Scene): Map<Body | undefined, Tie[]> {
  const byId = new Map(bodies.map((body) => [body.id, body]));
  const moving = (id = ''): Body | undefined => (byId.get(id)?.static ? undefined : byId.get(id));
  const ties = new Map<Body | undefined, Tie[]>();
  const add = (owner: Body | undefined, tie: Tie): unknown =>
    ties.get(owner)?.push(tie) ?? ties.set(owner, [tie]);
  for (const joint of joints) {
    const [a, b] = [moving(joint.a), moving(joint.b)];
    const [endA, endB] = jointEndsAmong(byId, joint);
    add(a, { joint, from: endA, to: endB, body: b });
    add(b, { joint, from: endB, to: endA, body: a });
  }
  return ties;
}

function span({ joint, from, to }: Tie): number {
  return joint.type === 'rope' && joint.pulleys.length === 0 ? joint.length : vecDistance(from, to);
}

/** What hangs from a mount, or nothing if something else holds it too. */
function hungFrom(mount: Tie, ties: Map<Body | undefined, Tie[]>, seen: Set<Body>): Hung[] {
  if (!mount.body || seen.has(mount.body)) return [];
  seen.add(mount.body);
  const hung: Hung[] = [{ body: mount.body, at: mount.to, reach: span(mount) }];
  let mounts = 0;
  for (const { body, at, reach } of hung) {
    for (const tie of ties.get(body)!) {
      if (!tie.body) mounts++;
      if (!tie.body || seen.has(tie.body)) continue;
      seen.add(tie.body);
      const further = vecDistance(at, tie.from) + span(tie);
      hung.push({ body: tie.body, at: tie.to, reach: reach + further });
    }
  }
  return mounts === 1 ? hung : [];
}

/** The arc about the pivot, up to the height that the body's energy reaches on either side. */
function swingPoints({ body, at, reach }: Hung, { joint, from }: Tie, gravity: Vec): Vec[] {
  const radius = reach + vecDistance(at, body.position);
  const pull = vecLength(gravity);
  // For each kg, over that at the pivot's height.
  const energy =
    vecDot(body.velocity, body.velocity) / 2 - vecDot(gravity, vecSub(body.position, from));
  const driven = 'motor' in joint && joint.motor !== undefined;
  if (radius === 0 || (pull === 0 && energy === 0 && !driven)) return [body.position];
  const turn = driven ? Math.PI : Math.acos(Math.max(-1, Math.min(1, -energy / (pull * radius))));
  const lowest: Vec = pull === 0 ? [0, radius] : vecScale(gravity, radius / pull);
  return Array.from({ length: ARC_PIECES + 1 }, (_, piece) =>
    vecAdd(from, vecRotate(lowest, turn * ((2 * piece) / ARC_PIECES - 1))),
  );
}

/** How far a load that is let go travels along its spring: as far past the balance as it starts before it. */
function bounce({ from, to }: Tie, length: number, sag: Vec): Vec {
  const now = vecDistance(from, to);
  if (now === 0) return [0, 0];
  const along = vecScale(vecSub(to, from), 1 / now);
  const travel = 2 * (length + vecDot(sag, along) - now);
  return vecScale(along, Math.max(-now, Math.min(MOST_STRETCH * now, travel)));
}

/** The room that each body needs to swing or bounce in, where it hangs from a single point. */
export function sweptBounds(scene: Scene): Bounds[] {
  const { gravity } = scene.world;
  const ties = tiesOf(scene);
  const seen = new Set<Body>();
  return (ties.get(undefined) ?? []).flatMap((mount) => {
    const { joint } = mount;
    const hung = hungFrom(mount, ties, seen);
    const around = (points: (one: Hung) => Vec[]): Bounds[] =>
      hung.map((one) => boundsGrow(boundsOfPoints(points(one)), shapeRadius(one.body.shape)));
    if (joint.type === 'spring' && joint.stiffness > 0) {
      const mass = hung.reduce((sum, { body }) => sum + bodyMass(body), 0);
      const shift = bounce(mount, joint.length, vecScale(gravity, mass / joint.stiffness));
      return around(({ body }) => [vecAdd(body.position, shift)]);
    }
    const pivots =
      joint.type === 'rope' ? joint.pulleys.length === 0 : ['rod', 'pin'].includes(joint.type);
    return pivots ? around((one) => swingPoints(one, mount, gravity)) : [];
  });
}
