import { describe, expect, test } from 'vitest';
import { ENGINE_NAMES } from '../engines/testing/rig';
import { vecDistance } from '../geometry/vec';
import { parseScene } from '../scene/schema/parse';
import { Session } from './session';
import { Simulation } from './testing/simulation';
import { worldMoment } from './world/moment';

// After any change, a live body must act as one that was made that way. Each case changes a body in
// a running world, saves that moment as a scene, and runs the two side by side.

const FLOOR = {
  id: 'floor',
  shape: { type: 'box', width: 2000, height: 100 },
  position: [0, 50],
  static: true,
};
const CRATE = { type: 'box', width: 40, height: 40 };
const ARCH = {
  type: 'polygon',
  outline: [
    [-30, -20],
    [30, -20],
    [30, 20],
    [15, 20],
    [15, 0],
    [-15, 0],
    [-15, 20],
    [-30, 20],
  ],
};
const FILTERS = [{ name: 'own' }, { name: 'ghost', mask: 0 }];

const KINDS = {
  circle: { shape: { type: 'circle', radius: 20 } },
  convex: { shape: CRATE },
  compound: { shape: ARCH },
  static: { shape: ARCH, static: true },
  sensor: { shape: CRATE, sensor: true },
};

/** Each gives a patch for a body that is as described. */
const PATCHES = {
  shape: () => ({ shape: { type: 'box', width: 90, height: 30 } }),
  position: ({ position: [x, y] }) => ({ position: [x + 3, y - 15] }),
  angle: () => ({ angle: Math.PI }),
  velocity: () => ({ velocity: [0, -200] }),
  angularVelocity: () => ({ angularVelocity: 1 }),
  static: (body) => ({ static: !body.static }),
  sensor: (body) => ({ sensor: !body.sensor }),
  density: () => ({ density: 0.0002 }),
  friction: () => ({ friction: 0 }),
  restitution: () => ({ restitution: 0.9 }),
  airDrag: () => ({ airDrag: 4 }),
  filter: () => ({ filter: 'ghost' }),
  sensors: () => ({ sensors: [{ id: 'feeler', shape: { type: 'circle', radius: 45 } }] }),
};

const CHANGES = {
  ...Object.fromEntries(
    Object.entries(PATCHES).map(([name, patch]) => [
      name,
      (sim, body) => sim.updateBody('it', patch(body)),
    ]),
  ),
  "its filter's mask": (sim) => sim.setFilter('own', { mask: 2 }),
  "its filter's category": (sim) => sim.setFilter('own', { category: 0 }),
  "its filter's group": async (sim) => {
    await sim.setFilter('own', { group: -1 });
    await sim.setFilter('default', { group: -1 });
  },
};

describe.each(ENGINE_NAMES)('on %s', (engine) => {
  const [liveEngines, freshEngines] = [new Map(), new Map()];
  const open = async (start, engines) =>
    new Simulation(await Session.open({ start, run: [], end: 0 }, engines));
  const openLive = (bodies) =>
    open(parseScene({ version: 1, world: { engine }, filters: FILTERS, bodies }), liveEngines);

  /** A crate rides on the body or falls on it, and a ball strikes it, so that every property tells. */
  function stage(kind, touching) {
    const lift = touching ? 0 : 60;
    return openLive([
      FLOOR,
      {
        id: 'rider',
        shape: { type: 'box', width: 30, height: 10 },
        position: touching ? [0, -45] : [4, -135],
      },
      {
        id: 'shot',
        shape: { type: 'circle', radius: 8 },
        position: [-200, -30],
        velocity: [400, 0],
        friction: 0,
      },
      // Last, where a changed body goes in the engine's order, which has a say in the result.
      { id: 'it', ...KINDS[kind], filter: 'own', position: [0, -20 - lift] },
    ]);
  }

  describe.each(Object.keys(KINDS))('a %s body', (kind) => {
    describe.each([
      ['touching', true],
      ['apart', false],
    ])('%s', (_, touching) => {
      test.each(Object.keys(CHANGES))('acts as if made with its new %s', async (change) => {
        const live = (await stage(kind, touching)).step(8);
        expect(live.contacts().some((pair) => pair.includes('it'))).toBe(touching);
        await CHANGES[change](live, { ...KINDS[kind], ...live.body('it') });
        const fresh = await open(worldMoment(live.session.world), freshEngines);
        for (const simulation of [live, fresh]) simulation.step(22);
        for (const { id, centre, mass } of fresh.bodies()) {
          // The live world's solver starts from its last impulses, and the new one's from none.
          expect(vecDistance(live.body(id).centre, centre), id).toBeLessThan(touching ? 0.5 : 1e-3);
          expect(live.body(id).mass).toBe(mass);
        }
      });
    });
  });

  const height = (simulation) => -simulation.body('it').centre[1];

  test('a compound made a sensor while at rest falls through', async () => {
    const live = (await openLive([FLOOR, { id: 'it', shape: ARCH, position: [0, -20] }])).step(30);
    await live.updateBody('it', { sensor: true });
    expect(height(live.step(60))).toBeLessThan(-400);
  });

  test('a body made static and then freed falls', async () => {
    const live = (await openLive([{ id: 'it', shape: CRATE, static: true }])).step(5);
    await live.updateBody('it', { static: false });
    expect(height(live.step(60))).toBeCloseTo(-500, -1);
  });

  test.each(['from the start', 'later'])(
    'a floor made static %s keeps its material',
    async (when) => {
      const floor = { ...FLOOR, restitution: 0.8, friction: 0, static: when === 'from the start' };
      const ball = {
        ...KINDS.circle,
        id: 'it',
        position: [0, -220],
        velocity: [100, 0],
        friction: 1,
      };
      const live = await openLive([floor, ball]);
      await live.updateBody('floor', { static: true });
      expect(height(live.step(65))).toBeGreaterThan(120);
      expect(live.body('it').velocity[0]).toBeCloseTo(100, 1);
    },
  );

  test.each(['own', 'default'])(
    'an edit to the %s filter acts on a pair that touches',
    async (name) => {
      const live = await openLive([
        FLOOR,
        { id: 'it', shape: ARCH, position: [0, -20], filter: 'own' },
      ]);
      expect(live.step(30).contacts()).toEqual(['floor|it']);
      await live.setFilter(name, { mask: 0 });
      expect(live.contacts()).toEqual([]);
      expect(height(live.step(60))).toBeLessThan(-400);
    },
  );
});
