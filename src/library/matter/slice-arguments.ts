import type { Vec } from '../../geometry/types';
import { checkOptions, refuse } from '../refuse';
import type { LiveBody, LiveEngine, LiveMatter } from './live';
import type { SliceOptions, XY } from './slice-types';

/** px. The product of two such lengths must not overflow. */
const FURTHEST = 1e150;

export function readMatter(value: unknown): LiveMatter {
  const Matter = value as Partial<LiveMatter> | undefined;
  const { Body, Composite, Constraint, Events, Sleeping } = Matter ?? {};
  // `updateVelocities` came with 0.19.
  if (Body?.updateVelocities && Composite && Constraint && Events && Sleeping)
    return value as LiveMatter;
  return refuse('Matter', 'Matter.js 0.19 or later, or Phaser.Physics.Matter.Matter', value);
}

export function readEngine(value: unknown): LiveEngine {
  const engine = value as Partial<LiveEngine> | undefined;
  if (engine?.world?.bodies && engine.detector) return value as LiveEngine;
  return refuse('engine', 'a Matter engine, which in Phaser is this.matter.world.engine', value);
}

export function readPoint(name: string, point: XY): Vec {
  if (typeof point !== 'object' || !point || Array.isArray(point)) refuse(name, '{x, y}', point);
  const read = (axis: keyof XY): number => {
    const value = point[axis];
    const isSound = Number.isFinite(value) && Math.abs(value) < FURTHEST;
    return isSound
      ? value
      : refuse(`${name}.${axis}`, `a finite number within ±${FURTHEST}`, value);
  };
  return [read('x'), read('y')];
}

function readBodies(bodies: readonly unknown[]): Set<LiveBody> {
  if (!Array.isArray(bodies)) refuse('options.bodies', 'an array of bodies', bodies);
  // A collision's pair names parts, and each stands for its whole body.
  const wholeOf = (body: LiveBody | undefined, index: number): LiveBody =>
    body?.type === 'body' ? body.parent : refuse(`options.bodies[${index}]`, 'a Matter body', body);
  return new Set(Array.from(bodies, wholeOf));
}

/** Gives the test of whether the knife may cut a body. */
export function readOptions(options: SliceOptions<unknown>): (body: LiveBody) => boolean {
  checkOptions(options, ['bodies', 'mask', 'static']);
  const { bodies, mask, static: cutsStatic = false } = options;
  const chosen = bodies === undefined ? undefined : readBodies(bodies);
  if (mask !== undefined && !(Number.isInteger(mask) && mask >= -(2 ** 31) && mask < 2 ** 32)) {
    refuse('options.mask', 'an integer of 32 bits', mask);
  }
  if (typeof cutsStatic !== 'boolean') refuse('options.static', 'true or false', cutsStatic);
  return (body) =>
    (cutsStatic || !body.isStatic) &&
    (!chosen || chosen.has(body)) &&
    (mask === undefined || (body.collisionFilter.category & mask) !== 0);
}
