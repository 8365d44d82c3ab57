import { inspect as dump } from 'node:util';
import fc from 'fast-check';
import Matter from 'matter-js';
import { describe, expect, test } from 'vitest';
import { withPortableMath } from '../../engines/matter/portable-math';
import { LIMITS } from '../../scene/model/limits';
import { parseScene } from '../../scene/schema/parse';
import { simulate } from '../../sim/testing/simulation';
import { MATTERS, PHASER, run } from '../matter/testing/slicing';
import { capture } from './capture';
import { inspect } from './inspect';
import { gameOf, WORLDS } from './testing/worlds';

const { Bodies, Body, Composite, Constraint, Engine, Events } = Matter;
const crate = (options = {}, x = 0) => Bodies.rectangle(x, 0, 20, 20, options);

/**
 * px. The furthest that a body is from its twin, a second after the capture. The game is lent our
 * sines, since a pile magnifies their last bits.
 */
async function gapAfter(Its, engine, updates = 1): Promise<number> {
  const simulation = await simulate(capture(Its, engine).scene);
  for (let n = 0; n < 60 * updates; n++)
    withPortableMath(() => Its.Engine.update(engine, 1000 / 60 / updates));
  simulation.step(60);
  const gaps = Its.Composite.allBodies(engine.world).map(({ id, position }) => {
    const [x, y] = simulation.body(`${id}`).position;
    return Math.hypot(x - position.x, y - position.y);
  });
  return Math.max(...gaps);
}

function captured(things, options?, Its = Matter) {
  const { scene, warnings } = capture(Its, gameOf(Its, things), options);
  return { ...parseScene(scene), warnings };
}

describe('a captured scene goes on as the game does', () => {
  test.each(Object.keys(WORLDS))('%s, from the start and from mid-run', async (name) => {
    for (const updates of [0, 45]) {
      const engine = gameOf(Matter, WORLDS[name]!(Matter));
      run(Matter, engine, updates);
      expect(capture(Matter, engine).warnings).toEqual([]);
      expect(await gapAfter(Matter, engine)).toBeLessThan(1e-4);
    }
  });

  test.each(MATTERS)('a swinging chain on %s', async (_name, Its) => {
    const engine = gameOf(Its, WORLDS['a soft chain from a body made static by hand']!(Its));
    run(Its, engine, 20);
    expect(await gapAfter(Its, engine)).toBeLessThan(1e-4);
  });

  test('with its own gravity, iterations and rate of updates', async () => {
    const engine = gameOf(Matter, WORLDS['a pile of polygons']!(Matter));
    Object.assign(engine, { positionIterations: 2, velocityIterations: 9 });
    Object.assign(engine.gravity, { x: 0.1, scale: 0.002 });
    for (let n = 0; n < 30; n++) Engine.update(engine, 1000 / 120);
    expect(await gapAfter(Matter, engine, 2)).toBeLessThan(1e-4);
  });

  test("with Phaser's gravity for each body, and the resolver that Phaser 3 sets", async ({
    onTestFinished,
  }) => {
    const resolver = Object.fromEntries(Object.entries(PHASER.Resolver));
    onTestFinished(() => void Object.assign(PHASER.Resolver, resolver));
    Object.assign(PHASER.Resolver, { _restingThresh: 4, _restingThreshTangent: 6 });
    const options = [
      { ignoreGravity: true },
      { gravityScale: { x: 1, y: 0.5 } },
      { restitution: 0.6 },
    ];
    const balls = options.map((one, n) => PHASER.Bodies.circle(n * 50, 250, 10, one));
    expect(await gapAfter(PHASER, gameOf(PHASER, balls))).toBeLessThan(1e-4);
  });

  test('without its warm start, a pile would not', async () => {
    const engine = gameOf(Matter, WORLDS['a pile of polygons']!(Matter));
    run(Matter, engine, 45);
    const { scene } = capture(Matter, engine);
    const [warm, cold] = [
      await simulate(scene),
      await simulate({ ...scene, warmStart: undefined }),
    ];
    const start = warm.step(20).hash();
    expect(cold.step(20).hash()).not.toBe(start);
    expect(warm.seek(0).step(20).hash()).toBe(start);
  });
});

