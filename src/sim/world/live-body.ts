import type { Motion } from '../../engines/engine';
import type { FilterBits } from '../../filters/types';
import { shapeProperties } from '../../geometry/shape';
import type { Pose, Vec } from '../../geometry/types';
import { vecRotate } from '../../geometry/vec';
import { bodyCentroid } from '../../scene/model/materials';
import { LIMITS } from '../../scene/model/limits';
import type { Body } from '../../scene/model/types';
import { platformAt, platformMotion } from './platform';

/** A body in the running world. */
export interface LiveBody {
  readonly slot: number;
  /** Its pose and velocity are stale: see `bodyNow`. */
  readonly body: Body;
  readonly mass: number;
  /** The true moment about the centre of mass, kg·px². */
  readonly inertia: number;
  /** The centre of mass, in the shape's coordinates. */
  readonly centroid: Vec;
  /** Where it was put and when, in seconds, and where its centre of mass then was. */
  readonly placed: Pose & { readonly centre: Vec; readonly time: number };
  /** Up to date between steps. */
  readonly motion: Motion;
}

const TOUCHES_NOTHING: FilterBits = { category: 0, mask: 0, group: 0 };

export function createLiveBody(slot: number, body: Body, time: number): LiveBody {
  const { area, moment } = shapeProperties(body.shape);
  const centroid = bodyCentroid(body);
  const { position, angle } = body;
  const arm = vecRotate(centroid, angle);
  const [x, y] = [position[0] + arm[0], position[1] + arm[1]];
  const [vx, vy] = body.static ? [0, 0] : body.velocity;
  const spin = body.static || body.fixedRotation ? 0 : body.angularVelocity;
  const placed = { position, angle, centre: [x, y], time } as const;
  const path = platformMotion(body);
  return {
    slot,
    body,
    mass: area * body.density,
    inertia: moment * body.density,
    centroid,
    placed,
    motion: path ? platformAt(path, placed, centroid, time) : { x, y, angle, vx, vy, spin },
  };
}

/** The pose of the shape's origin. Until the body moves, that is exactly where it was put. */
export function livePose({ centroid, placed, motion }: LiveBody): Pose {
  const { x, y, angle } = motion;
  if (x === placed.centre[0] && y === placed.centre[1] && angle === placed.angle) return placed;
  if (centroid[0] === 0 && centroid[1] === 0) return { position: [x, y], angle };
  const arm = vecRotate(centroid, angle);
  return { position: [x - arm[0], y - arm[1]], angle };
}

/** Whether its origin has left the scene's limits. */
export function hasStrayed(live: LiveBody): boolean {
  const { motion, centroid } = live;
  const originReach = Math.abs(centroid[0]) + Math.abs(centroid[1]);
  if (Math.max(Math.abs(motion.x), Math.abs(motion.y)) + originReach <= LIMITS.extent) return false;
  return livePose(live).position.some((value) => Math.abs(value) > LIMITS.extent);
}

export function bodyNow(live: LiveBody): Body {
  const { position, angle } = livePose(live);
  // A static body keeps the velocity that it was given, for when it is freed.
  if (live.body.static) return { ...live.body, position, angle };
  const { vx, vy, spin } = live.motion;
  return { ...live.body, position, angle, velocity: [vx, vy], angularVelocity: spin };
}

/** From the centre of mass to a point of the shape, with the body at angle 0. */
export function restingArm({ centroid }: LiveBody, point: Vec): Vec {
  return [point[0] - centroid[0], point[1] - centroid[1]];
}

/** From the centre of mass to a point of the shape, as the body now lies. */
export function liveArm(live: LiveBody, point: Vec): Vec {
  return vecRotate(restingArm(live, point), live.motion.angle);
}

/** v + ω × r */
export function velocityAt({ vx, vy, spin }: Motion, arm: Vec): Vec {
  return [vx - spin * arm[1], vy + spin * arm[0]];
}

/** Sensors are ours, so the engine sees a sensor body as one that touches nothing. */
export function engineFilter(body: Body, filter: FilterBits): FilterBits {
  return body.sensor ? TOUCHES_NOTHING : filter;
}
