import { poseApply } from '../../geometry/pose';
import { shapeProperties } from '../../geometry/shape';
import type { Pose, Segment, Vec } from '../../geometry/types';
import type { Angles, JointBase, Stance } from '../joints/kind';
import { jointPath } from '../joints/path';
import type { AttachedSensor, BodyTemplate, Joint } from '../model/types';
import { viewPose, type View } from './view';

// Where what is given in a body's own coordinates lies in the scene.

/** The centre of mass. */
export function bodyCentre(body: BodyTemplate): Vec {
  return poseApply(body, shapeProperties(body.shape).centroid);
}

export function sensorPose(sensor: AttachedSensor, owner: Pose): Pose {
  return { position: poseApply(owner, sensor.offset), angle: owner.angle };
}

/** Without an id, the anchor is on the world. */
export function anchorPoint(view: View, id: string | undefined, anchor: Vec): Vec {
  const index = id === undefined ? undefined : view.indexOf.get(id);
  return index === undefined ? anchor : poseApply(viewPose(view, index), anchor);
}

/** Where a joint's ends lie among bodies that stand at their own poses. */
export function jointEndsAmong(
  bodies: { get(id: string): Pose | undefined },
  { a, b, anchorA, anchorB }: JointBase,
): Segment {
  const to = b === undefined ? anchorB : poseApply(bodies.get(b)!, anchorB);
  return [poseApply(bodies.get(a)!, anchorA), to];
}

export function jointAnglesAmong(
  bodies: { get(id: string): Pose | undefined },
  { a, b }: JointBase,
): Angles {
  return [bodies.get(a)!.angle, b === undefined ? 0 : bodies.get(b)!.angle];
}

export function jointEnds(view: View, { a, b, anchorA, anchorB }: Joint): Segment {
  return [anchorPoint(view, a, anchorA), anchorPoint(view, b, anchorB)];
}

export function stanceAmong(
  bodies: { get(id: string): Pose | undefined },
  joint: JointBase,
): Stance {
  return { ends: jointEndsAmong(bodies, joint), angles: jointAnglesAmong(bodies, joint) };
}

const SCENE_POSE: Pose = { position: [0, 0], angle: 0 };

/** The `changed` bodies take the place of the view's. */
export function jointStance(
  view: View,
  joint: JointBase,
  changed?: ReadonlyMap<string, Pose>,
): Stance {
  const get = (id: string): Pose => {
    const index = view.indexOf.get(id);
    return changed?.get(id) ?? (index === undefined ? SCENE_POSE : viewPose(view, index));
  };
  return stanceAmong({ get }, joint);
}

export function viewJointPath(view: View, joint: Joint): readonly Vec[] {
  return jointPath(joint, jointStance(view, joint), view.settings.world.gravity);
}
