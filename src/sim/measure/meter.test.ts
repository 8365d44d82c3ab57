import { describe, expect, test } from 'vitest';
import { ENGINE_NAMES } from '../../engines/testing/rig';
import { vecAdd, vecDistance, vecLength, vecScale, vecSub } from '../../geometry/vec';
import { FORCE_KINDS, jointSubject, QUANTITIES } from '../../scene/model/measures';
import farAnchor from '../fixtures/far-anchor.json';
import { machinesScene, playMachines } from '../testing/pinned-machines';
import { box, circle, FLOOR } from '../testing/shapes';
import { simulate } from '../testing/simulation';
import { watchSamples } from '../testing/watch-samples';
import { isMetered, SAMPLE, sampleValue } from './sample';
import { isTruthful } from './truthful';

const BOX2D = { engine: 'box2d' };
const FINE = { engine: 'box2d', fine: true };
const MATTER = { engine: 'matter' };

/** 1 kg, so 10 N. */
const block = (id: string, position, rest = {}) => ({
  id,
  shape: box(40),
  density: 1 / 1600,
  position,
  ...rest,
});

/** In N. */
function expectNear(force, expected, within = 0.02) {
  expect(vecDistance(force, expected), `${force} against ${expected}`).toBeLessThan(within);
}

const sumOfParts = (forces) =>
  FORCE_KINDS.filter((kind) => kind !== 'net')
    .map((kind) => forces[kind])
    .reduce(vecAdd);

/** Gives a subject's values of a quantity, by step. */
function plotted(simulation, plot) {
  const samples = watchSamples(simulation.session, [{ bodies: [], ...plot }]);
  return (subject, quantity) => {
    const { plots, subjects } = samples();
    return plots.rows.map((row) => sampleValue(row, subjects.indexOf(subject), quantity));
  };
}

