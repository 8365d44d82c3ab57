import { describe, expect, test } from 'vitest';
import { arcPoints } from '../geometry/testing/curves';
import { shapeProperties } from '../geometry/shape';
import { circle, box } from './testing/shapes';
import { simulate } from './testing/simulation';
import { worldMoment } from './world/moment';

const G = 1000;
const FINE = { engine: 'box2d', fine: true, gravity: [0, G] };
const HOOP = { type: 'circle', radius: 40, innerRadius: 32 };
const PIPE = arcPoints(200, Math.PI, 0, 8);
/** Down from the left, round a loop that crosses itself at its foot, and up to the right. */
// prettier-ignore
const LOOP = [[-500, -330], [-400, -60], [-250, 80], [-100, 100], [0, 100], [71, 71], [100, 0], [71, -71], [0, -100], [-60, -71], [-80, 0], [-50, 71], [30, 100], [150, 100], [300, 70], [430, -80], [520, -350]];

const track = (points, more = {}) => ({
  id: 'track',
  shape: { type: 'track', points },
  friction: 0,
  ...more,
});
const ball = (position, more = {}) => ({
  id: 'ball',
  shape: circle(10),
  position,
  friction: 0,
  ...more,
});
const inPipe = (angle, more) => ball([-189.95 * Math.sin(angle), 189.95 * Math.cos(angle)], more);
const phases = (sim) => sim.events().map(({ phase }) => phase);

/** The ball's energy for each kg, above the height `lowest`, at every third step for 10 s. */
function ride(sim, lowest) {
  const states = Array.from({ length: 200 }, () => sim.step(3).body('ball'));
  const energies = states.map(
    ({ velocity: [vx, vy], angularVelocity, position }) =>
      (vx * vx + vy * vy) / 2 + 25 * angularVelocity ** 2 + G * (lowest - position[1]),
  );
  return { states, change: 1 - Math.min(...energies) / Math.max(...energies) };
}

describe('a hoop', () => {
  test("has a ring's mass and inertia", () => {
    const { area, moment } = shapeProperties(HOOP);
    expect(area).toBeCloseTo(Math.PI * (40 ** 2 - 32 ** 2), 9);
    expect(moment).toBeCloseTo((Math.PI / 2) * (40 ** 4 - 32 ** 4), 6);
  });

  test.each([0, 20, 39.9])(
    'of inner radius %d rolls downhill as theory says',
    async (innerRadius) => {
      const slope = 0.3;
      const sim = await simulate({
        world: { ...FINE, gravity: [G * Math.sin(slope), G * Math.cos(slope)] },
        bodies: [
          { id: 'floor', shape: box(4000, 100), position: [0, 90], static: true, friction: 1 },
          { id: 'hoop', shape: { ...HOOP, innerRadius }, friction: 1 },
        ],
      });
      const theory = (G * Math.sin(slope)) / (1 + (1 + (innerRadius / 40) ** 2) / 2);
      expect(Math.abs(sim.step(60).body('hoop').velocity[0] / theory - 1)).toBeLessThan(0.005);
    },
  );

  test.each(['matter', 'box2d'])('cuts as a ring on %s', async (engine) => {
    const sim = await simulate({ world: { engine }, bodies: [{ id: 'hoop', shape: HOOP }] });
    const { mass } = sim.body('hoop');
    expect(await sim.slice([-20, 0], [20, 0])).toEqual([]);
    expect(await sim.slice([0, -60], [0, 60])).toHaveLength(2);
    const reach = ((4 / (3 * Math.PI)) * (40 ** 3 - 32 ** 3)) / (40 ** 2 - 32 ** 2);
    for (const half of sim.bodies()) {
      expect(half.mass).toBeCloseTo(mass / 2, 6);
      expect(Math.abs(half.centre[0])).toBeCloseTo(reach, 1);
    }
  });
});

