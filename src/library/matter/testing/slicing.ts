import { createRequire } from 'node:module';
import fc from 'fast-check';
import type MatterTypes from 'matter-js';
import { expect } from 'vitest';
import { polygonProperties } from '../../../geometry/polygon';
import { toVec } from '../points';

export type Matter = typeof MatterTypes;
export type Body = MatterTypes.Body;

const require = createRequire(import.meta.url);

function load(name: string): Matter {
  const Matter: Matter = require(name);
  Matter.Common.setDecomp(require('poly-decomp'));
  return Matter;
}

/** Phaser's copy needs no screen, but its package does not export the file. */
export const PHASER = load('../../../../node_modules/phaser/src/physics/matter-js/CustomMain.js');

export const MATTERS: [name: string, Matter: Matter][] = [
  ['Matter 0.19', load('matter-js-0.19')],
  ['Matter 0.20', load('matter-js')],
  ["Phaser's Matter", PHASER],
];

export function worldOf(Matter: Matter, things: object[], gravity = 0): MatterTypes.Engine {
  const engine = Matter.Engine.create();
  engine.gravity.y = gravity;
  Matter.Composite.add(engine.world, things as Body[]);
  return engine;
}

export function run(Matter: Matter, engine: MatterTypes.Engine, updates: number): void {
  for (let update = 0; update < updates; update++) Matter.Engine.update(engine, 1000 / 60);
}

export function partsOf(body: Body): Body[] {
  return body.parts.length > 1 ? body.parts.slice(1) : [body];
}

export function measure(
  vertices: readonly MatterTypes.Vector[],
): ReturnType<typeof polygonProperties> {
  return polygonProperties({ outline: vertices.map(toVec), holes: [] });
}

export function sum<T>(items: readonly T[], value: (item: T) => number): number {
  return items.reduce((total, item) => total + value(item), 0);
}

/** Mass, area and momentum. */
export function totals(Matter: Matter, bodies: readonly Body[]): number[] {
  return [
    sum(bodies, ({ mass }) => mass),
    sum(bodies.flatMap(partsOf), ({ vertices }) => measure(vertices).area),
    sum(bodies, (body) => body.mass * Matter.Body.getVelocity(body).x),
    sum(bodies, (body) => body.mass * Matter.Body.getVelocity(body).y),
  ];
}

/** Relative, or absolute below 1. */
export function expectNear(got: readonly number[], wanted: readonly number[], within = 1e-9): void {
  const errors = wanted.map(
    (value, at) => Math.abs(got[at]! - value) / Math.max(1, Math.abs(value)),
  );
  expect(Math.max(...errors), `${got.join()} for ${wanted.join()}`).toBeLessThan(within);
}

function compound(Matter: Matter, ...boxes: [number, number, number, number][]): Body {
  return Matter.Body.create({ parts: boxes.map((box) => Matter.Bodies.rectangle(...box)) });
}

function fromPath(Matter: Matter, path: string): Body {
  const vertices = Matter.Vertices.fromPath(path, undefined as never);
  return Matter.Bodies.fromVertices(0, 0, [vertices], {}, true);
}

/** Each is about 100 px across. */
export const BODIES = {
  rectangle: ({ Bodies }) => Bodies.rectangle(0, 0, 100, 60),
  circle: ({ Bodies }) => Bodies.circle(0, 0, 50),
  chamfer: ({ Bodies }) => Bodies.rectangle(0, 0, 100, 60, { chamfer: { radius: 20 } }),
  capsule: ({ Bodies }) => Bodies.rectangle(0, 0, 100, 40, { chamfer: { radius: 20 } }),
  star: (Matter) =>
    fromPath(Matter, '50 0 63 38 100 38 69 59 82 100 50 75 18 100 31 59 0 38 37 38'),
  cup: (Matter) => fromPath(Matter, '0 0 20 0 20 80 80 80 80 0 100 0 100 100 0 100'),
  touching: (Matter) => compound(Matter, [0, 0, 100, 20], [-10, 40, 20, 60], [20, 30, 40, 40]),
  cross: (Matter) => compound(Matter, [0, 0, 100, 20], [0, 0, 20, 100]),
  apart: (Matter) => compound(Matter, [-35, 0, 30, 80], [35, 0, 30, 40]),
  frame: (Matter) =>
    compound(Matter, [0, -40, 100, 20], [0, 40, 100, 20], [-40, 0, 20, 60], [40, 0, 20, 100]),
  hammer: ({ Bodies, Body }) =>
    Body.create({
      parts: [
        Bodies.rectangle(0, 0, 100, 16),
        Bodies.circle(40, 0, 25, { density: 0.008 }),
        Bodies.circle(-40, 10, 12, { isSensor: true }),
      ],
    }),
} satisfies Record<string, (Matter: Matter) => Body>;

/** Evenly spread, where `fc.double` would crowd round 0. */
export function between(least: number, most: number): fc.Arbitrary<number> {
  return fc.noBias(fc.integer({ min: 0, max: 1e6 })).map((n) => least + ((most - least) * n) / 1e6);
}

export const anyKind = fc.constantFrom(...Object.values(BODIES));

export const anyLine = fc.record({ heading: between(0, Math.PI), aside: between(-35, 35) });

export type Stroke = [from: MatterTypes.Vector, to: MatterTypes.Vector];

export const down = (x: number, end = 500): Stroke => [
  { x, y: -500 },
  { x, y: end },
];
export const across = (y: number): Stroke => [
  { x: -500, y },
  { x: 500, y },
];

/** A stroke that passes `aside` px from a point, and is far longer than any body. */
export function strokeBy(
  { x, y }: MatterTypes.Vector,
  { heading, aside }: { heading: number; aside: number },
): Stroke {
  const [c, s] = [Math.cos(heading), Math.sin(heading)];
  const at = (along: number): MatterTypes.Vector => ({
    x: x + along * c - aside * s,
    y: y + along * s + aside * c,
  });
  return [at(-500), at(500)];
}
