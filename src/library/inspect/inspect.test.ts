import Matter from 'matter-js';
import OldMatter from 'matter-js-0.19';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { readTape } from '../../formats/tape/read';
import { writeTape } from '../../formats/tape/write';
import { buildTape, tapeBody } from '../../scene/tape/testing/build';
import { inspect } from './inspect';
import { Spool } from './record/spool';
import { logOf, newGame, recordedGame, worldAfter } from './testing/game';

const { Bodies, Body, Composite, Constraint, Engine, Events } = Matter;
const WEIGHTLESS = { gravity: { x: 0, y: 0 } };

const labelled = (tape, label) =>
  [...worldAfter(tape.steps).bodies.values()].find(({ body }) => body.label === label);

/** Boxes that rain, and are scaled, refiltered, tied and removed in the game's own handlers. */
function playBusily(Its, { engine, add, run }, afterEach) {
  const boxes = [];
  Its.Events.on(engine, 'collisionStart', ({ pairs: [{ bodyB }] }) => {
    if (boxes.indexOf(bodyB) % 5 === 1) Its.Composite.remove(engine.world, bodyB);
  });
  Its.Events.on(engine, 'afterUpdate', () => Its.Body.translate(boxes.at(-1), { x: 0.5, y: 0 }));
  for (let step = 0; step < 240; step++) {
    if (step % 8 === 0 && step < 150) boxes.push(add('box', ((step * 7) % 90) - 45, 0));
    if (step === 60) Its.Body.scale(boxes[0], 1.5, 0.8);
    if (step === 70) boxes[2].collisionFilter.mask = 0;
    if (step === 80) {
      Its.Composite.add(engine.world, Its.Constraint.create({ bodyA: boxes[3], bodyB: boxes[4] }));
    }
    if (step === 100) Its.Engine.clear(engine);
    if (step === 100) Its.Composite.setModified(engine.world, true);
    run(1, step % 3 ? 1000 / 60 : 1000 / 120);
    afterEach();
  }
}

describe.each([
  ['0.20', Matter, false],
  ['0.20, with sleep', Matter, true],
  ['0.19', OldMatter, false],
])('a busy game on Matter %s', (_name, Its, enableSleeping) => {
  const poses = ({ engine }) =>
    Its.Composite.allBodies(engine.world).map(({ position: { x, y }, angle }) => [x, y, angle]);

  it('goes as it does unrecorded, bit for bit, and plays back with the very poses and contacts', () => {
    const [bare, expected] = [newGame({ enableSleeping }, Its), []];
    playBusily(Its, bare, () => expected.push(poses(bare)));
    const [game, found, touching] = [recordedGame({}, { enableSleeping }, Its), [], []];
    playBusily(Its, game, () => {
      found.push(poses(game));
      const bodies = Its.Composite.allBodies(game.engine.world);
      const pairs = game.engine.pairs.list.filter(
        ({ isActive, bodyA, bodyB }) =>
          isActive && bodies.includes(bodyA) && bodies.includes(bodyB),
      );
      touching.push(pairs.map(({ bodyA, bodyB }) => `${bodyA.id} ${bodyB.id}`).sort());
    });
    expect(found).toEqual(expected);

    const [start, ...steps] = game.tape().steps;
    const world = worldAfter([start]);
    expect(steps).toHaveLength(240);
    steps.forEach((step, at) => {
      world.apply(step);
      const pose = (slot) => [...world.motions.subarray(slot * 7 + 1, slot * 7 + 4)];
      expect([...world.bodies.keys()].map(pose)).toEqual(expected[at]);
      expect(step.delta).toBeCloseTo(at % 3 ? 1 / 60 : 1 / 120, 12);
      const id = (slot) => Number(world.bodies.get(slot).body.id);
      const contacts = [...world.contacts.values()].map(({ a, b }) =>
        [id(a), id(b)].sort((x, y) => x - y).join(' '),
      );
      // Matter stops testing bodies that sleep, and they still touch.
      expect(contacts.sort()).toEqual(
        enableSleeping ? expect.arrayContaining(touching[at]) : touching[at],
      );
    });
  });
});