describe.each([FINE, BOX2D, MATTER])('with %o', (world) => {
  test('a resting block has its weight and a normal force', async () => {
    const simulation = await simulate({ world, bodies: [FLOOR, block('a', [0, -20])] });
    const forces = await simulation.step(120).forces('a');
    expect(Object.keys(forces)).toEqual(FORCE_KINDS);
    expectNear(forces.weight, [0, 10], 1e-9);
    expectNear(forces.normal, [0, -10]);
    for (const kind of ['friction', 'tension', 'drag', 'net']) expectNear(forces[kind], [0, 0]);
  });

  test('air drag is mass × rate × velocity, and all that slows a fall', async () => {
    const falling = block('a', [0, 0], { airDrag: 2, velocity: [300, 0] });
    const simulation = await simulate({ world, bodies: [falling] });
    const before = simulation.step(20).body('a').velocity;
    const mean = vecScale(vecAdd(before, simulation.step().body('a').velocity), 0.5);
    const forces = await simulation.forces('a');
    expectNear(forces.drag, vecScale(mean, -2 / 100), 0.04);
    expectNear(sumOfParts(forces), forces.net, 1e-3);
  });

  test("a bounce's impulse is the change in momentum", async () => {
    const ball = block('a', [0, -50], { shape: circle(20), velocity: [0, 900], restitution: 0.8 });
    const simulation = await simulate({
      world: { ...world, gravity: [0, 0] },
      bodies: [FLOOR, ball],
    });
    const values = plotted(simulation, { quantities: ['normalUp'], bodies: ['a'] });
    const { velocity, mass } = simulation.step(10).body('a');
    expect(velocity[1]).toBeLessThan(-300);
    const impulse = values('a', 'normalUp').reduce((sum, force) => sum + force / 60, 0);
    expect(impulse).toBeCloseTo((mass * (900 - velocity[1])) / 100, 4);
  });

  test('a rope over pulleys has the tension of an Atwood machine', async () => {
    const pulleys = [
      [0, -400],
      [200, -400],
    ];
    const simulation = await simulate({
      world,
      bodies: [block('a', [0, 0]), block('b', [200, 0], { density: 3 / 1600 })],
      joints: [{ id: 'a', type: 'rope', a: 'a', b: 'b', pulleys }],
    });
    const values = plotted(simulation, { quantities: ['tension'], bodies: ['a'], joints: ['a'] });
    expectNear((await simulation.step(30).forces('b')).tension, [0, -15], 0.05);
    expect(values(jointSubject('a'), 'tension')[30]).toBeCloseTo(15, 1);
    expect(values('a', 'accelerationUp')[30]).toBeCloseTo(5, 1);
  });

  test('a rod or a spring that pushes has a negative tension, and a pin has a size', async () => {
    const simulation = await simulate({
      world,
      bodies: ['hung', 'propped', 'sprung', 'pinned'].map((id, at) => block(id, [100 * at, 0])),
      joints: [
        { id: 'hung', type: 'rod', a: 'hung', anchorB: [0, -100] },
        { id: 'propped', type: 'rod', a: 'propped', anchorB: [100, 100] },
        {
          id: 'sprung',
          type: 'spring',
          a: 'sprung',
          anchorB: [200, 100],
          stiffness: 100,
          damping: 20,
        },
        { id: 'pinned', type: 'pin', a: 'pinned', anchorB: [300, 0] },
      ],
    });
    const joints = ['hung', 'propped', 'sprung', 'pinned'];
    const values = plotted(simulation, { quantities: ['tension'], joints });
    expectNear((await simulation.step(90).forces('sprung')).spring, [0, -10]);
    const tensions = joints.map((id) => values(jointSubject(id), 'tension')[90]);
    expect(tensions).toEqual([10, -10, -10, 10].map((tension) => expect.closeTo(tension, 1)));
  });

  test('the hand is a push', async () => {
    const simulation = await simulate({ world, bodies: [block('a', [0, 0])] });
    await simulation.session.apply({ type: 'grab', id: 'a', anchor: [0, 0], target: [0, -50] });
    expectNear((await simulation.step(90).forces('a')).push, [0, -10]);
  });

  test('a step reads the same however it is reached', async () => {
    const scene = { world, bodies: [FLOOR, block('a', [0, -400], { velocity: [200, 0] })] };
    const [walked, rewound] = [await simulate(scene), await simulate(scene)];
    const values = plotted(walked, { quantities: ['net'], bodies: ['a'] });
    walked.step(130);
    rewound.step(130);
    for (const step of [120, 53, 60, 52, 1]) {
      const { net } = await rewound.seek(step).forces('a');
      expect(net[0]).toBe(values('a', 'netX')[step] + 0);
      expect(0 - net[1]).toBe(values('a', 'netUp')[step]);
      expect(rewound.session.step).toBe(step);
    }
  });

  test('a body that has taken no step gives the coming one', async () => {
    const simulation = await simulate({ world, bodies: [block('a', [0, 0])] });
    expectNear((await simulation.forces('a')).net, [0, 10], 1e-3);
    await simulation.updateBody('a', { density: 2 / 1600 });
    expectNear((await simulation.forces('a')).net, [0, 20], 1e-3);
    const [piece] = await simulation.step(3).slice([0, -100], [0, 100]);
    const coming = await simulation.forces(piece);
    expectNear(coming.weight, [0, 10], 1e-9);
    expect([simulation.session.step, simulation.session.end]).toEqual([3, 3]);
    expect(await simulation.step().forces(piece)).toEqual(coming);
    await expect(simulation.forces('a')).rejects.toThrow('There is no body "a"');
  });
});

