import { cos, sin } from './trig';
import type { CompoundPart, Pose, Ring, Vec } from './types';
import { vecAdd, vecRotate, vecSub } from './vec';

/** From a shape's own coordinates to the scene's. */
export function poseApply(pose: Pose, point: Vec): Vec {
  return vecAdd(pose.position, vecRotate(point, pose.angle));
}

/** From the scene's coordinates to a shape's own. */
export function poseUnapply(pose: Pose, point: Vec): Vec {
  return vecRotate(vecSub(point, pose.position), -pose.angle);
}

export function poseApplyRing({ position, angle }: Pose, ring: Ring): Ring {
  const c = cos(angle);
  const s = sin(angle);
  return ring.map((p) => [
    position[0] + (p[0] * c - p[1] * s),
    position[1] + (p[0] * s + p[1] * c),
  ]);
}

/** `pose`, as seen from the coordinates of `frame`. */
export function poseWithin(frame: Pose, pose: Pose): Pose {
  return { position: poseUnapply(frame, pose.position), angle: pose.angle - frame.angle };
}

/** Where a part lies in its compound's coordinates or, given the compound's pose, in the scene's. */
export function partPose({ offset, angle }: CompoundPart, owner?: Pose): Pose {
  if (!owner) return { position: offset, angle };
  return { position: poseApply(owner, offset), angle: owner.angle + angle };
}