describe('a ball on a track, on Box2D', () => {
  test.each([
    ['slides in a pipe', PIPE, 1.5, 0],
    ['rolls in a pipe', PIPE, 1, 1],
    ['slides in a pipe of 1,000 points', arcPoints(200, Math.PI, 0, 999), 1.5, 0],
  ])(
    '%s, keeps its energy for 10 s, and is one contact',
    async (_name, points, angle, friction) => {
      const bodies = [track(points, { friction }), inPipe(angle, { friction })];
      const sim = await simulate({ world: FINE, bodies });
      expect(ride(sim, 190).change).toBeLessThan(0.01);
      expect(phases(sim)).toEqual(['start']);
    },
  );

  test('goes round a loop that crosses itself, and back', async () => {
    const sim = await simulate({ world: FINE, bodies: [track(LOOP), ball([-484, -305])] });
    const { states, change } = ride(sim.step(15), 90);
    const xs = states.map(({ position }) => position[0]);
    const furthest = Math.max(...xs);
    expect(states.some(({ position: [x, y] }) => Math.abs(x) < 40 && y < -80)).toBe(true);
    expect(furthest).toBeGreaterThan(450);
    expect(Math.min(...xs.slice(xs.indexOf(furthest)))).toBeLessThan(-450);
    expect(change).toBeLessThan(0.01);
  });

  test("bounces by the track's restitution", async () => {
    const sim = await simulate({
      world: FINE,
      bodies: [track(PIPE, { restitution: 0.5 }), ball([0, 145])],
    });
    // It lands after 0.3 s at 300 px/s, and has then risen for 0.1 s.
    expect(Math.abs(sim.step(24).body('ball').velocity[1] + 50)).toBeLessThan(2);
  });

  test('leaves a dome where cos θ = 2/3', async () => {
    const dome = track(arcPoints(200, -Math.PI, 0, 8));
    const sim = await simulate({
      world: FINE,
      bodies: [dome, ball([0, -210.05], { velocity: [20, 0] })],
    });
    const lifted = () => Math.hypot(...sim.body('ball').position) > 210.5;
    while (!lifted()) sim.step();
    // In free flight the speed across stays what it was on leaving.
    const theory = (2 / 3) * Math.sqrt((2 / 3) * G * 210);
    expect(Math.abs(sim.body('ball').velocity[0] / theory - 1)).toBeLessThan(0.005);
  });

  test('presses with three times its weight at the foot of a quarter circle', async () => {
    const sim = await simulate({ world: FINE, bodies: [track(PIPE), inPipe(Math.PI / 2 - 0.001)] });
    while (sim.body('ball').position[0] < 0) sim.step();
    const { normal, weight } = await sim.forces('ball');
    expect(Math.abs(Math.hypot(...normal) / weight[1] / 3 - 1)).toBeLessThan(0.005);
  });
});

