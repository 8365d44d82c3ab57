import { describe, expect, test } from 'vitest';
import { ENGINE_NAMES } from '../engines/testing/rig';
import { poseApply } from '../geometry/pose';
import { vecDistance } from '../geometry/vec';
import { box, circle, FLOOR } from './testing/shapes';
import { simulate, type Simulation } from './testing/simulation';
import { worldMoment } from './world/moment';

const LEDGE = { id: 'ledge', shape: box(400, 40), position: [0, 20], static: true };
const CRATE = { id: 'crate', shape: box(20), position: [0, -10] };
const WEDGE = {
  type: 'polygon',
  outline: [
    [0, 0],
    [120, 0],
    [0, 60],
  ],
};

function momentOf(sim: Simulation) {
  return simulate(worldMoment(sim.session.world));
}

function expectAt(
  actual: readonly [number, number],
  expected: readonly [number, number],
  within: number,
) {
  expect(vecDistance(actual, expected)).toBeLessThan(within);
}

describe.each(ENGINE_NAMES)('on %s', (engine) => {
  const other = ENGINE_NAMES.find((name) => name !== engine)!;
  const open = (bodies: object[], joints: object[] = [], world: object = {}) =>
    simulate({ world: { engine, ...world }, bodies, joints });

  test('nothing turns a body with fixedRotation, until that is switched off', async () => {
    const sim = await open(
      [
        FLOOR,
        { ...CRATE, position: [0, -80], angle: 0.5, angularVelocity: 9, fixedRotation: true },
      ],
      [
        {
          id: 'coil',
          type: 'spring',
          a: 'crate',
          anchorA: [10, 10],
          anchorB: [90, -50],
          stiffness: 1,
        },
      ],
    );
    await sim.session.apply({ type: 'grab', id: 'crate', anchor: [-10, 10], target: [50, -40] });
    await sim.step(30).session.apply({ type: 'release' });
    expect(sim.step(60).body('crate').angle).toBeCloseTo(0.5, 5);
    expect(sim.body('crate').angularVelocity).toBe(0);
    await sim.updateBody('crate', { fixedRotation: null });
    expect(Math.abs(sim.step(60).body('crate').angle - 0.5)).toBeGreaterThan(0.1);
  });

  describe('a conveyor', () => {
    const BELT = { ...LEDGE, surfaceSpeed: 50, friction: 0.8 };

    test('runs clockwise, so its underside goes left', async () => {
      const sim = await open([BELT, { ...CRATE, position: [0, 50] }], [], { gravity: [0, -1000] });
      expect(sim.step(90).body('crate').velocity[0]).toBeCloseTo(-50, 0);
    });

    test('drives itself along, if it is free', async () => {
      const sim = await open([FLOOR, { ...CRATE, shape: box(80, 20), surfaceSpeed: 50 }]);
      expect(sim.step(90).body('crate').velocity[0]).toBeCloseTo(50, 0);
    });

    test('carries on as pieces', async () => {
      const knife = { static: true };
      const sim = await simulate({ world: { engine }, knife, bodies: [BELT, CRATE] });
      expect(await sim.step(10).slice([-100, -50], [-100, 90])).toHaveLength(2);
      expect(sim.step(90).body('crate').velocity[0]).toBeCloseTo(50, 0);
    });
  });

  describe('a one-way body', () => {
    const ONE_WAY = { ...LEDGE, oneWay: true };
    const JUMPER = { ...CRATE, position: [0, 100], velocity: [0, -600] };

    test('logs a pass on the way up, and a contact only on landing', async () => {
      const sim = await open([ONE_WAY, JUMPER]);
      const passes = sim.watchPasses();
      expect(sim.step(40).events()).toEqual([]);
      expect(sim.step(60).body('crate').centre[1]).toBeCloseTo(-10, 0);
      expect(sim.contacts()).toEqual(['crate|ledge']);
      expect(passes).toMatchObject([{ reason: 'one-way' }]);
    });

    test('lets a body in from the side, and turns its top with it', async () => {
      const shots = [
        { id: 'side', shape: circle(8), position: [0, -300], velocity: [0, 300] },
        { id: 'top', shape: circle(8), position: [100, 100], velocity: [-300, 0] },
      ];
      const upright = { ...ONE_WAY, angle: Math.PI / 2 };
      const sim = (await open([upright, ...shots], [], { gravity: [0, 0] })).step(120);
      expectAt(sim.body('side').centre, [0, 300], 0.1);
      expectAt(sim.body('top').centre, [28, 100], 1);
    });

    test('does not lift a body that is part of the way through, even in a moment', async () => {
      const sim = await open([ONE_WAY, { ...JUMPER, velocity: [0, -455] }]);
      expect(sim.step(27).body('crate').centre[1]).toBeLessThan(0);
      const later = await momentOf(sim);
      await sim.setWorld({ engine: other });
      for (const one of [sim, later]) {
        expect(one.step(40).body('crate').centre[1]).toBeGreaterThan(150);
        expect(one.events()).toEqual([]);
      }
    });

    test('holds a heavy pile through a cut and a moment', async () => {
      const pile = [0, 1, 2, 3].map((n) => ({
        id: `crate ${n}`,
        shape: box(60, 20),
        position: [0, -10 - 20 * n],
        density: 0.001 * (1 + n),
      }));
      const sim = await simulate({
        world: { engine },
        knife: { static: true },
        bodies: [ONE_WAY, ...pile],
      });
      await sim.step(60).slice([0, -200], [0, 90]);
      const later = await momentOf(sim.step(60));
      expect(
        Math.max(
          ...later
            .step(60)
            .bodies()
            .filter((body) => !body.static)
            .map(({ centre }) => centre[1]),
        ),
      ).toBeLessThan(-8);
    });

    test('has no top at the seams between its parts', async () => {
      const outline = [
        [-99, 0],
        [99, 0],
        [99, 40],
        [20, 40],
        [20, 120],
        [-20, 120],
        [-20, 40],
        [-99, 40],
      ];
      const tee = { ...ONE_WAY, shape: { type: 'polygon', outline }, position: [0, 0] };
      const sim = await open([tee, { id: 'ball', shape: circle(5), position: [0, 20] }]);
      expect(sim.step(60).events()).toEqual([]);
    });

    test('ends at once the contacts that it makes untrue, and no others', async () => {
      const balloon = { id: 'balloon', shape: box(20), position: [100, 50] };
      const pull = {
        id: 'pull',
        type: 'spring',
        a: 'balloon',
        anchorB: [100, -500],
        length: 0,
        stiffness: 2,
      };
      const sim = await open([LEDGE, CRATE, balloon], [pull]);
      expect(sim.step(30).contacts()).toHaveLength(2);
      await sim.updateBody('ledge', { oneWay: true });
      expect(sim.contacts()).toEqual(['crate|ledge']);
      expect(sim.step(40).body('balloon').centre[1]).toBeLessThan(0);
      expect(sim.contacts()).toEqual(['crate|ledge']);
    });
  });

  describe('a moving platform', () => {
    const motion = { travel: [200, -100], period: 3, spin: 0.5 };
    const MOVER = { id: 'mover', shape: WEDGE, position: [10, 20], static: true, motion };
    const poseAt = (step: number) => {
      const gone = (1 - Math.cos((2 * Math.PI * step) / 60 / 3)) / 2;
      return { position: [10 + 200 * gone, 20 - 100 * gone] as const, angle: (0.5 * step) / 60 };
    };

    test('keeps to its path through an edit, a cut, a change of engine and a moment', async () => {
      const sim = await simulate({ world: { engine }, knife: { static: true }, bodies: [MOVER] });
      await sim.step(20).updateBody('mover', { friction: 0.5 });
      const { position } = poseAt(40);
      const pieces = await sim.step(20).slice([position[0] + 30, -300], [position[0] + 30, 300]);
      await sim.step(20).setWorld({ engine: other });
      const later = await momentOf(sim.step(20));
      expect(pieces).toHaveLength(2);
      for (const one of [sim.step(50), later.step(50)]) {
        for (const piece of worldMoment(one.session.world).bodies) {
          expectAt(piece.position, poseAt(130).position, 1e-6);
          expect(piece.angle).toBeCloseTo(poseAt(130).angle, 9);
        }
      }
    });

    test('takes a new path from where the old one began', async () => {
      const sim = await open([{ ...MOVER, motion: { travel: [0, 50], period: 7, spin: 0.5 } }]);
      await sim.step(100).updateBody('mover', { motion });
      await sim.step(5).setFilter('default', { mask: 1 });
      expectAt(
        worldMoment(sim.step(25).session.world).bodies[0]!.position,
        poseAt(130).position,
        1e-6,
      );
    });

    test.each(['pin', 'weld', 'rod', 'rope'])(
      'takes along what hangs from it by a %s',
      async (type) => {
        const bob = { id: 'bob', shape: circle(5), position: [110, 20] };
        const joint = { id: 'tie', type, a: 'bob', b: 'mover', anchorB: [100, 0], collide: false };
        const sim = await open([MOVER, bob], [joint]);
        expectAt(sim.step(130).body('bob').centre, poseApply(poseAt(130), [100, 0]), 0.2);
      },
    );

    test('takes its sensor to a body that is far from its start', async () => {
      const sensors = [{ id: 'eye', shape: circle(10), offset: [0, -50] }];
      const lift = { ...LEDGE, shape: box(20), sensors, motion: { travel: [600, 0], period: 2 } };
      const sim = await open([lift, { ...CRATE, position: [600, -30] }], [], { gravity: [0, 0] });
      expect(sim.step(60).contacts()).toEqual(['crate|eye']);
      expect(sim.step(30).contacts()).toEqual([]);
    });

    test('picks up a rider on its way up, if it is one-way', async () => {
      const lift = { ...LEDGE, position: [0, 60], oneWay: true, motion: { travel: [0, -300] } };
      const sim = await open([FLOOR, lift, CRATE]);
      expectAt(sim.step(120).body('crate').centre, [0, -270], 0.5);
      expectAt(sim.step(120).body('crate').centre, [0, -10], 0.5);
    });

    test('stays finite at an absurd speed', async () => {
      const wild = { ...LEDGE, motion: { travel: [9000, 0], period: 0.05, spin: 100 } };
      const sim = await open([wild, CRATE]);
      expect(sim.step(30).body('ledge').velocity.every(Number.isFinite)).toBe(true);
    });
  });
});
