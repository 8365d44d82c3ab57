import type { Party } from '../../contacts/types';
import type { Filter } from '../../filters/types';
import { poseApply } from '../../geometry/pose';
import { shapeReach } from '../../geometry/shape';
import type { Pose, Shape, Vec } from '../../geometry/types';
import { vecSub } from '../../geometry/vec';
import { chosenColor } from '../../scene/model/tints';
import type { AttachedSensor } from '../../scene/model/types';
import { livePose, type LiveBody } from './live-body';

/** Whatever can be in a contact: a body, or a sensor attached to one. */
export interface LiveCollider {
  readonly slot: number;
  /** The slot of the body itself, or of the body that carries it. */
  readonly carrier: number;
  readonly party: Party;
  readonly filter: Filter;
  readonly static: boolean;
  readonly shape: Shape;
  /** Only an attached sensor has one. */
  readonly offset: Vec | undefined;
  /** No part of it is further than this from its carrier's centre of mass, px. */
  readonly reach: number;
}

/** The body of `live` itself, or else the given sensor on it. */
export function createCollider(
  slot: number,
  live: LiveBody,
  filter: Filter,
  sensor?: AttachedSensor,
): LiveCollider {
  const { body } = live;
  const { id, shape } = sensor ?? body;
  const party: Party = {
    id,
    owner: body.id,
    label: sensor ? id : body.label,
    filter: filter.name,
    color: sensor ? filter.color : (chosenColor(body) ?? filter.color),
    sensor: sensor !== undefined || body.sensor,
  };
  const offset = sensor?.offset;
  const reach = shapeReach(shape, vecSub(live.centroid, offset ?? [0, 0]));
  return { slot, carrier: live.slot, party, filter, static: body.static, shape, offset, reach };
}

export function colliderPose({ offset }: LiveCollider, carrier: LiveBody): Pose {
  const pose = livePose(carrier);
  return offset ? { position: poseApply(pose, offset), angle: pose.angle } : pose;
}
