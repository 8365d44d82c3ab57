import { describe, expect, test } from 'vitest';
import { parseEdit } from '../../scene/schema/parse';
import { FLOOR } from '../testing/shapes';
import { simulate } from '../testing/simulation';
import { worldMoment } from '../world/moment';
import { BLOCK, NO_GRAVITY, relativeError, simulateInTurn, WORLDS } from './testing';

describe.each(WORLDS)('on $engine', (world) => {
  const pushed = (push: object, block = {}) =>
    simulateInTurn({
      world: { ...world, ...NO_GRAVITY },
      bodies: [{ ...BLOCK, ...block }],
      forces: [{ id: 'push', type: 'push', body: 'block', ...push }],
    });
  const turning = world.engine === 'matter' ? 1 / 4 : 1;

  test('a constant push gives F = ma, at the centre of mass of any shape', async () => {
    const outline = [
      [300, 0],
      [500, 0],
      [300, 100],
    ];
    const sim = await pushed({ force: [3, -1] }, { shape: { type: 'polygon', outline } });
    const { velocity, angularVelocity } = sim.step(60).body('block');
    expect(velocity[0]).toBeCloseTo(300, 1);
    expect(velocity[1]).toBeCloseTo(-100, 1);
    expect(angularVelocity).toBe(0);
  });

  test.each([
    [0.1234, 0.3777],
    [0.2001, 0.2003],
    [0.3, 0.1],
  ])('from %f s until %f s, the impulse is F·Δt', async (from, until) => {
    const sim = await pushed({ force: [10, 0], from, until });
    expect(sim.step(6).body('block').velocity[0]).toBe(0);
    const gain = 1000 * Math.max(0, until - from);
    expect(sim.step(24).body('block').velocity[0]).toBeCloseTo(gain, 2);
  });

  test('a periodic push follows the sine, counted from step 0', async () => {
    const sim = await pushed({ force: [1, 0], period: 2, from: 0.5 });
    expect(sim.step(60).body('block').velocity[0]).toBeCloseTo(100 / Math.PI, 3);
  });

  test('torque and an anchor both turn it', async () => {
    const twisted = await pushed({ torque: 0.5 });
    expect(twisted.step(60).body('block').angularVelocity).toBeCloseTo(3 * turning, 3);
    const thrust = await pushed({ force: [0, 1], anchor: [50, 0], local: true }, { angle: 1 });
    expect(thrust.step(60).body('block').angularVelocity).toBeCloseTo(3 * turning, 3);
    const locked = await pushed({ torque: 1 }, { fixedRotation: true });
    expect(locked.step(10).body('block').angle).toBe(0);
  });

  test.each([
    [true, [0, 100]],
    [false, [100, 0]],
  ])('with local %s, a turned body goes to %j', async (local, velocity) => {
    const sim = await pushed({ force: [1, 0], local }, { angle: Math.PI / 2 });
    expect(sim.step(60).body('block').velocity).toEqual(velocity.map((v) => expect.closeTo(v, 1)));
  });

  test('keys push forward and in reverse, and it coasts under neither or both', async () => {
    const sim = await pushed({ force: [6, 0], keys: ['KeyD', 'KeyA'] });
    const speeds = [sim.step(10).body('block').velocity[0]];
    for (const [code, down] of [
      ['KeyD', true],
      ['KeyA', true],
      ['KeyD', false],
    ] as const) {
      await sim.key(code, down);
      speeds.push(sim.step(10).body('block').velocity[0]);
    }
    expect(speeds).toEqual([0, 100, 100, 0].map((speed) => expect.closeTo(speed, 2)));
  });

  test.each([
    [1, 1, 0.005],
    [5, 5, 0.005],
    [5, 5.5, world.fine ? 0.01 : 0.05],
  ])('a %f Hz spring driven at %f Hz swings as theory says', async (natural, driven, tolerance) => {
    const [own, drive, damping] = [2 * Math.PI * natural, 2 * Math.PI * driven, 3];
    const sim = await simulateInTurn({
      world: { ...world, ...NO_GRAVITY },
      bodies: [BLOCK],
      joints: [
        { id: 's', type: 'spring', a: 'block', anchorB: [-900, 0], stiffness: own * own, damping },
      ],
      forces: [{ id: 'push', type: 'push', body: 'block', force: [10, 0], period: 1 / driven }],
    });
    sim.step(300);
    const places = Array.from({ length: 120 }, () => sim.step().body('block').centre[0]);
    const amplitude = Math.hypot(...places) / Math.sqrt(places.length / 2);
    const theory = 1000 / Math.hypot(own * own - drive * drive, damping * drive);
    expect(relativeError(amplitude, theory)).toBeLessThan(tolerance);
  });

  test.each([7, 31, 70])('a moment at step %i carries on', async (step) => {
    const sim = await pushed({ force: [5, 0], from: 0.3, until: 1.1, period: 0.7 });
    const resumed = await simulate(worldMoment(sim.step(step).session.world));
    const [x] = resumed.step(90 - step).body('block').centre;
    expect(x).toBeCloseTo(sim.seek(90).body('block').centre[0], 3);
  });

  test('it can be added, changed and removed while the scene runs', async () => {
    const sim = await simulateInTurn({ world: { ...world, ...NO_GRAVITY }, bodies: [BLOCK] });
    const force = { id: 'push', type: 'push', body: 'block', force: [6, 0] };
    await sim.edit(parseEdit({ type: 'addForce', force }));
    await sim.step(10).edit({ type: 'updateForce', id: 'push', patch: { force: [12, 0] } });
    await sim.step(10).edit({ type: 'removeForce', id: 'push' });
    expect(sim.step(10).body('block').velocity[0]).toBeCloseTo(300, 2);
  });
});

test('in a fine world, friction holds against 90% of its limit', async () => {
  const sim = await simulateInTurn({
    world: { engine: 'box2d', fine: true, gravity: [0, 1000] },
    bodies: [
      { ...FLOOR, friction: 0.5 },
      { ...BLOCK, position: [0, -50], friction: 0.5 },
    ],
    forces: [{ id: 'push', type: 'push', body: 'block', force: [4.5, 0], from: 0.5 }],
  });
  expect(Math.abs(sim.step(300).body('block').centre[0])).toBeLessThan(0.05);
});