describe.each(['matter', 'box2d'])('a track on %s', (engine) => {
  const open = (bodies, more = {}) =>
    simulate({ world: { engine, gravity: [0, G] }, bodies, ...more });

  test.each([
    [
      'a straight one',
      [
        [-200, 0],
        [200, 0],
      ],
    ],
    [
      'a curved one',
      [
        [-200, 30],
        [0, 0],
        [200, 30],
      ],
    ],
    [
      'one drawn backwards, with a point repeated',
      [
        [200, 30],
        [0, 0],
        [0, 0],
        [-200, 30],
      ],
    ],
    [
      'one that doubles back',
      [
        [-200, 0],
        [200, 0],
        [-100, 0],
      ],
    ],
  ])('is solid from both sides: %s', async (_name, points) => {
    const shots = [circle(10), box(20)].flatMap((shape, at) =>
      [-1, 1].map((side) => ({
        id: `${at} ${side}`,
        shape,
        position: [at * 40 - 20, 60 * side],
        velocity: [0, -900 * side],
      })),
    );
    const sim = await open([track(points), ...shots], { world: { engine, gravity: [0, 0] } });
    sim.step(20);
    for (const { id, position } of shots) {
      expect(sim.body(id).position[1] * Math.sign(position[1]), id).toBeGreaterThan(7);
    }
  });

  test.each([
    ['ball', circle(10)],
    ['box', box(20)],
  ])('logs one start and one end for a %s that rides it and flies off', async (_name, shape) => {
    const ramp = track(arcPoints(200, Math.PI, 1.4, 4));
    const rider = { ...inPipe(1), position: [-159.5, 102.4], angle: 1, shape };
    const sim = await open([ramp, rider]);
    expect(sim.step(90).body('ball').position[1]).toBeGreaterThan(250);
    expect(phases(sim)).toEqual(['start', 'end']);
  });

  test('is cut into static tracks that carry a ball across the cut, and rewinds exactly', async () => {
    const sim = await open([track(PIPE), inPipe(1)], { knife: { static: true } });
    const before = sim.step(10).hash();
    expect(await sim.step(5).slice([0, 100], [0, 300])).toEqual(['track.1', 'track.2']);
    const after = sim.step(60).hash();
    expect(sim.body('ball').position[0]).toBeGreaterThan(100);
    expect(Math.hypot(...sim.body('ball').position)).toBeLessThan(191);
    expect(sim.seek(10).hash()).toBe(before);
    expect(sim.seek(75).hash()).toBe(after);
    expect(sim.seek(62).seek(75).hash()).toBe(after);
  });

  test('can be a conveyor', async () => {
    const belt = track(arcPoints(2000, 1.3, 1.8, 2), { surfaceSpeed: 100, friction: 1 });
    const sim = await open([belt, ball([0, 1989], { shape: box(20), friction: 1 })]);
    expect(Math.abs(sim.step(30).body('ball').velocity[0] - 100)).toBeLessThan(2);
  });

  test('goes on from a moment, and lets go of a rider when it is removed', async () => {
    const sim = (await open([track(PIPE), inPipe(1)])).step(20);
    const moment = await simulate(worldMoment(sim.session.world));
    const [x] = sim.step(20).body('ball').position;
    expect(Math.abs(moment.step(20).body('ball').position[0] - x)).toBeLessThan(1);
    await sim.removeBody('track');
    expect(sim.step(40).body('ball').position[1]).toBeGreaterThan(300);
  });

  test('that is smaller than an engine can see does no harm', async () => {
    const speck = track([
      [0, 0],
      [1e-5, 0],
      [0, 1e-5],
      [0, 0],
    ]);
    const sim = await open([speck, ball([3, -20])]);
    expect(sim.step(60).body('ball').position[1]).toBeGreaterThan(20);
  });
});

describe('is refused, with the cause:', () => {
  const { shape } = track(PIPE);
  test.each([
    [
      'a loose track',
      { bodies: [track(PIPE, { static: false })] },
      /static.*a track is always static/,
    ],
    [
      'a track of one point',
      {
        bodies: [
          track([
            [1, 1],
            [1, 1],
          ]),
        ],
      },
      'at least 2 different points',
    ],
    [
      '1,001 points',
      { bodies: [track(arcPoints(200, 0, 3, 1000))] },
      /points in a track.*1,000|1,000.*points in a track/,
    ],
    [
      'an emitter of tracks',
      { bodies: [], emitters: [{ id: 'e', body: { shape } }] },
      'an emitter cannot make tracks',
    ],
    [
      'a track on a body',
      { bodies: [ball([0, 0], { sensors: [{ id: 's', shape }] })] },
      'an attached sensor cannot be a track',
    ],
    [
      'a hoop with no rim',
      { bodies: [{ id: 'h', shape: { ...HOOP, innerRadius: 40 } }] },
      'the innerRadius (40) must be less than the radius (40)',
    ],
  ])('%s', async (_name, scene, message) => {
    await expect(simulate(scene)).rejects.toThrow(message);
  });

  test('setting a track free, or making a loose body one', async () => {
    const sim = await simulate({ bodies: [track(PIPE), inPipe(1)] });
    const before = sim.hash();
    await expect(sim.updateBody('track', { static: false })).rejects.toThrow('always static');
    await expect(sim.updateBody('ball', { shape })).rejects.toThrow('always static');
    expect(sim.hash()).toBe(before);
  });
});