describe('a hit', () => {
  /** The game's handler is added first, as it is when the recorder is started from the console. */
  function shoot(handle) {
    const game = newGame(WEIGHTLESS);
    Events.on(game.engine, 'collisionStart', ({ pairs }) => handle(pairs[0].bodyB, game.engine));
    const { recording } = inspect(Matter, game.engine);
    game.add('ally', 0, 0);
    game.run();
    const bullet = game.add('bullet', -22, 0, { frictionAir: 0 });
    bullet.collisionFilter.category = 4;
    Body.setVelocity(bullet, { x: 5, y: 0 });
    game.run(2);
    return readTape(recording());
  }

  it('is kept for a bullet that came and was removed between two looks', () => {
    const tape = shoot((bullet, { world }) => Composite.remove(world, bullet));
    expect(logOf(tape)).toEqual(['2 start ally+bullet', '2 removed ally+bullet']);
    const { atHit, hits } = tape.steps[2];
    expect(atHit[0].bits).toEqual({ category: 4, mask: 0xffffffff, group: 0 });
    expect(hits[0].speed).toBeCloseTo(300, 3);
    expect(hits[0].normal.map(Math.abs)).toEqual([1, 0]);
    expect(Math.abs(hits[0].point[0] + 8.5)).toBeLessThanOrEqual(1.5);
    expect(labelled(tape, 'bullet')).toBeUndefined();
  });

  it('has the filter that held, though the handler changes it', () => {
    const tape = shoot((bullet) => (bullet.collisionFilter.mask = 0));
    expect(logOf(tape)).toEqual(['2 start ally+bullet', '3 filter ally+bullet']);
    expect(tape.steps[2].atHit[0].bits.mask).toBe(0xffffffff);
    expect(tape.steps[2].bodies[0].bits.mask).toBe(0);
  });

  it('is one for a whole compound, and lasts through sleep until its body is moved', () => {
    const { engine, run, tape } = recordedGame({}, { enableSleeping: true });
    const parts = [-30, 30].map((x) => Bodies.rectangle(x, 89, 20, 20));
    const table = Body.create({ label: 'table', parts });
    Composite.add(engine.world, table);
    run(200);
    expect(table.isSleeping).toBe(true);
    Body.translate(table, { x: 0, y: -50 });
    run();
    expect(logOf(tape())).toEqual(['3 start floor+table', '201 separated floor+table']);
  });

  it('begins again for a sensor that a pool puts back, and is at step 0 if it was under way', () => {
    const game = newGame(WEIGHTLESS);
    const coin = game.add('coin', 0, 95, { isSensor: true });
    game.run();
    const { recording } = inspect(Matter, game.engine);
    Events.on(game.engine, 'afterUpdate', () => Composite.remove(game.engine.world, coin));
    game.run();
    Composite.add(game.engine.world, coin);
    game.run();
    expect(logOf(readTape(recording()))).toEqual([
      '0 start coin+floor',
      '1 removed coin+floor',
      '2 start coin+floor',
      '2 removed coin+floor',
    ]);
  });
});

describe('a change', () => {
  const triangle = () => Matter.Vertices.fromPath('0 0 30 0 0 30');
  const twoParts = () => [-20, 20].map((x) => Bodies.circle(x, 0, 5));
  it.each([
    ['scale', (body) => Body.scale(body, 2, 0.5), { shape: { width: 40, height: 10 } }],
    ['vertices', (body) => Body.setVertices(body, triangle()), { shape: { type: 'polygon' } }],
    ['parts', (body) => Body.setParts(body, twoParts()), { shape: { type: 'compound' } }],
    ['centre', (body) => Body.setCentre(body, { x: 4, y: 0 }), { matter: { centre: [0, 0] } }],
    ['static', (body) => Body.setStatic(body, true), { static: true }],
    ['sensor', (body) => (body.isSensor = true), { sensor: true }],
    ['mass', (body) => Body.setMass(body, 4), { density: 0.01 }],
    ['bounce', (body) => (body.restitution = 0.5), { restitution: 0.5 }],
    ['label', (body) => (body.label = 'ghost'), { filter: 'ghost' }],
    ['game object', (body) => (body.gameObject = { name: 'hero' }), { filter: 'hero' }],
    ['given name', (body) => (body.team = 'red'), { filter: 'red' }],
  ])('of %s is recorded, once', (_name, change, expected) => {
    const { add, run, tape } = recordedGame({ name: (body) => body.team }, WEIGHTLESS);
    const body = add('Body', 0, 0);
    run();
    change(body);
    Body.setAngularVelocity(body, 0.1);
    run(20);
    const defined = tape().steps.flatMap(({ bodies = [] }, step) =>
      bodies.map((one) => [step, one.body]),
    );
    expect(defined).toMatchObject([[2, expected]]);
  });

  it('of constraints, nested composites, gravity and the whole world is recorded', () => {
    const { engine, add, run, tape } = recordedGame();
    const [inner, bob] = [Composite.create(), Bodies.circle(50, 0, 5)];
    const rod = Constraint.create({ bodyA: add('post', 0, 0), pointA: { x: 5, y: 5 }, bodyB: bob });
    run();
    Composite.add(engine.world, Composite.add(Composite.create(), inner));
    Composite.add(inner, [bob, rod]);
    Body.setAngularVelocity(rod.bodyA, 0.2);
    run(3);
    rod.length = 30;
    engine.gravity.x = -0.5;
    run();
    Composite.remove(inner, bob);
    run();
    Composite.clear(engine.world, false);
    run();
    const { steps } = tape();
    expect(steps.map(({ joints }) => joints?.length ?? 0)).toEqual([0, 0, 1, 0, 0, 1, 0, 0]);
    expect(steps[5]).toMatchObject({ joints: [{ length: 30 }], gravity: [-500, 1000] });
    expect(steps[6]).toMatchObject({ goneJoints: [`${rod.id}`], goneBodies: [2] });
    expect(worldAfter(steps).bodies.size).toBe(0);
  });
});