describe.each([FINE, BOX2D])('with %o', (world) => {
  test.each([
    [0.25, 0.25 * 8],
    [0.9, 6],
  ])('on a slope of 3 in 4, friction %f gives %f N', async (friction, rubbing) => {
    const simulation = await simulate({
      world: { ...world, gravity: [600, 800] },
      bodies: [{ ...FLOOR, friction }, block('a', [0, -20], { friction })],
    });
    const [onBlock, onFloor] = [
      await simulation.step(40).forces('a'),
      await simulation.forces('floor'),
    ];
    expectNear(onBlock.normal, [0, -8]);
    expectNear(onBlock.friction, [-rubbing, 0]);
    expectNear(onFloor.friction, [rubbing, 0]);
    expectNear(onFloor.net, [rubbing, 8]);
    expect(onFloor.weight).toEqual([0, 0]);
  });

  // The floor's figures are Box2D's impulses alone, and the block's are its change of momentum.
  test('the floor takes what a tumbling block loses, in every step', async () => {
    const tumbling = block('a', [0, -60], { velocity: [200, 700], angle: 0.3, airDrag: 1 });
    const simulation = await simulate({ world, bodies: [FLOOR, tumbling] });
    let most = 0;
    for (let step = 1; step <= 20; step++) {
      const { net, weight, drag } = await simulation.step().forces('a');
      const load = (await simulation.forces('floor')).net;
      expectNear(load, vecSub(vecAdd(weight, drag), net), 0.005);
      most = Math.max(most, vecLength(load));
    }
    expect(most).toBeGreaterThan(200);
  });

  test('a conveyor drags by friction, and a lift adds to the normal force', async () => {
    const belt = { ...FLOOR, surfaceSpeed: 900, friction: 0.5 };
    const lift = {
      ...FLOOR,
      id: 'lift',
      position: [0, 550],
      motion: { travel: [0, -100], period: 4 },
    };
    const bodies = [belt, lift, block('a', [0, -20], { friction: 0.5 }), block('b', [0, 480])];
    const simulation = await simulate({ world, bodies });
    expectNear((await simulation.step(20).forces('a')).friction, [5, 0]);
    const rising = 0.5 * (Math.PI / 2) ** 2 * Math.cos(((Math.PI / 2) * 19.5) / 60);
    expectNear((await simulation.forces('b')).normal, [0, -10 - rising]);
    expectNear((await simulation.forces('lift')).normal, [0, 10 + rising]);
  });

  test.each([
    { type: 'weld' },
    { type: 'pin', anchorB: [-100, 0], anchorA: [-100, 0], motor: { speed: 0, maxTorque: 100 } },
    { type: 'slider', axis: [0, 1], limits: [-10, 0] },
    { type: 'slider', axis: [0, 1], motor: { speed: -20, maxForce: 50 } },
    { type: 'rope', anchorB: [0, -100] },
  ])('a post carries the weight that %o holds', async (joint) => {
    const post = { id: 'post', shape: box(10), position: [0, 0], static: true };
    const simulation = await simulate({
      world,
      bodies: [post, block('a', [0, 0])],
      joints: [{ id: 'j', a: 'a', b: 'post', collide: false, ...joint }],
    });
    expectNear((await simulation.step(40).forces('a')).tension, [0, -10]);
    expectNear((await simulation.forces('post')).tension, [0, 10]);
  });
});

test('a substep that is taken again for a far anchor counts once', async () => {
  const simulation = await simulate({ ...farAnchor, world: { ...farAnchor.world, fine: true } });
  const [{ id }] = farAnchor.bodies;
  const spring = { id: 's', type: 'spring', a: id, anchorA: [0, 0], anchorB: [0, -1e5], length: 0 };
  const { mass } = simulation.body(id);
  await simulation.edit({
    type: 'addJoint',
    joint: { ...spring, stiffness: mass / 1000, damping: 0 },
  });
  const values = plotted(simulation, { quantities: ['spring'], bodies: [id] });
  const { engine, slots } = simulation.step(300).session.world;
  expect(engine.inertiaScale(slots.get(id))).toBeGreaterThan(1);
  for (const force of values(id, 'spring').slice(1)) expect(force / mass).toBeCloseTo(1, 1);
});

test('Matter.js gives null for what has more than one cause, as isTruthful says', async () => {
  const simulation = await simulate({
    world: MATTER,
    bodies: [FLOOR, block('a', [0, -20])],
    joints: [{ id: 'j', type: 'rod', a: 'a', anchorB: [100, -20] }],
  });
  const values = plotted(simulation, {
    quantities: ['net'],
    bodies: ['a', 'floor'],
    joints: ['j'],
  });
  simulation.step(30);
  for (const quantity of QUANTITIES.filter(isMetered)) {
    expect(values('a', quantity)[30] !== null, quantity).toBe(isTruthful(MATTER, quantity));
    expect(isTruthful(BOX2D, quantity, 'static')).toBe(true);
  }
  expect(await simulation.forces('floor')).toMatchObject({ normal: null, net: null });
  expect(isTruthful(MATTER, 'net', 'static')).toBe(false);
  expect(values(jointSubject('j'), 'tension')[30]).toBeNull();
});

