import { describe, expect, test } from 'vitest';
import { box, circle, compound } from '../testing/shapes';
import { pileInFields } from '../testing/pile';
import { simulate } from '../testing/simulation';
import { BLOCK, NO_GRAVITY, POND, relativeError, simulateInTurn, WORLDS } from './testing';

const WATER = { id: 'water', type: 'fluid', body: 'pond', density: 4e-4, drag: 30 };
const RAFT = { ...BLOCK, shape: box(200, 50) };

describe.each(WORLDS)('on $engine', (engine) => {
  const immersed = (block: object, fluid = {}, world = {}) =>
    simulateInTurn({
      world: { ...engine, gravity: [0, 1000], ...world },
      knife: { static: true },
      filters: [{ name: 'lead', category: 2 }],
      bodies: [POND, { ...BLOCK, ...block }],
      forces: [{ ...WATER, ...fluid }],
    });

  test('a raft rights itself, and floats as deep as its density says', async () => {
    const sim = (await immersed({ ...RAFT, angle: 0.4 }, { drag: 60 })).step(300);
    const { centre, angle } = sim.body('block');
    expect(relativeError(centre[1] + 25, 50 / 4)).toBeLessThan(0.005);
    expect(angle).toBeCloseTo(0, 3);
    expect((await sim.forces('block')).buoyancy![1]).toBeCloseTo(-10, 2);
  });

  test.each([
    ['a box', POND],
    ['a circle', { ...POND, shape: circle(10_000) }],
    [
      'overlapping parts',
      {
        ...POND,
        shape: compound(
          { shape: box(100), offset: [-50_000, 0] },
          { shape: POND.shape },
          { shape: POND.shape, offset: [70, 0] },
        ),
      },
    ],
  ])('each part of a compound displaces its own area of a pond that is %s', async (_, pond) => {
    const parts = [
      { shape: box(100) },
      { shape: box(100) },
      { shape: circle(50), offset: [0, 300] },
    ];
    const sim = await simulateInTurn({
      world: { ...engine, gravity: [0, 1000] },
      bodies: [pond, { ...BLOCK, shape: compound(...parts), density: 1 }],
      forces: [{ ...WATER, drag: 0 }],
    });
    const { buoyancy } = await sim.step().forces('block');
    expect(relativeError(-buoyancy![1], 4e-3 * (10_000 + 2500 * Math.PI))).toBeLessThan(0.005);
  });

  test('a hoop displaces only its ring', async () => {
    const shape = { ...circle(50), innerRadius: 40 };
    const sim = (await immersed({ shape, density: 2e-4 }, { drag: 10 })).step(240);
    expect(sim.body('block').centre[1]).toBeCloseTo(0, 1);
  });

  test.each([
    [{ drag: 5 }, 150],
    [{ drag: 0, quadraticDrag: 1.2 }, 250],
    [{ drag: 1, quadraticDrag: 1 }, 50 * (Math.sqrt(31) - 1)],
  ])('with %j, the terminal velocity is %f px/s', async (drags, speed) => {
    const sim = (await immersed({ position: [0, 100] }, { density: 2.5e-5, ...drags })).step(120);
    expect(relativeError(sim.body('block').velocity[1], speed)).toBeLessThan(0.005);
    const { drag, buoyancy } = await sim.forces('block');
    expect([drag![1], buoyancy![1]]).toEqual([expect.closeTo(-7.5, 2), expect.closeTo(-2.5, 2)]);
  });

  test('a flow drags by the submerged share, and drag stills a spin', async () => {
    const fluid = { drag: 2, flow: [100, 0] };
    const half = await immersed({ fixedRotation: true }, fluid, NO_GRAVITY);
    const [speed] = half.step(60).body('block').velocity;
    expect(relativeError(speed, 100 * (1 - Math.exp(-1)))).toBeLessThan(0.005);
    const sunk = await immersed({ position: [0, 500], angularVelocity: 5 }, fluid, NO_GRAVITY);
    const left = 5 * Math.exp(engine.engine === 'matter' ? -2 / 4 : -2);
    expect(relativeError(sunk.step(60).body('block').angularVelocity, left)).toBeLessThan(0.005);
  });

  test('a body outside the mask sinks freely, and floats once its bit is set', async () => {
    const sim = await immersed({ ...RAFT, filter: 'lead' }, { mask: 1 });
    expect(sim.step(12).body('block').velocity[1]).toBeCloseTo(200, 1);
    await sim.edit({ type: 'updateForce', id: 'water', patch: { mask: 3 } });
    expect(sim.step(180).body('block').centre[1]).toBeCloseTo(-12.5, 1);
  });

  test('the pieces of a raft float in the pieces of a pond', async () => {
    const sim = await immersed(RAFT);
    expect(await sim.slice([20, -100], [20, 30_000])).toHaveLength(4);
    expect(sim.view().forces.map(({ body }) => body)).toEqual(['pond.1', 'pond.2']);
    sim.step(240);
    for (const id of ['block.1', 'block.2']) expect(sim.body(id).centre[1]).toBeCloseTo(-12.5, 1);
  });

  test('its contacts are logged alike, whether or not every near pair is looked at', async () => {
    const scene = pileInFields(30, engine.engine);
    const [quick, thorough] = [await simulate(scene), await simulate(scene)];
    thorough.watchPasses();
    for (const sim of [quick, thorough]) {
      await sim.step(15).slice([0, -10], [300, -30]);
      await sim.step(15).updateBody('b0', { static: true });
      await sim.updateBody('pond', { angle: 0.3 });
      sim.step(15);
    }
    const wet = quick.events().filter(({ b }) => b.id === 'pond');
    expect(new Set(wet.map(({ phase }) => phase))).toEqual(new Set(['start', 'end']));
    expect(quick.events()).toEqual(thorough.events());
  });

  test('a moving region lifts what floats in it', async () => {
    const sim = await immersed(RAFT);
    await sim.updateBody('pond', { motion: { travel: [0, -100], period: 8 } });
    expect(sim.step(240).body('block').centre[1]).toBeCloseTo(-112.5, 0);
  });
});

test('among many regions, each body floats in its own', async () => {
  const places = Array.from({ length: 9 }, (_, n) => [300 * (n % 3), 300 * Math.floor(n / 3)]);
  const sim = await simulateInTurn({
    world: { gravity: [0, 1000] },
    bodies: places.flatMap((position, n) => [
      { ...POND, id: `pond ${n}`, shape: box(200), position },
      { ...BLOCK, id: `block ${n}`, position },
    ]),
    forces: places.map((_, n) => ({ ...WATER, id: `${n}`, body: `pond ${n}`, density: n * 1e-4 })),
  });
  sim.step();
  for (const n of places.keys()) {
    expect((await sim.forces(`block ${n}`)).buoyancy![1]).toBeCloseTo(-10 * n, 6);
  }
});
