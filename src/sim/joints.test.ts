import { describe, expect, test } from 'vitest';
import { ENGINE_NAMES } from '../engines/testing/rig';
import { vecDistance, vecRotate, vecSub } from '../geometry/vec';
import { box, circle, FLOOR } from './testing/shapes';
import { simulate, type Simulation } from './testing/simulation';
import { worldMoment } from './world/moment';

const WHEEL = { id: 'wheel', shape: circle(30) };

function change(sim: Simulation, id: string, patch: object) {
  return sim.edit({ type: 'updateJoint', id, patch });
}

/** Where a stands, as b sees it. */
function relativePose(sim: Simulation, a: string, b: string) {
  const [one, other] = [sim.body(a), sim.body(b)];
  return [...vecRotate(vecSub(one.centre, other.centre), -other.angle), one.angle - other.angle];
}

describe.each(ENGINE_NAMES)('on %s', (engine) => {
  const open = (bodies: object[], joints: object[], world: object = {}) =>
    simulate({ world: { engine, ...world }, bodies, joints });
  const weightless = { gravity: [0, 0] };

  describe('collide: false', () => {
    const PAIR = [
      { id: 'shelf', shape: box(200, 20), position: [0, 10], static: true },
      { id: 'crate', shape: box(20), position: [0, -10] },
    ];

    test.each([
      { type: 'spring', stiffness: 0 },
      { type: 'rope', length: 500 },
      { type: 'rope', length: 900, pulleys: [[0, -100]] },
      { type: 'slider', axis: [0, 1] },
    ])('ends a contact at once, and lets a $type pass', async (joint) => {
      const sim = await open(PAIR, [{ id: 'tie', a: 'crate', b: 'shelf', ...joint }]);
      const passes = sim.watchPasses();
      expect(sim.step(20).contacts()).toEqual(['crate|shelf']);
      await change(sim, 'tie', { collide: false });
      expect(sim.events().at(-1)).toMatchObject({ phase: 'end', reason: 'changed', step: 20 });
      const logged = sim.events().length;
      expect(sim.step(30).body('crate').centre[1]).toBeGreaterThan(100);
      expect(sim.events()).toHaveLength(logged);
      expect(passes).toMatchObject([{ reason: 'jointed' }]);
    });

    test('lasts until the last such joint goes, though nothing moves', async () => {
      const tie = { type: 'rope', a: 'crate', b: 'shelf', length: 500, collide: false };
      const sunk = [PAIR[0]!, { ...PAIR[1], position: [0, -8] }];
      const sim = await open(
        sunk,
        [
          { id: 'one', ...tie },
          { id: 'two', ...tie },
        ],
        weightless,
      );
      await sim.step(5).edit({ type: 'removeJoint', id: 'one' });
      await sim.step(5).updateBody('crate', { friction: 0.5 });
      expect(sim.step(5).events()).toEqual([]);
      await sim.edit({ type: 'removeJoint', id: 'two' });
      expect(sim.step().events()[0]).toMatchObject({ phase: 'start' });
    });
  });

  test.each([1, 10, 1000])('a plain car drives on %d N·m', async (maxTorque) => {
    const axle = (a: string, x: number) => ({
      id: `${a} axle`,
      type: 'pin',
      a,
      b: 'car',
      anchorB: [x, 15],
      collide: false,
    });
    const sim = await open(
      [
        FLOOR,
        { id: 'car', shape: box(140, 40), position: [0, -40] },
        { id: 'rear', shape: circle(25), position: [-50, -25] },
        { id: 'front', shape: circle(25), position: [50, -25] },
      ],
      [{ ...axle('rear', -50), motor: { speed: 8, maxTorque } }, axle('front', 50)],
    );
    const car = sim.step(240).body('car');
    expect(car.centre[0]).toBeGreaterThan(100);
    expect(Math.abs(car.angle)).toBeLessThan(0.02);
    expect(vecDistance(sim.body('rear').centre, sim.body('front').centre)).toBeCloseTo(100, 0);
  });

  test.each([
    { type: 'pin', motor: { speed: 5, maxTorque: 100 }, read: 'angularVelocity' },
    { type: 'slider', motor: { speed: 5, maxForce: 100 }, read: 'velocity' },
  ] as const)(
    'keys run a $type both ways, and it coasts on neither or both',
    async ({ type, motor, read }) => {
      const joint = { id: 'drive', type, a: 'wheel', motor: { ...motor, keys: ['KeyD', 'KeyA'] } };
      const sim = await open([WHEEL], [joint], weightless);
      const speed = () => [sim.step(10).body('wheel')[read]].flat()[0];
      expect(speed()).toBe(0);
      await sim.key('KeyD', true);
      expect(speed()).toBeCloseTo(5, 3);
      await sim.key('KeyA', true);
      expect(speed()).toBeCloseTo(5, 3);
      await sim.key('KeyD', false);
      expect(speed()).toBeCloseTo(-5, 3);
      await sim.key('KeyA', false);
      await sim.updateBody('wheel', { density: 0.002 });
      expect(speed()).toBeCloseTo(-5, 3);
    },
  );

  test('limits count from the start after an edit, a change of engine and a moment', async () => {
    const motor = { speed: 2, maxTorque: 50 };
    const sim = await open(
      [{ ...WHEEL, angle: 1 }],
      [{ id: 'axle', type: 'pin', a: 'wheel', motor, limits: [-1, 4] }],
    );
    await sim.step(30).updateBody('wheel', { density: 0.002 });
    const other = ENGINE_NAMES.find((name) => name !== engine)!;
    await sim.step(30).setWorld({ engine: other });
    const later = await simulate(worldMoment(sim.step(30).session.world));
    for (const one of [sim, later]) expect(one.step(90).body('wheel').angle).toBeCloseTo(5, 2);
    await change(sim, 'axle', { motor: { ...motor, speed: -20 } });
    expect(sim.step(30).body('wheel').angle).toBeCloseTo(0, 2);
  });

  test('a weld keeps its pose through a tumble, wherever its anchors are', async () => {
    const sim = await open(
      [
        FLOOR,
        { id: 'head', shape: box(80, 50), position: [0, -300], angle: 0.4, density: 0.01 },
        { id: 'tip', shape: circle(6), position: [90, -230], angle: -2 },
      ],
      [{ id: 'weld', type: 'weld', a: 'tip', b: 'head', anchorA: [300, 0], anchorB: [0, -200] }],
    );
    const [x, y, angle] = relativePose(sim, 'tip', 'head');
    const after = relativePose(sim.step(240), 'tip', 'head');
    expect(vecDistance([x!, y!], [after[0]!, after[1]!])).toBeLessThan(0.5);
    expect(after[2]).toBeCloseTo(angle!, 2);
    expect(sim.body('tip').centre[1]).toBeLessThan(-4);
  });

  test('a slider runs along an axis that turns with b, as far as its limit', async () => {
    const sim = await open(
      [
        { id: 'arm', shape: box(200, 20), angle: 0.5, angularVelocity: 3 },
        { id: 'bead', shape: box(20), position: vecRotate([20, 5], 0.5), angle: 2 },
      ],
      [
        {
          id: 'rail',
          type: 'slider',
          a: 'bead',
          b: 'arm',
          anchorA: [3, 4],
          limits: [0, 60],
          collide: false,
        },
      ],
      weightless,
    );
    const [x, y, angle] = relativePose(sim.step(180), 'bead', 'arm');
    expect(x).toBeCloseTo(80, 0);
    expect(y).toBeCloseTo(5, 1);
    expect(angle).toBeCloseTo(1.5, 2);
  });

  test.each([[[]], [[[0, -50]]]])('a rope over %j never pushes', async (pulleys) => {
    const thrown = { ...WHEEL, position: [0, 300], velocity: [0, -200] };
    const sim = await open(
      [thrown],
      [{ id: 'rope', type: 'rope', a: 'wheel', pulleys }],
      weightless,
    );
    expect(sim.step(30).body('wheel').centre[1]).toBeCloseTo(200, 1);
  });

  test('a cut leaves the motor on the piece that holds its anchor', async () => {
    const motor = { speed: 3, maxTorque: 500 };
    const sim = await open(
      [{ id: 'arm', shape: box(200, 20), position: [90, 0] }],
      [{ id: 'axle', type: 'pin', a: 'arm', anchorA: [-90, 0], motor, limits: [0, 2] }],
    );
    const pieces = await sim.step(5).slice([100, -200], [100, 200]);
    sim.step(90);
    const held = pieces.map((id) => sim.body(id)).find(({ centre }) => centre[1] < 100)!;
    expect(held.angle).toBeCloseTo(2, 2);
  });

  describe.each([1, 4])('at %d substeps', (substeps) => {
    const TINY = { id: 'wheel', shape: box(2), position: [0, 100] };
    const POST = { id: 'post', shape: box(20), position: [200, 0], static: true };
    const huge = { speed: 100, maxTorque: 1e300 };
    const at = { anchorB: [0, 100] };

    test.each<[string, object, object?]>([
      [
        'a rope that ends at its pulley',
        {
          type: 'rope',
          pulleys: [
            [0, 100],
            [0, 100],
          ],
          ...at,
        },
      ],
      ['a rope of no length', { type: 'rope', length: 0 }],
      [
        'a rope too short for its pulleys',
        {
          type: 'rope',
          length: 0,
          pulleys: [
            [50, 0],
            [300, 0],
          ],
        },
      ],
      ['a rope on a far anchor', { type: 'rope', anchorA: [80, 0], length: 100 }],
      ['a huge torque on a tiny body', { type: 'pin', motor: huge, ...at }],
      ['a huge torque on a far anchor', { type: 'pin', motor: huge, anchorA: [0, -100] }],
      ['a huge torque against a limit', { type: 'pin', motor: huge, limits: [0, 1], ...at }],
      [
        'a huge torque on what cannot turn',
        { type: 'pin', motor: huge, ...at },
        { fixedRotation: true },
      ],
      [
        'a huge force against a limit',
        { type: 'slider', motor: { speed: 10_000, maxForce: 1e300 }, limits: [-9, 5] },
      ],
      [
        'a weld between static bodies',
        { type: 'weld', b: 'post', collide: false },
        { static: true },
      ],
      [
        'a motor on a static body',
        { type: 'pin', motor: { ...huge, keys: ['KeyA'] }, ...at },
        { static: true },
      ],
      [
        'a rope between static bodies',
        { type: 'rope', b: 'post', length: 1, pulleys: [[0, 0]] },
        { static: true },
      ],
    ])('%s stays in place', async (_name, joint, body) => {
      const sim = await open(
        [{ ...TINY, ...body }, POST],
        [{ id: 'joint', a: 'wheel', ...joint }],
        { substeps },
      );
      expect(vecDistance(sim.step(120).body('wheel').centre, [0, 0])).toBeLessThan(250);
    });

    test('no motor is strong enough to pass a limit', async () => {
      const sim = await open(
        [TINY],
        [{ id: 'axle', type: 'pin', a: 'wheel', motor: huge, limits: [0, 1], ...at }],
        { substeps },
      );
      expect(sim.step(60).body('wheel').angle).toBeCloseTo(1, 2);
    });

    test('limits that exclude the start are reached, and nothing is flung', async () => {
      const sim = await open(
        [WHEEL, { id: 'block', shape: box(20), position: [0, 200] }],
        [
          { id: 'axle', type: 'pin', a: 'wheel', limits: [5, 6] },
          { id: 'rail', type: 'slider', a: 'block', limits: [-300, -200] },
        ],
        { substeps },
      );
      expect(sim.step(120).body('wheel').angle).toBeCloseTo(5, 1);
      expect(sim.body('block').centre[0]).toBeCloseTo(-200, 0);
    });
  });
});

describe('a fine world', () => {
  /** px in 10 s, of a block that a long spring pulls at 90% of what friction can hold. */
  async function creep(world: object) {
    const sim = await simulate({
      world,
      bodies: [
        { ...FLOOR, friction: 0.5 },
        { id: 'block', shape: box(100, 10), position: [0, -5], friction: 0.5 },
      ],
      joints: [
        {
          id: 'pull',
          type: 'spring',
          a: 'block',
          anchorB: [1000, -5],
          length: 100,
          stiffness: 0.5,
        },
      ],
    });
    return sim.step(600).body('block').centre[0];
  }

  test('lets friction hold a spring on Box2D', async () => {
    expect(await creep({ engine: 'box2d' })).toBeGreaterThan(1);
    expect(await creep({ engine: 'box2d', fine: true })).toBeLessThan(0.1);
  });

  test('changes nothing on Matter', async () => {
    expect(await creep({ engine: 'matter', fine: true })).toBe(await creep({ engine: 'matter' }));
  });
});