test.each(MATTERS)('it changes nothing in a game on %s', (_name, Its) => {
  const engine = gameOf(
    Its,
    Object.values(WORLDS)
      .slice(-4)
      .flatMap((make) => make(Its)),
  );
  run(Its, engine, 5);
  const counters = () => [Its.Common, Its.Body].flatMap(Object.values).filter(Number.isFinite);
  const state = () => dump([engine, counters()], { depth: 7 });
  const before = state();
  capture(Its, engine, { categories: { wall: 2 } });
  expect(state()).toBe(before);
});

test("shapes come out as the game made them, with Matter's mass", async () => {
  const things = [Bodies.rectangle(3.3, 7.7, 40.5, 20, { angle: 1 }), Bodies.circle(90, 0, 12)];
  const { scene } = capture(Matter, gameOf(Matter, things));
  expect(scene.bodies.slice(0, 2)).toMatchObject([
    {
      id: `${things[0]!.id}`,
      shape: { type: 'box', width: 40.5, height: 20 },
      angle: 1,
      airDrag: 0.6,
      density: 0.001,
    },
    { shape: { type: 'circle', radius: 12 }, position: [90, 0] },
  ]);
  const simulation = await simulate(scene);
  for (const { id, mass } of things) expect(simulation.body(`${id}`).mass).toBeCloseTo(mass, 12);
});

test("a compound's sensor part is an attached sensor, with its body's filter", () => {
  const feet = Bodies.rectangle(0, 12, 10, 4, { isSensor: true });
  const hero = Body.create({ parts: [crate(), feet], label: 'hero' });
  expect(captured([hero]).bodies[0]).toMatchObject({
    sensor: false,
    sensors: [{ id: `${feet.id}`, filter: 'hero' }],
  });
});

describe('names', () => {
  test('come from the option, then the label, the game object, its texture or tile, and the sprite', () => {
    const extras = [
      { label: 'label', chosen: 'option' },
      { label: 'label', gameObject: { name: 'object' } },
      { gameObject: { name: 'object', texture: { key: 'texture' } } },
      { gameObject: { name: '', texture: { key: 'texture' } } },
      { gameObject: { tile: { properties: {}, layer: { name: 'Ground' } } } },
      { render: { sprite: { texture: './img/box.png?v=2' } } },
      { gameObject: { texture: { key: '__DEFAULT' } } },
    ];
    const { bodies } = captured(
      extras.map((extra) => Object.assign(crate(), extra)),
      { name: (body) => body.chosen },
    );
    expect(bodies.map(({ filter }) => filter).join()).toBe(
      'option,label,object,texture,Ground,box,default,default',
    );
  });

  test('bodies share a filter when their name and bits agree', () => {
    const shot = (label, mask) => crate({ label, collisionFilter: { category: 2, mask } });
    const things = [
      shot('ours', 1),
      shot('ours', 1),
      shot('theirs', 1),
      shot('ours', -1),
      shot('Body', 4),
    ];
    const { bodies, filters, categories } = captured(things, {
      categories: { wall: 1, shot: 2, top: 1 << 31 },
    });
    expect(bodies.map(({ filter }) => filter)).toEqual([
      'ours',
      'ours',
      'theirs',
      'ours 2',
      'shot',
      'wall',
    ]);
    expect(filters[3]).toMatchObject({ category: 2, mask: 0xffffffff });
    expect(categories.map(({ bit }) => bit)).toEqual([0, 1, 31]);
  });

  test('that are too many give way, and the bits stay true', () => {
    const things = Array.from({ length: LIMITS.filters + 9 }, (_, n) =>
      crate({ label: `coin ${n}`, collisionFilter: { mask: n % 2 } }),
    );
    const { bodies, filters, warnings } = captured(things);
    const masks = bodies.map(({ filter }) => filters.find(({ name }) => name === filter)!.mask);
    expect(masks.slice(0, -1)).toEqual(things.map((_, n) => n % 2));
    expect(warnings).toEqual([expect.stringContaining('too many names')]);
  });
});

