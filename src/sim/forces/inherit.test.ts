import { expect, test } from 'vitest';
import { LIMITS } from '../../scene/model/limits';
import { FLOOR } from '../testing/shapes';
import { simulate } from '../testing/simulation';
import { BLOCK, NO_GRAVITY } from './testing';

const PUSH = { id: 'push', type: 'push', body: 'block', force: [1, 0] };
const PULL = { id: 'pull', type: 'attraction', body: 'block', strength: 6 };

const crowded = (count: number) =>
  Array.from({ length: count }, (_, n) => ({ ...PUSH, id: `${n}`, body: 'floor' }));

test.each([
  [undefined, 0.75],
  [[0, -40], 0.25],
  [[300, -500], 0.25],
])('a push at %j goes whole to the piece of %f kg', async (anchor, mass) => {
  const sim = await simulate({ world: NO_GRAVITY, bodies: [BLOCK], forces: [{ ...PUSH, anchor }] });
  await sim.slice([-100, -25], [100, -25]);
  const [push, ...others] = sim.step().view().forces;
  expect([push!.id, others]).toEqual(['push', []]);
  expect(sim.body(push!.body).mass).toBeCloseTo(mass);
  expect((await sim.forces(push!.body)).push![0]).toBeCloseTo(1);
});

const shattering = (forces: object[]) =>
  simulate({
    filters: [{ name: 'glass', category: 2 }],
    bodies: [FLOOR, { ...BLOCK, position: [0, -60], filter: 'glass' }],
    rules: [{ id: 'break', on: 'start', a: 'glass', minSpeed: 100, do: 'shatter' }],
    forces,
  });

test('shards share an attraction by mass, and one takes the push', async () => {
  const sim = await shattering([PUSH, PULL]);
  while (sim.bodies().length === 2) sim.step();
  const [push, ...pulls] = sim.view().forces;
  expect(push).toMatchObject({ id: 'push', body: expect.stringMatching(/^block\.\d$/) });
  expect(pulls).toMatchObject(
    sim
      .bodies()
      .slice(1)
      .map(({ id, mass }) => ({ body: id, strength: expect.closeTo(6 * mass) })),
  );
});

test('at the limit on forces, shattering stops and a cut is refused whole', async () => {
  const sim = (await shattering([...crowded(LIMITS.forces - 1), PULL])).step(12);
  expect(sim.session.world.rules.halt).toMatch(/1,000 forces/);
  const before = sim.hash();
  await expect(sim.slice([0, -200], [0, 10])).rejects.toThrow(/1,000 forces/);
  expect([sim.hash(), sim.view().forces.length]).toEqual([before, LIMITS.forces]);
});
