import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ENGINE_NAMES } from '../../engines/testing/rig';
import { Refusal } from '../../scene/edits/refusal';
import { livingCopies } from '../../scene/model/copies';
import { stableSprings } from '../../scene/model/springs';
import { anyMove } from '../testing/moves';
import { box, circle, FLOOR } from '../testing/shapes';
import { simulate } from '../testing/simulation';
import { FILTERS, fixed } from '../testing/sleepers';
import { lendEngines } from '../testing/spare-engines';
import { changedMachinery, NO_MACHINERY } from './machinery';
import { settleContacts } from './settle';

// An edit visits only what it changes. Whatever it keeps up that way must be what a look at
// everything would give.

const spout = (id, x, limit) => ({
  id,
  every: 25,
  limit,
  body: { shape: box(36), position: [x, -120], sensors: [{ id: `${id} eye`, shape: circle(25) }] },
});

const yard = (engine) => ({
  world: { engine, substeps: 1 },
  filters: FILTERS,
  bodies: [
    FLOOR,
    fixed('zone', box(120, 60), [60, -40], { sensor: true }),
    fixed('ledge', box(80, 10), [-110, -70], { oneWay: true }),
    fixed('lift', box(60, 10), [120, -90], { motion: { travel: [0, 40], period: 2 } }),
    { id: 'low', shape: box(44, 30), position: [0, -15], filter: 'red' },
    { id: 'high', shape: box(30, 20), position: [0, -40], filter: 'blue' },
  ],
  joints: [
    { id: 'tie', type: 'spring', a: 'low', b: 'high', length: 25, stiffness: 1e6, collide: false },
  ],
  emitters: [spout('left', -100, 2), spout('right', 40, 3)],
});

function expectUpToDate(sim) {
  const { world } = sim.session;
  const { draft, colliders, machinery } = world;
  const all = { slots: [...colliders.keys()], moved: new Set<number>(), joints: true };
  const afresh = changedMachinery({ ...world, machinery: NO_MACHINERY }, all);
  for (const list of ['movers', 'platforms', 'outliers', 'oneWays', 'tracks', 'keyed', 'jointed'])
    expect(machinery[list]).toEqual(afresh[list]);
  expect(world.sensors).toEqual(all.slots.filter((slot) => colliders[slot]?.party.sensor));
  expect(world.springs).toEqual(
    stableSprings(draft.joints.list(), (id) => draft.bodies.get(id), 1),
  );
  const copies = livingCopies(draft.bodies.list());
  for (const { id } of draft.emitters.list())
    expect([...draft.copies.of(id)]).toEqual([...(copies.get(id) ?? [])]);
  const contacts = sim.contacts();
  settleContacts(world, all, 'removed');
  expect(sim.contacts()).toEqual(contacts);
}

const idsOf = (bodies) => bodies.map(({ id }) => id);

test.each(ENGINE_NAMES)(
  'on %s, edits leave nothing out of date, in the world or in any view',
  (engine) =>
    fc.assert(
      fc.asyncProperty(fc.array(anyMove, { minLength: 12, maxLength: 16 }), async (moves) => {
        lendEngines();
        const sim = await simulate(yard(engine));
        const views = [];
        for (const move of moves) {
          try {
            await move(sim);
          } catch (error) {
            if (!(error instanceof Refusal)) throw error;
          }
          expectUpToDate(sim);
          views.push(sim.view());
          expect(idsOf(views.at(-1).bodies)).toEqual(idsOf(sim.session.world.draft.bodies.list()));
        }
        const everyId = [...new Set(views.flatMap(({ bodies }) => idsOf(bodies)))];
        for (const { bodies, indexOf } of views) {
          const places = everyId.map((id) => idsOf(bodies).indexOf(id));
          expect(everyId.map((id) => indexOf.get(id) ?? -1)).toEqual(places);
        }
      }),
      { seed: 21, numRuns: 10 },
    ),
);

test.each(ENGINE_NAMES)(
  'on %s, a one-way body lets go of what an edit moves into it',
  async (engine) => {
    const crate = (id, x) => ({ id, shape: box(40), position: [x, -125] });
    const ledge = fixed('ledge', box(300, 10), [0, -100], { oneWay: true });
    const sim = await simulate({
      world: { engine },
      bodies: [FLOOR, ledge, crate('moved', -50), crate('left', 50)],
    });
    await sim.step(10).updateBody('moved', { position: [-50, -112] });
    await sim.addBody(crate('later', 500));
    sim.step(40);
    expect(sim.body('moved').centre[1]).toBeCloseTo(-20, 0);
    expect(sim.body('left').centre[1]).toBeCloseTo(-125, 0);
  },
);