describe('samples', () => {
  const scene = { world: BOX2D, bodies: [FLOOR, block('a', [0, -20]), block('b', [0, -60])] };

  test('add up a body with its pieces, and the whole scene', async () => {
    const simulation = await simulate(scene);
    const values = plotted(simulation, {
      quantities: ['normal'],
      bodies: ['b', 'floor'],
      total: true,
    });
    await simulation.step(60).slice([-50, -60], [50, -60]);
    simulation.step(60);
    expect(values('b', 'weightUp').slice(0, 2)).toEqual([expect.closeTo(-10), expect.closeTo(-10)]);
    for (const step of [60, 120]) {
      expect(values('b', 'normalUp')[step]).toBeCloseTo(10, 1);
      expect(values(null, 'normal')[step]).toBeCloseTo(20, 1);
      expect(values('floor', 'normalUp')[step]).toBeCloseTo(-20, 1);
      expect(values('floor', 'acceleration')[step]).toBe(0);
    }
  });

  test('have no gap where the run is changed at a checkpoint', async () => {
    const simulation = await simulate(scene);
    const values = plotted(simulation, { quantities: ['weight'], bodies: ['a'] });
    await simulation.step(70).seek(60).removeBody('b');
    await simulation.session.rewrite([], 70, 60);
    simulation.seek(70);
    expect(values('a', 'weight').slice(1)).toEqual(Array(70).fill(expect.closeTo(10)));
  });

  test('of motion alone take no meter and no room for forces', async () => {
    const { session } = await simulate(scene);
    const samples = watchSamples(session, [{ quantities: ['height'], bodies: ['a'] }]);
    expect(session.world.surroundings.meter).toBeUndefined();
    expect(samples().plots.rows[0]).toHaveLength(SAMPLE.stride);
  });
});

test.each(ENGINE_NAMES)(
  'on %s, reading changes no result, and parts sum to net',
  async (engine) => {
    const [unread, read] = [
      await simulate(machinesScene(engine)),
      await simulate(machinesScene(engine)),
    ];
    await playMachines(unread);
    const joints = read.view().joints.map(({ id }) => id);
    plotted(read, { quantities: ['net'], joints, total: true });
    let whole = 0;
    const readAll = async () => {
      for (const { id } of read.bodies()) {
        const forces = await read.forces(id);
        if (Object.values(forces).includes(null)) continue;
        whole++;
        expectNear(sumOfParts(forces), forces.net, 1e-3 * (1 + vecLength(forces.weight)));
      }
    };
    await readAll();
    await playMachines({
      step: async (count) => {
        read.step(count);
        await readAll();
      },
      slice: async (...line) => {
        const pieces = await read.slice(...line);
        await readAll();
        return pieces;
      },
      key: (...press) => read.key(...press),
    });
    expect(whole).toBeGreaterThan(20);
    expect(read.hash()).toBe(unread.hash());
    expect(read.events()).toEqual(unread.events());
  },
);

test('rehearsing the passes of Box2D changes no result', async () => {
  const bodies = Array.from({ length: 12 }, (_, at) => block(`b${at}`, [7 * at, -30 - 45 * at]));
  const joints = [{ id: 'j', type: 'rod', a: 'b3', b: 'b5' }];
  const scene = { world: BOX2D, bodies: [FLOOR, ...bodies], joints };
  const [unread, read] = [await simulate(scene), await simulate(scene)];
  plotted(read, { quantities: ['net'] });
  expect(read.step(90).hash()).toBe(unread.step(90).hash());
});

test.each([FINE, MATTER])(
  'step 0 plots the coming step, and follows an edit, with %o',
  async (world) => {
    const simulation = await simulate({ world, bodies: [block('a', [0, 0])] });
    const values = plotted(simulation, { quantities: ['weight'], bodies: ['a'] });
    expect(values('a', 'weight')).toEqual([expect.closeTo(10, 6)]);
    await simulation.updateBody('a', { density: 3 / 1600 });
    expect(values('a', 'weight')).toEqual([expect.closeTo(30, 6)]);
    expect(values('a', 'accelerationUp')).toEqual([expect.closeTo(-10, 3)]);
    expect(simulation.body('a').position).toEqual([0, 0]);
  },
);

test('pressure is the normal force over the breadth across it, however the body is turned', async () => {
  const brick = { shape: { type: 'box', width: 80, height: 20 } };
  const simulation = await simulate({
    world: FINE,
    bodies: [
      FLOOR,
      block('flat', [0, -10], brick),
      block('upright', [150, -40], { ...brick, angle: Math.PI / 2 }),
      block('falling', [-150, -900]),
    ],
  });
  const subjects = ['flat', 'upright', 'falling'];
  const values = plotted(simulation, { quantities: ['pressure'], bodies: subjects, total: true });
  simulation.step(30);
  expect([...subjects, null].map((subject) => values(subject, 'pressure')[30])).toEqual([
    expect.closeTo(10 / 0.8, 1),
    expect.closeTo(10 / 0.2, 1),
    0,
    null,
  ]);
});