describe('what is not carried over is a warning', () => {
  const set = (fields) => (_engine, body) => Object.assign(body, fields);
  const add = (make) => (engine, body) => Composite.add(engine.world, make(body));
  const dent = [
    [0, 0],
    [40, 0],
    [20, 10],
    [40, 40],
    [0, 40],
  ].map(([x, y]) => ({ x: x!, y: y! }));

  // prettier-ignore
  test.each([
    ['listeners: beforeUpdate.', (engine) => Events.on(engine, 'beforeUpdate', () => {})],
    ['Sleeping', (engine) => (engine.enableSleeping = true)],
    ['timeScale of 0.5', (engine) => (engine.timing.timeScale = 0.5)],
    ['took 10.00 ms', (engine) => Engine.update(engine, 10)],
    ["body's own timeScale is left out: hero (", set({ timeScale: 2 })],
    ['Wrapping', set({ plugin: { wrap: {} } })],
    ['Attractors', set({ attractors: [() => {}] })],
    ['woken', set({ isSleeping: true })],
    ['NaN', set({ position: { x: NaN, y: 0 } })],
    ['100,000 px', (_engine, body) => Body.setPosition(body, { x: 0, y: 1e6 })],
    ['nearest friction', set({ friction: -1 })],
    ['group', set({ collisionFilter: { category: '2', mask: '1' } })],
    ["static body's velocity", (_engine, body) => (Body.setStatic(body, true), Body.setVelocity(body, { x: 1, y: 0 }))],
    ['concave', add(() => Body.create({ vertices: dent }))],
    ['twice', add((body) => body)],
    ['body that is gone', add((bodyA) => Constraint.create({ bodyA, bodyB: crate() }))],
    ['mouse', add((bodyB) => Constraint.create({ label: 'Mouse Constraint', pointA: { x: 0, y: 0 }, bodyB }))],
  ])('%s', (words, change) => {
    const hero = crate({ label: 'hero' });
    const engine = gameOf(Matter, [hero]);
    change(engine, hero);
    const { scene, warnings } = capture(Matter, engine);
    expect(warnings).toEqual([expect.stringContaining(words)]);
    parseScene(scene);
  });

  test('a capture from a collision takes no weight for a kick', () => {
    const ball = Bodies.circle(0, 285, 10);
    const engine = gameOf(Matter, [ball]);
    let found;
    Events.on(
      engine,
      'collisionStart',
      () => (found ??= { ...capture(Matter, engine), speed: Body.getVelocity(ball).y }),
    );
    run(Matter, engine, 20);
    expect(found.scene.bodies[0].velocity[1]).toBeCloseTo(found.speed * 60, 9);
    expect(found.warnings).toContainEqual(expect.stringContaining('during an update'));
  });

  test('the recorder is no code of the game', () => {
    const engine = gameOf(Matter, []);
    inspect(Matter, engine);
    expect(capture(Matter, engine).warnings).toEqual([]);
  });
});

test('the scene opens, whatever a game has put in its bodies and constraints', () => {
  const odd = fc.constantFrom(NaN, Infinity, -Infinity, -1, 0, 1e-300, 1e300, '3', undefined, null);
  const fields =
    `angle anglePrev mass inverseMass inverseInertia friction frictionAir frictionStatic
    restitution slop circleRadius deltaTime torque label length stiffness damping angleA`.split(
      /\s+/,
    );
  const changes = fc.array(fc.tuple(fc.nat(2), fc.constantFrom(...fields), odd), { maxLength: 4 });
  const corners = fc.array(fc.record({ x: fc.nat(3), y: fc.nat(3) }), {
    minLength: 1,
    maxLength: 7,
  });
  const opens = fc.property(changes, corners, (list, vertices) => {
    const [bodyA, bodyB] = [Bodies.circle(0, 0, 9), Object.assign(crate(), { vertices })];
    const things = [bodyA, bodyB, Constraint.create({ bodyA, bodyB })];
    for (const [at, field, value] of list) things[at]![field] = value;
    expect(captured(things).bodies.length).toBeGreaterThan(0);
  });
  fc.assert(opens, { seed: 19, numRuns: 200 });
});

test('bad arguments are refused by name', () => {
  const engine = Engine.create();
  expect(() => capture(Matter, {} as never)).toThrow('engine must be a Matter engine');
  expect(() => capture(Matter, engine, { names: 1 } as never)).toThrow('options.names is unknown');
});

test("a compound's boxes count towards the limit on points, as they do in a scene", () => {
  const round = Array.from({ length: LIMITS.shapePoints - 8 }, (_, n) => {
    const angle = (2 * Math.PI * n) / (LIMITS.shapePoints - 8);
    return { x: 1000 * Math.cos(angle), y: 1000 * Math.sin(angle) };
  });
  const withBoxes = (length: number) => {
    const boxes = Array.from({ length }, (_, n) => crate({}, 1100 + 30 * n));
    return Body.create({ parts: [Body.create({ vertices: round }), ...boxes] });
  };
  expect(captured([withBoxes(2)]).warnings).toEqual([]);
  expect(captured([withBoxes(3)]).warnings).toEqual([expect.stringContaining('past the limits')]);
});
