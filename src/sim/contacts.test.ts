import Matter from 'matter-js';
import { describe, expect, test, vi } from 'vitest';
import { eventText } from '../contacts/testing/events';
import type { ContactEvent } from '../contacts/types';
import { slotOf } from '../engines/matter/world';
import { simulate, type Simulation } from './testing/simulation';

const box = (width: number, height: number) => ({ type: 'box', width, height });
const FLOOR = { id: 'floor', shape: box(800, 40), position: [0, 20], static: true };
const CRATE = { id: 'crate', shape: box(40, 40), position: [0, -21], filter: 'cargo' };
const BALL = { id: 'ball', shape: { type: 'circle', radius: 10 }, position: [0, -135] };

describe.each(['matter', 'box2d'])('on %s', (engine) => {
  const open = (...bodies: object[]) =>
    simulate({
      world: { engine },
      filters: [{ name: 'cargo', category: 2 }],
      bodies: [FLOOR, ...bodies],
    });

  test('a body that lands on three legs starts once', async () => {
    const legs = [
      [40, 0],
      [30, 0],
      [30, -20],
      [5, -20],
      [5, 0],
      [-5, 0],
      [-5, -20],
      [-30, -20],
      [-30, 0],
      [-40, 0],
    ];
    const shape = { type: 'polygon', outline: [[-40, -30], [40, -30], ...legs] };
    const sim = (await open({ id: 'table', shape, position: [0, -2] })).step(120);
    expect(sim.events()).toMatchObject([
      { phase: 'start', a: { id: 'floor' }, b: { id: 'table' } },
    ]);
  });

  test('every bounce is seen, also one that is over within a step', async () => {
    const sim = await open({ ...BALL, restitution: 0.9 });
    let bounces = 0;
    for (let step = 0; step < 300; step++) {
      const falling = sim.body('ball').velocity[1] > 0;
      if (sim.step().body('ball').velocity[1] < 0 && falling) bounces++;
    }
    expect(bounces).toBeGreaterThan(4);
    expect(
      sim
        .events()
        .map(({ phase }) => phase)
        .join(' '),
    ).toBe(Array(bounces).fill('start end').join(' '));
    expect(sim.events()).toContainEqual(expect.objectContaining({ steps: 0, reason: 'separated' }));
  });

  test('a start has the place of the impact and the speed before it', async () => {
    const [start] = (await open(BALL)).step(60).events();
    if (start?.phase !== 'start') throw new Error('The ball did not land.');
    // A fall of 125 px at 1000 px/s² takes half a second.
    expect(Math.abs(start.step - 30)).toBeLessThanOrEqual(1);
    expect(Math.abs(start.impact.speed - 500)).toBeLessThan(10);
    expect(Math.hypot(...start.impact.point)).toBeLessThan(4);
  });

  test.each<[string, string, (sim: Simulation) => Promise<unknown>]>([
    ['a mask edit', 'filter', (sim) => sim.setFilter('cargo', { mask: 0 })],
    ['a cut', 'sliced', (sim) => sim.slice([0, -60], [0, 10])],
    ['a removal', 'removed', (sim) => sim.removeBody('crate')],
    ['a move', 'changed', (sim) => sim.updateBody('crate', { position: [0, -500] })],
    ['making it static', 'changed', (sim) => sim.updateBody('crate', { static: true })],
  ])('%s ends a contact at once and only once, as %s', async (_, reason, command) => {
    const sim = (await open(CRATE)).step(60);
    await command(sim);
    const [start, end] = sim.events();
    expect(end).toMatchObject({ phase: 'end', step: 60, steps: 60 - start!.step, reason });
    expect(sim.contacts()).toEqual([]);
    expect(
      sim
        .step(10)
        .events()
        .filter(({ a }) => a.id === 'crate'),
    ).toEqual([start, end]);
  });

  test('pieces start contacts of their own', async () => {
    const sim = (await open(CRATE)).step(60);
    await sim.slice([0, -60], [0, 10]);
    expect(sim.step(30).contacts()).toEqual(
      expect.arrayContaining(['crate.1|floor', 'crate.2|floor']),
    );
  });

  test('a listener hears one ongoing for each later step in contact', async () => {
    const sim = await open(CRATE);
    const heard: ContactEvent[] = [];
    sim.session.listen(heard);
    await sim.step(30).removeBody('crate');
    const since = heard[0]!.step;
    const later = Array.from({ length: 30 - since }, (_, index) => `${since + 1 + index} ongoing`);
    expect(heard.map(({ step, phase }) => `${step} ${phase}`)).toEqual([
      `${since} start`,
      ...later,
      '30 end',
    ]);
  });

  test('a pair that its filters keep apart passes through once, and leaves the log alone', async () => {
    const sim = await open(CRATE);
    await sim.setFilter('cargo', { mask: 0 });
    sim.session.watchPasses(true);
    sim.step(60);
    expect(sim.session.passLog.take(60)?.added).toMatchObject([
      { a: { id: 'crate' }, b: { id: 'floor' }, reason: 'mask-a' },
    ]);
    expect(sim.events()).toEqual([]);
  });

  test('a seek over a checkpoint misses no pass', async () => {
    const sim = await open(CRATE);
    await sim.setFilter('cargo', { mask: 0 });
    sim.step(130).seek(0).session.watchPasses(true);
    expect(sim.seek(130).session.passLog.take(130)?.added).toHaveLength(1);
  });
});

test("on convex bodies with no edits, the log agrees with Matter's own events", async ({
  onTestFinished,
}) => {
  const pile = Array.from({ length: 30 }, (_, index) => ({
    id: `body-${index}`,
    shape: index % 2 ? BALL.shape : box(24, 18),
    position: [(index % 5) * 27 + (index % 3), -30 - 9 * index],
    restitution: (index % 4) / 5,
  }));
  const create = vi.spyOn(Matter.Engine, 'create');
  onTestFinished(() => create.mockRestore());
  const sim = await simulate({ bodies: [FLOOR, ...pile] });
  const engine: Matter.Engine = create.mock.results.at(-1)!.value;

  const { world } = sim.session;
  const own: string[] = [];
  const record =
    (phase: string) =>
    ({ pairs }: { pairs: Matter.Pair[] }) => {
      for (const { bodyA, bodyB } of pairs) {
        const ids = [bodyA, bodyB].map((body) => world.colliders[slotOf(body)]!.party.id).sort();
        own.push(`${world.step} ${phase} ${ids.join(' ')}`);
      }
    };
  Matter.Events.on(engine, 'collisionStart', record('start'));
  Matter.Events.on(engine, 'collisionEnd', record('end'));
  sim.step(300);

  expect(own.length).toBeGreaterThan(200);
  expect(sim.events().map(eventText).sort()).toEqual(own.sort());
});
