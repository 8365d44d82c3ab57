import type { Vec } from '../../geometry/types';
import { vecRotate } from '../../geometry/vec';
import type { EngineBody, Motion } from '../engine';
import type { Box2DBody } from './body';

/** Where each number lies among a body's share of `BodyNumbers`. Its motion comes first, packed. */
export const NUMBER = {
  x: 0,
  y: 1,
  angle: 2,
  vx: 3,
  vy: 4,
  spin: 5,
  /** 1, unless it is a lever that had to be steadied. */
  inertiaScale: 6,
  /** (px/s)². Any faster, it travels further than its own radius in a substep. */
  bulletSpeedSquared: 7,
  /** 1 or 0. */
  bullet: 8,
  /** The last substep that it took part in, as `Motions` counts them. */
  substep: 9,
  stride: 10,
} as const;

/**
 * All that changes of the bodies, by slot. In one array it is quick to update and to save. Motion
 * is kept here in full precision, so a new body reads back as it was given.
 */
export interface BodyNumbers {
  values: Float64Array;
}

/** A body in the engine. Its numbers are read from the array, so a spread does not copy them. */
export class Tracked implements Readonly<Motion> {
  readonly slot: number;
  readonly body: Box2DBody;
  readonly definition: EngineBody;
  /** Its waypoints in the last substep that noted them. The same objects serve every substep. */
  readonly path: Motion[] = [];
  readonly #numbers: BodyNumbers;

  constructor(numbers: BodyNumbers, slot: number, body: Box2DBody, definition: EngineBody) {
    this.#numbers = numbers;
    this.slot = slot;
    this.body = body;
    this.definition = definition;
  }

  #read(field: number): number {
    return this.#numbers.values[this.slot * NUMBER.stride + field]!;
  }

  get x(): number {
    return this.#read(NUMBER.x);
  }

  get y(): number {
    return this.#read(NUMBER.y);
  }

  get angle(): number {
    return this.#read(NUMBER.angle);
  }

  get vx(): number {
    return this.#read(NUMBER.vx);
  }

  get vy(): number {
    return this.#read(NUMBER.vy);
  }

  get spin(): number {
    return this.#read(NUMBER.spin);
  }

  get inertiaScale(): number {
    return this.#read(NUMBER.inertiaScale);
  }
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

export function waypoint({ path }: Tracked, index: number): Motion {
  return (path[index] ??= { x: 0, y: 0, angle: 0, vx: 0, vy: 0, spin: 0 });
}

/** Where the last substep that noted waypoints began. A body that it did not move is still there. */
export function startOf(tracked: Tracked): Motion {
  if (tracked.path[0]) return tracked.path[0];
  const { x, y, angle, vx, vy, spin } = tracked;
  return { x, y, angle, vx, vy, spin };
}
