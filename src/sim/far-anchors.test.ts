import { describe, expect, test } from 'vitest';
import { vecAdd, vecDistance, vecLength, vecRotate } from '../geometry/vec';
import farAnchor from './fixtures/far-anchor.json';
import { box, circle } from './testing/shapes';
import { simulate } from './testing/simulation';

const GRAVITY = 1000;

/** Level with its pivot at the origin, so it starts with no energy. */
function pendulum({ arm, length, substeps = 4, ...body }) {
  const ends = { id: 'j', a: 'a', anchorA: [-arm, 0] };
  return {
    world: { engine: 'box2d', substeps },
    bodies: [{ id: 'a', shape: circle(5), position: [arm + length, 0], ...body }],
    joints: [length === 0 ? { ...ends, type: 'pin' } : { ...ends, type: 'rod', length }],
  };
}

function track(simulation, steps: number, id = 'a') {
  return Array.from({ length: steps }, () => simulation.step().body(id));
}

/** px above the pivot that its speed could carry it to. */
const height = ({ centre, velocity }) => vecLength(velocity) ** 2 / (2 * GRAVITY) - centre[1];

describe('on Box2D, a body far from its anchor', () => {
  test('swings with the period and the height of a pendulum', async () => {
    const states = track(await simulate(farAnchor), 1200);
    const sides = states.map(({ centre }) => Math.sign(centre[0]));
    const lowest = sides.flatMap((side, step) => (side === -sides[step - 1] ? step : []));
    // Let go from level, a pendulum takes 1.18 times as long as in a small swing.
    const period = 1.1803 * 2 * Math.PI * Math.sqrt(305 / GRAVITY);
    expect((lowest[8] - lowest[0]) / 4 / 60 / period).toBeCloseTo(1, 2);
    expect(Math.max(...states.map((state) => Math.abs(height(state))))).toBeLessThan(3.05);
  });

  test.each([
    { arm: 80, length: 0.5 },
    { arm: 1000, length: 5, density: 50 },
    { arm: 1000, length: 5, density: 1e-7, restitution: 0.5 },
    { arm: 600, length: 3, shape: box(12, 4) },
    { arm: 300, length: 100, substeps: 1 },
    { arm: 5000, length: 5, substeps: 16 },
    { arm: 3000, length: 0, shape: circle(0.5) },
  ])('stays on its joint and keeps its energy: %j', async (options) => {
    const { arm, length } = options;
    const states = track(await simulate(pendulum(options)), 600);
    const gaps = states.map(({ centre, angle }) =>
      Math.abs(vecLength(vecAdd(centre, vecRotate([-arm, 0], angle))) - length),
    );
    expect(Math.max(...gaps)).toBeLessThan(10);
    expect(gaps.at(-1)).toBeLessThan(1);
    expect(Math.max(...states.map(({ centre }) => centre[1]))).toBeGreaterThan(0.99 * arm);
    expect(Math.max(...states.map((state) => Math.abs(height(state))))).toBeLessThan(0.03 * arm);
  });

  test('holds as the second end of a rod from another moving body', async () => {
    const simulation = await simulate({
      world: { engine: 'box2d' },
      bodies: [
        { id: 'hub', shape: circle(40), position: [100, 0] },
        { id: 'a', shape: circle(4), position: [505, 0] },
      ],
      joints: [
        { id: 'top', type: 'rod', a: 'hub' },
        { id: 'far', type: 'rod', a: 'hub', b: 'a', anchorB: [-400, 0] },
      ],
    });
    for (let step = 0; step < 600; step++) {
      const [hub, ball] = simulation.step().bodies();
      expect(Math.abs(vecDistance(hub.centre, ball.centre) - 400)).toBeLessThan(6);
    }
  });

  test('can be dragged by its edge once it has been steadied', async () => {
    const simulation = (await simulate(farAnchor)).step(60);
    const target = [-183, 244];
    await simulation.session.apply({ type: 'grab', id: 'a', anchor: [0, 4], target });
    expect(vecDistance(simulation.step(240).body('a').centre, target)).toBeLessThan(8);
    expect(vecLength(simulation.body('a').velocity)).toBeLessThan(5);
  });

  test('has its own inertia again when the joint is gone', async () => {
    const simulation = (await simulate(farAnchor)).step(60);
    expect(simulation.session.world.engine.inertiaScale(0)).toBeGreaterThan(1);
    await simulation.edit({ type: 'removeJoint', id: 'j' });
    expect(simulation.session.world.engine.inertiaScale(0)).toBe(1);
  });

  test('leaves the rest of the scene, with its edits, as it was', async () => {
    const shelf = { id: 'shelf', shape: box(400, 20), position: [2000, 10], static: true };
    const simulation = await simulate({
      ...farAnchor,
      filters: [{ name: 'ghost' }],
      bodies: [
        ...farAnchor.bodies,
        shelf,
        { id: 'crate', shape: box(40), position: [2000, -20] },
        { id: 'ghost', shape: box(40), position: [2100, -900], filter: 'ghost' },
      ],
    });
    await simulation.setFilter('ghost', { mask: 0 });
    const world = { engine: 'box2d', substeps: 4, gravity: [0, 1200] };
    await simulation.edit({ type: 'updateSettings', patch: { world } });
    simulation.step(120);
    expect(simulation.session.world.engine.inertiaScale(0)).toBeGreaterThan(1);
    expect(simulation.body('ghost').centre[1]).toBeCloseTo(-900 + 2400, -1);
    expect(simulation.events()).toMatchObject([{ phase: 'start', a: { id: 'crate' } }]);
  });

  test('gives one result from checkpoints before and after it was steadied', async () => {
    const simulation = await simulate(pendulum({ arm: 5000, length: 100, substeps: 16 }));
    const scaleAt = (step: number) => simulation.seek(step).session.world.engine.inertiaScale(0);
    expect([scaleAt(60), scaleAt(540) > 1]).toEqual([1, true]);
    const hash = simulation.seek(600).hash();
    simulation.session.checkpoints.dropAfter(540);
    expect(simulation.seek(541).seek(600).hash()).toBe(hash);
    simulation.session.checkpoints.dropAfter(60);
    expect(simulation.seek(61).seek(600).hash()).toBe(hash);
  });

  // These hashes are of revision 1. Released replays of such scenes rest on them.
  test.each([
    [{ arm: 150, length: 5 }, '20f5ab5a'],
    [{ arm: 1000, length: 100 }, '458d0219'],
    [{ arm: 300, length: 0 }, '87f199be'],
  ])('moves as stock Box2D has it while the joint holds: %j', async (options, hash) => {
    expect((await simulate(pendulum(options))).step(600).hash()).toBe(hash);
  });
});
