import { angleNear } from '../../geometry/angle';
import type { Vec } from '../../geometry/types';
import { vecRotate } from '../../geometry/vec';
import type { EngineBody, Motion } from '../engine';
import type { Box2DBody } from './body';
import type { RawMotion } from './heap-reader';
import { PIXELS_PER_UNIT } from './module';

/** A body's motion is kept here in full precision, so a new body reads back as it was given. */
export interface Tracked extends Motion {
  readonly slot: number;
  readonly body: Box2DBody;
  readonly definition: EngineBody;
  /** 1, unless it is a lever that had to be steadied. */
  inertiaScale: number;
  /** (px/s)². Any faster, it travels further than its own radius in a substep. */
  readonly bulletSpeedSquared: number;
  bullet: boolean;
  /** The last substep that it took part in, as `Motions` counts them. */
  substep: number;
  /** Its waypoints in the last substep that noted them. The same objects serve every substep. */
  readonly path: Motion[];
}

/** By slot. */
export type Bodies = readonly (Tracked | undefined)[];

export function canMove({ definition }: Tracked): boolean {
  return !definition.static || definition.platform === true;
}

/** 0 for a body that no push turns. */
export function inverseInertiaOf({ definition, inertiaScale }: Tracked): number {
  return definition.static || definition.fixedRotation
    ? 0
    : 1 / (definition.inertia * inertiaScale);
}

interface Anchor {
  readonly body: Tracked | undefined;
  readonly arm: Vec;
  readonly point: Vec;
}

/** One end of a joint, as it lies. With no slot, it is on the world. */
export function anchorOf(bodies: Bodies, slot: number | undefined, anchor: Vec): Anchor {
  const body = slot === undefined ? undefined : bodies[slot];
  if (!body) return { body, arm: [0, 0], point: anchor };
  const arm = vecRotate(anchor, body.angle);
  return { body, arm, point: [body.x + arm[0], body.y + arm[1]] };
}

/** With no path. Field by field, so that all have one layout, which makes a step faster. */
export function trackedCopy(
  tracked: Omit<Tracked, 'path' | 'substep' | keyof Motion>,
  { x, y, angle, vx, vy, spin }: Readonly<Motion>,
): Tracked {
  const { slot, body, definition, inertiaScale } = tracked;
  const { bulletSpeedSquared, bullet } = tracked;
  const path: Motion[] = [];
  return {
    x,
    y,
    angle,
    vx,
    vy,
    spin,
    slot,
    body,
    definition,
    inertiaScale,
    bulletSpeedSquared,
    bullet,
    substep: -1,
    path,
  };
}

export function waypoint({ path }: Tracked, index: number): Motion {
  return (path[index] ??= { x: 0, y: 0, angle: 0, vx: 0, vy: 0, spin: 0 });
}

/** Where the last substep that noted waypoints began. A body that it did not move is still there. */
export function startOf(tracked: Tracked): Motion {
  return tracked.path[0] ?? tracked;
}

export function copyMotion(from: Readonly<Motion>, into: Motion): void {
  into.x = from.x;
  into.y = from.y;
  into.angle = from.angle;
  into.vx = from.vx;
  into.vy = from.vy;
  into.spin = from.spin;
}

/** Box2D counts no turns, so the angle is the one nearest to `expectedAngle`. */
export function readRawMotion(raw: RawMotion, expectedAngle: number, into: Motion): void {
  into.x = raw.x * PIXELS_PER_UNIT;
  into.y = raw.y * PIXELS_PER_UNIT;
  into.angle = angleNear(raw.cos, raw.sin, expectedAngle);
  into.vx = raw.vx * PIXELS_PER_UNIT;
  into.vy = raw.vy * PIXELS_PER_UNIT;
  into.spin = raw.spin;
}
