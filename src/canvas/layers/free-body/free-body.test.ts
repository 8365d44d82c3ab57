import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { boundsOverlap, boundsUnion } from '../../../geometry/bounds';
import type { Vec } from '../../../geometry/types';
import { vecDistance, vecLength, vecRotate, vecSub } from '../../../geometry/vec';
import { FORCE_KINDS, type ForceKind } from '../../../scene/model/measures';
import { parseScene } from '../../../scene/schema/parse';
import { stillView } from '../../../scene/view/still-view';
import { box } from '../../../sim/testing/shapes';
import { diagramFigures, newtonsText } from './figures';
import { fullToFit, gapTo, layArrows, layLabels } from './layout';
import { steadyScale, type Scale } from './scale';

const figure = (kind: ForceKind, force: Vec) => ({ kind, force, size: vecLength(force) });
const CLEAR = { minX: -200, minY: -200, maxX: 200, maxY: 200 };
const ROOM = { reach: 100, radius: 30, clear: CLEAR };

test('figures leave out jitter and what is unknown, but keep a net force of 0', () => {
  const bodies = [{ id: 'a', shape: box(40), density: 1 / 1600 }];
  const view = stillView(parseScene({ version: 1, bodies }));
  const figures = (given) => {
    const forces = { ...Object.fromEntries(FORCE_KINDS.map((kind) => [kind, [0, 0]])), ...given };
    return diagramFigures(view, { id: 'a', forces }).map(({ kind, size }) => `${kind} ${size}`);
  };
  const resting = { weight: [0, 10], normal: null, friction: [1e-4, 0], net: [1e-4, 0] };
  expect(figures(resting)).toEqual(['weight 10', 'net 0']);
  expect(figures({ weight: [0, 10], normal: [0, -1e6] })).toContain('weight 10');
  expect(figures({ net: [1e-6, 0] })).toEqual(['net 0']);
  expect(figures({ attraction: [1e-5, 0], net: null })).toEqual(['attraction 0.00001']);
});

test.each([
  [19.62, 19.62, '19.6'],
  [9.999, 9.999, '10.0'],
  [12345.6, 12345.6, '12346'],
  [0.001234, 0.001234, '0.00123'],
  [-8.66, 10, '-8.7'],
  [-0.001, 10, '0'],
])('%f N, as a part of %f N, is written %s', (value, size, text) => {
  expect(newtonsText(value, 3, size)).toBe(text);
});

describe('the scale', () => {
  /** The different scales that a run of the largest force gives. */
  function scales(largest: (step: number) => number): number[] {
    let scale: Scale | undefined;
    const seen = new Set<number>();
    for (let step = 0; step < 600; step++)
      seen.add((scale = steadyScale(scale, 'a', step, largest(step))).full);
    return [...seen];
  }

  test('holds through impacts, and through swings that pass 0', () => {
    expect(scales((step) => (step % 50 === 49 ? 900 : 10))).toEqual([15]);
    expect(scales((step) => 10 * Math.abs(Math.cos(step / 20)))).toEqual([15]);
  });

  test('follows a change that lasts', () => {
    expect(scales((step) => (step < 100 ? 10 : 100))).toEqual([15, 150]);
    expect(scales((step) => (step < 100 ? 10 : 1))).toEqual([15, 1.5]);
  });

  test('is given up at once if it was chosen in an impact, or for another body', () => {
    const inImpact = steadyScale(undefined, 'a', 50, 900);
    expect(steadyScale(inImpact, 'a', 51, 10).full).toBe(15);
    expect(steadyScale(inImpact, 'b', 50, 800).full).toBe(1200);
  });
});

test('arrows are to scale, side by side where they agree, and broken where too long', () => {
  const [weight, drag, normal, net] = layArrows(
    [
      figure('weight', [0, 10]),
      figure('drag', [0, 5]),
      figure('normal', [0, -90]),
      figure('net', [0, -15]),
    ],
    20,
    ROOM,
  );
  const drawn = [weight, drag, normal, net].map(({ from, to }) => vecSub(to, from)[1]);
  expect(drawn).toEqual([50, 25, -100, -75].map((length) => expect.closeTo(length)));
  expect([weight.broken, normal.broken]).toEqual([false, true]);
  expect(vecDistance(weight.from, drag.from)).toBeGreaterThan(6);
  expect(vecLength(net.from)).toBeGreaterThan(ROOM.radius);
});

test('a new scale keeps an arrow on the canvas', () => {
  const room = { ...ROOM, clear: { ...CLEAR, maxY: 40 } };
  const figures = [figure('weight', [0, 10])];
  const { full } = steadyScale(undefined, 'a', 0, 10, fullToFit(figures, room));
  expect(layArrows(figures, full, room)[0].to).toEqual([0, 40]);
});

test("every label finds a place of its own on a phone's canvas, even in a corner", () => {
  const force = fc.record({ size: fc.integer({ min: 1, max: 30 }), turn: fc.nat(15) });
  const forces = fc.array(force, { minLength: 10, maxLength: 10 });
  const property = fc.property(forces, fc.nat(360), fc.nat(280), (given, left, top) => {
    const within = { minX: -left, minY: -top, maxX: 360 - left, maxY: 280 - top };
    const figures = given.map(({ size, turn }, at) =>
      figure(FORCE_KINDS[at], vecRotate([size, 0], (turn * Math.PI) / 8)),
    );
    const boxes = layLabels(
      layArrows(figures, 20, { ...ROOM, clear: within }),
      Array(10).fill(110),
      within,
    );
    expect(boxes).not.toContain(undefined);
    const all = boxes.reduce(boundsUnion, within);
    expect([all.maxX - all.minX, all.maxY - all.minY]).toEqual(
      [360, 280].map((side) => expect.closeTo(side)),
    );
    expect(
      boxes.some((one, at) => boxes.slice(0, at).some((other) => boundsOverlap(one, other))),
    ).toBe(false);
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test('a label steps aside for a handle, and stays near its arrow', () => {
  const within = { minX: -300, minY: -300, maxX: 300, maxY: 300 };
  const arrows = layArrows([figure('normal', [0, -10])], 20, { ...ROOM, clear: within });
  const [usual] = layLabels(arrows, [100], within);
  const knob = [0, (usual.minY + usual.maxY) / 2];
  const [moved] = layLabels(arrows, [100], within, [knob]);
  expect(gapTo(moved, knob).distance).toBeGreaterThan(6.5);
  expect(gapTo(moved, arrows[0].to).distance).toBeLessThan(30);
});
