import { expect, test, vi } from 'vitest';
import farAnchor from './fixtures/far-anchor.json';
import { box, circle, FLOOR } from './testing/shapes';
import { simulate } from './testing/simulation';
import {
  addJoint,
  awake,
  FILTERS,
  fixed,
  GHOST,
  POND,
  shelved,
  SLEEPY,
  WATER,
} from './testing/sleepers';
import { FrameWriter } from './worker/frame-writer';

test('sleeping contacts stay ongoing, and a new look wakes nothing', async () => {
  const sensors = [{ id: 'eye', shape: circle(40) }];
  const sim = (await simulate(shelved({ bodies: [POND], crate: { sensors } }))).step(90);
  const [contacts, events] = [sim.contacts(), sim.events()];
  await sim.updateBody('shelf', { color: '#102030', label: 'Shelf' });
  const heard = [];
  sim.session.listen(heard);
  sim.step(30);
  expect(awake(sim)).toEqual([]);
  expect(contacts).toEqual(expect.arrayContaining(['crate|lid', 'crate|pond', 'eye|shelf']));
  expect([sim.contacts(), sim.events()]).toEqual([contacts, events]);
  expect(heard.map(({ phase }) => phase)).toEqual(Array(30 * contacts.length).fill('ongoing'));
  expect(sim.view().touchedSensors).toEqual(new Set(['pond', 'eye']));
  expect(sim.body('lid').velocity).toEqual([0, 0]);
});

test('a moving sensor finds and leaves what sleeps, and does not wake it', async () => {
  const sleepers = Array.from({ length: 20 }, (_, at) => ({
    id: `s${at}`,
    shape: box(20),
    position: [300 + 40 * at, -10],
  }));
  const beam = fixed('beam', box(10, 30), [250, -20], {
    sensor: true,
    motion: { travel: [900, 0], period: 8 },
  });
  const run = async (sleep) =>
    (await simulate(shelved({ bodies: [...sleepers, beam], world: { sleep } }))).step(240);
  const [slept, woke] = [await run(true), await run(false)];
  const log = (sim) =>
    sim
      .events()
      .filter(({ a }) => a.id === 'beam')
      .map(({ phase, step, b }) => [phase, step, b.id]);
  expect(log(slept)).toHaveLength(40);
  expect(log(slept)).toEqual(log(woke));
  expect(awake(slept)).toEqual(['beam']);
});

test('an overlap that sleeps is one pass, from when passes are watched', async () => {
  const filters = [FILTERS[0], { name: 'blue', mask: 1 }];
  const sim = await simulate(shelved({ shelf: { filter: 'default' }, bodies: [GHOST], filters }));
  sim.step(90).session.watchPasses(true);
  await sim.step(10).updateBody('crate', { velocity: [10, 0] });
  const passes = sim.step(10).session.passLog.take(110).added;
  expect(passes.map(({ step, a, b }) => [step, a.id, b.id])).toEqual([[91, 'crate', 'ghost']]);
});

test('the forces on a sleeping body are read without waking it', async () => {
  const scene = (sleep) =>
    shelved({
      bodies: [POND],
      forces: [{ ...WATER, density: 2e-4 }],
      world: { sleep, fine: true },
    });
  const [slept, woke] = [await simulate(scene(true)), await simulate(scene(false))];
  const hash = slept.step(120).hash();
  woke.step(120);
  for (const id of ['crate', 'shelf']) {
    const [forces, wanted] = [await slept.forces(id), await woke.forces(id)];
    for (const kind of Object.keys(wanted)) expect(forces[kind][1]).toBeCloseTo(wanted[kind][1], 1);
  }
  expect((await slept.forces('crate')).buoyancy[1]).toBeLessThan(-3);
  expect([slept.hash(), awake(slept)]).toEqual([hash, []]);
});

test('a substep that is taken again for a torn joint leaves sleepers in place, and lets them sleep on', async () => {
  const sim = (await simulate(shelved())).step(60);
  const [{ centre }, events] = [sim.body('lid'), sim.events()];
  await sim.addBody({ ...farAnchor.bodies[0], position: [305, -1000] });
  await addJoint(sim, { ...farAnchor.joints[0], anchorB: [0, -1000], length: 5 });
  const { world } = sim.step(150).session;
  expect(world.engine.inertiaScale(world.slots.get('a'))).toBeGreaterThan(1);
  expect(sim.body('lid').centre[1]).toBeCloseTo(centre[1], 1);
  expect([awake(sim), sim.events()]).toEqual([['a'], events]);
});

test('Matter.js ignores it', async () => {
  const scene = shelved({ world: { engine: 'matter', sleep: false } });
  const [plain, asked] = [await simulate(scene), await simulate(scene)];
  await asked.step(5).setWorld({ sleep: true });
  expect(asked.seek(60).hash()).toBe(plain.seek(60).hash());
});

test('steps, frames and checkpoints leave out what sleeps', async () => {
  const crowd = Array.from({ length: 600 }, (_, at) => ({
    id: `s${at}`,
    shape: box(4),
    position: [6 * at - 1900, -2],
  }));
  const flier = { id: 'flier', shape: circle(5), position: [0, -9000] };
  const sim = (await simulate({ world: SLEEPY, bodies: [FLOOR, ...crowd, flier] })).step(60);
  const { session } = sim;
  const [writer, before, held] = [new FrameWriter(session), sim.view(), session.checkpoints.bytes];
  const motions = before.motions.slice();
  writer.write();
  const reads = vi.spyOn(session.world.engine, 'readMotion');
  const view = sim.step(3).view();
  expect(reads).toHaveBeenCalledTimes(3);
  expect(writer.write().motions).toHaveLength(8);
  expect([...view.moved]).toEqual([view.indexOf.get('flier')]);
  expect(view.motions).toEqual(new FrameWriter(session).write().motions);
  expect(before.motions).toEqual(motions);
  expect(sim.seek(120).session.checkpoints.bytes - held).toBeLessThan(held / 4);
});
