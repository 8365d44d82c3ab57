import { describe, expect, test } from 'vitest';
import thinSensor from '../fixtures/thin-sensor.json';
import { box, circle } from '../testing/shapes';
import { simulate } from '../testing/simulation';

const GATE = { id: 'gate', shape: box(2, 400), static: true, sensor: true };

const open = (bodies: object[], substeps = 4, more = {}) =>
  simulate({ world: { engine: 'box2d', gravity: [0, 0], substeps }, bodies, ...more });
const shot = (fields: object) => ({
  id: 'shot',
  shape: circle(2),
  position: [-333, 0],
  velocity: [12_000, 0],
  ...fields,
});
const phases = (simulation, id = 'gate') =>
  simulation
    .events()
    .filter(({ a, b }) => a.id === id || b.id === id)
    .map(({ phase }) => phase);
const crossed = (times: number) => Array.from({ length: times }, () => ['start', 'end']).flat();

describe('on Box2D', () => {
  test('each of ten fast shots is logged, where and as fast as it met a thin sensor', async () => {
    const simulation = (await simulate(thinSensor)).step(30);
    for (let number = 0; number < 10; number++) {
      expect(phases(simulation, `shot${number}`)).toEqual(crossed(1));
    }
    for (const { impact } of simulation.events().filter(({ phase }) => phase === 'start')) {
      expect(Math.abs(impact.point[0] - 150)).toBeLessThanOrEqual(2);
      expect(impact.speed).toBeCloseTo(5000, 0);
    }
  });

  const wedge = {
    type: 'polygon',
    outline: [
      [50, 0],
      [54, 2],
      [50, 4],
    ],
  };
  test.each([
    ['a box', { shape: box(3) }, 4],
    ['a spinning wedge far from its origin', { shape: wedge, angularVelocity: 40 }, 4],
    ['a speck at the top speed', { shape: circle(0.1), velocity: [40_000, 0] }, 1],
    ['a slanting shot', { position: [-333, -300], velocity: [9000, 7000] }, 2],
    ['a bouncy ball', { restitution: 1 }, 4],
    ['a slow ball', { position: [-20, 0], velocity: [200, 0] }, 16],
  ])('%s crosses once', async (_, fields, substeps) => {
    expect(phases((await open([GATE, shot(fields)], substeps)).step(20))).toEqual(crossed(1));
  });

  test('a hair crosses a hair', async () => {
    const shape = box(0.1, 100);
    for (const x of [-100, -100.15, -100.3]) {
      const simulation = await open([{ ...GATE, shape }, shot({ shape, position: [x, 0] })]);
      expect(phases(simulation.step(5))).toEqual(crossed(1));
    }
  });

  test('a shot that passes 1 px from the end of a sensor is not logged', async () => {
    expect((await open([GATE, shot({ position: [-333, 203] })])).step(20).events()).toEqual([]);
  });

  test('a fast sensor finds a still body, and another fast sensor', async () => {
    const moving = { ...GATE, static: false, position: [333, 0], velocity: [-12_000, 0] };
    const still = shot({ static: true });
    for (const other of [still, shot({ sensor: true, position: [-301, 0] })]) {
      expect(phases((await open([moving, other])).step(20))).toEqual(crossed(1));
    }
  });

  test('two that fly together, one just behind the other, never meet', async () => {
    const ahead = { ...GATE, static: false, position: [-328, 0], velocity: [12_000, 0] };
    expect((await open([ahead, shot({})])).step(20).events()).toEqual([]);
  });

  test('a sensor on a spinning arm meets a peg once in each turn', async () => {
    const sensors = [{ id: 'gate', shape: box(40, 1), offset: [300, 0] }];
    const simulation = await open([
      { id: 'hub', shape: circle(10), angularVelocity: 10 * Math.PI, sensors },
      { id: 'peg', shape: circle(1), position: [-100, 283], static: true },
    ]);
    expect(phases(simulation.step(60))).toEqual(crossed(5));
  });

  test('both prongs of a fork are crossed within one substep', async () => {
    const outline = [-20, -50, -18, -50, -18, 48, 18, 48, 18, -50, 20, -50, 20, 50, -20, 50];
    const points = outline.flatMap((x, at) => (at % 2 === 0 ? [[x, outline[at + 1]]] : []));
    const fork = { ...GATE, shape: { type: 'polygon', outline: points } };
    const simulation = await open([fork, shot({ position: [-100, 0] })], 1);
    expect(phases(simulation.step())).toEqual(crossed(2));
  });

  test('a ball crosses twice on its way to a wall and back, and not what lies behind it', async () => {
    const simulation = await open(
      [
        GATE,
        { id: 'wall', shape: box(4, 400), position: [20, 0], static: true },
        { ...GATE, id: 'behind', position: [30, 0] },
        shot({ position: [-60, 0], restitution: 1 }),
      ],
      1,
    );
    expect(phases(simulation.step(5))).toEqual(crossed(2));
    expect(phases(simulation, 'behind')).toEqual([]);
  });

  test('a body that an edit moves across has not crossed', async () => {
    const simulation = (await open([GATE, shot({ velocity: [0, 0] })])).step();
    await simulation.updateBody('shot', { position: [333, 0] });
    expect(simulation.step(2).events()).toEqual([]);
  });

  test('a crossing that filters keep apart is passed through, and no contact', async () => {
    const filters = [{ name: 'ghost', mask: 0 }];
    const simulation = await open([GATE, shot({ filter: 'ghost' })], 4, { filters });
    simulation.session.watchPasses(true);
    expect(simulation.step(20).events()).toEqual([]);
    expect(simulation.session.passLog.take(20).added).toMatchObject([{ a: { id: 'gate' } }]);
  });

  test('looking for crossings moves nothing', async () => {
    const bodies = [
      shot({ restitution: 0.5, angularVelocity: 9 }),
      { id: 'wall', shape: box(4, 400), position: [20, 0], static: true },
    ];
    const [plain, watched] = [await open(bodies), await open(bodies)];
    watched.session.watchPasses(true);
    expect(watched.step(30).hash()).toBe(plain.step(30).hash());
  });
});

test('Matter.js misses some fast shots, as a game would', async () => {
  const simulation = await simulate({ ...thinSensor, world: { gravity: [0, 0] } });
  expect(phases(simulation.step(30))).toHaveLength(2 * 5);
});