describe('a game that no scene could hold', () => {
  it('opens, and says what is left out', () => {
    const name = (body) => body.missing.field;
    const { add, run, tape } = recordedGame({ name });
    const [lost, far] = [add('lost', 0, 95), add('far', 100, 95)];
    add('twin', 200, 0, { id: far.id });
    add({ odd: true }, 300, 0).collisionFilter = { category: '2', mask: -1 };
    run();
    lost.position.x = NaN;
    Body.setPosition(far, { x: 0, y: 2e5 });
    run();
    expect(worldAfter(tape().steps).bodies.size).toBe(2);
    Body.setPosition(far, { x: 0, y: 0 });
    run();
    expect(labelled(tape(), 'far')).toBeDefined();
    expect([...worldAfter(tape().steps).warnings].join()).toMatch(
      /id of another.*name option threw.*group is missing.*NaN/,
    );
  });

  it('never has an error thrown into its loop', () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    onTestFinished(() => warn.mockRestore());
    const { add, run, tape } = recordedGame();
    const body = add('trap', 0, 0);
    run(2);
    Object.defineProperty(body, 'gameObject', { get: () => JSON.parse('{') });
    run(2);
    expect(warn.mock.calls).toEqual([
      [expect.stringContaining('stopped'), expect.any(SyntaxError)],
    ]);
    expect(tape().steps).toHaveLength(3);
  });
});

describe('what is kept', () => {
  it('is the last seconds, with nothing of bodies that went before them', () => {
    const { engine, add, run, tape } = recordedGame({ seconds: 0.5 });
    add('crate', 100, 90);
    for (let count = 0; count < 200; count++) {
      const spark = add(`spark ${count}`, 0, 95);
      run(1, 1000 / 120);
      Composite.remove(engine.world, spark);
    }
    const { steps } = tape();
    expect(steps).toHaveLength(61);
    expect(steps[0].atHit.map(({ body }) => body.label)).toEqual(['floor', 'crate', 'spark 139']);
    expect(logOf(tape()).slice(0, 2)).toEqual(['0 start crate+floor', '0 start floor+spark 139']);
    expect(Math.max(...worldAfter(steps).bodies.keys())).toBeLessThan(4);
  });

  it('fits the limit on a file, start and all', () => {
    const slots = Array.from({ length: 40 }, (_, slot) => slot);
    const moves = slots.map((slot) => [slot, slot]);
    const { steps } = buildTape(
      { bodies: slots.map((slot) => tapeBody(slot, 'é')), moves },
      { moves },
    );
    const spool = new Spool(30, 100_000);
    spool.prepare(steps[0]);
    for (let count = 0; count < 100; count++) spool.push(steps[1]);
    const { length } = writeTape({ title: '', categories: [], steps: spool.steps() });
    expect(length).toBeLessThan(100_000);
    expect(length).toBeGreaterThan(85_000);
  });

  it('stays after stop, which leaves the engine as it was', () => {
    const { engine, run, stop, tape, open } = recordedGame();
    run(2);
    stop();
    run(2);
    expect(tape().steps).toHaveLength(3);
    expect(Object.keys(engine.events)).toEqual([]);
    expect(open).toThrow('has stopped');
  });
});

it.each([
  [[], 'Matter must be the Matter module, but it is undefined.'],
  [[Matter, Composite.create()], 'engine must be a Matter engine'],
  [[Matter, Engine.create(), { second: 3 }], 'options.second is unknown'],
  [[Matter, Engine.create(), { seconds: '3' }], 'options.seconds must be a number above 0'],
  [[Matter, Engine.create(), { name: 'label' }], 'options.name must be a function'],
  [[Matter, Engine.create(), { categories: ['a'] }], 'options.categories must be a plain object'],
  [[Matter, Engine.create(), { categories: { a: 'b' } }], 'categories.a must be a whole number'],
  [[Matter, Engine.create(), { url: 'localhost:4860' }], 'options.url must be an address'],
])('refuses bad arguments: %#', (given, message) => {
  expect(() => inspect(...given)).toThrow(message);
});
