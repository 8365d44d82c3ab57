import { describe, expect, test } from 'vitest';
import { openPairs } from './testing/moves';
import { box, circle } from './testing/shapes';
import { simulate } from './testing/simulation';
import {
  addForce,
  addJoint,
  awake,
  FILTERS,
  fixed,
  GHOST,
  POND,
  shelved,
  WATER,
} from './testing/sleepers';

const PUSH = { id: 'push', type: 'push', body: 'crate', force: [0, -30] };
const HANGER = { id: 'pin', type: 'pin', a: 'crate', anchorB: [0, -120] };
const nothing = () => {};

/** What happens after two seconds, and what the scene has for it. */
const LOCAL_CAUSES = {
  'a cut': [(sim) => sim.slice([-40, -138], [40, -102])],
  'a removed support': [(sim) => sim.removeBody('shelf')],
  'a moved support': [(sim) => sim.updateBody('shelf', { position: [400, -90] })],
  'a support made a sensor': [(sim) => sim.updateBody('shelf', { sensor: true })],
  'a support made one-way': [
    (sim) => sim.updateBody('shelf', { oneWay: true }),
    { shelf: { angle: Math.PI } },
  ],
  'a new velocity': [(sim) => sim.updateBody('crate', { velocity: [200, 0] })],
  'a wall put through it': [(sim) => sim.addBody(fixed('wall', box(40), [30, -120]))],
  'a filter that lets go': [(sim) => sim.setFilter('blue', { mask: 0 })],
  'a filter that takes hold': [
    (sim) => sim.updateBody('ghost', { filter: 'default' }),
    {
      shelf: { filter: 'default' },
      bodies: [GHOST],
      filters: [FILTERS[0], { name: 'blue', mask: 0 }],
    },
  ],
  'a falling body': [
    (sim) => sim.addBody({ id: 'b', shape: box(30), position: [-40, -118], velocity: [500, 0] }),
  ],
  'a new push': [(sim) => addForce(sim, PUSH)],
  'a push whose time comes': [nothing, { forces: [{ ...PUSH, from: 2 }] }],
  'a key that pushes': [(sim) => sim.key('KeyW', true), { forces: [{ ...PUSH, keys: ['KeyW'] }] }],
  'a new spring': [
    (sim) =>
      addJoint(sim, {
        id: 's',
        type: 'spring',
        a: 'crate',
        anchorB: [0, -400],
        length: 10,
        stiffness: 12,
      }),
  ],
  'a new rod': [
    (sim) => addJoint(sim, { id: 'r', type: 'rod', a: 'crate', anchorB: [0, -400], length: 250 }),
  ],
  'a removed joint': [
    (sim) => sim.edit({ type: 'removeJoint', id: 'pin' }),
    { shelf: { position: [400, -90] }, joints: [{ ...HANGER, type: 'weld' }] },
  ],
  'a key that runs a motor': [
    (sim) => sim.key('KeyD', true),
    {
      shelf: { position: [400, -90] },
      joints: [
        {
          ...HANGER,
          type: 'slider',
          axis: [1, 0],
          motor: { speed: 40, maxForce: 99, keys: ['KeyD'] },
        },
      ],
    },
  ],
  'a drag': [
    (sim) => sim.session.apply({ type: 'grab', id: 'crate', anchor: [0, 0], target: [0, -150] }),
  ],
  'a new conveyor': [(sim) => sim.updateBody('shelf', { surfaceSpeed: 60 })],
  'a platform that arrives': [
    nothing,
    {
      bodies: [
        fixed('ram', box(40, 20), [-250, -115], { motion: { travel: [300, 0], period: 6.4 } }),
      ],
    },
  ],
  'a rule': [
    nothing,
    { rules: [{ id: 'r', on: 'ongoing', after: 2, a: 'blue', b: 'red', do: 'remove' }] },
  ],
};

const WIDE_CAUSES = {
  gravity: [(sim) => sim.setWorld({ gravity: [0, -100] })],
  'a new fluid': [(sim) => addForce(sim, WATER), { bodies: [POND] }],
  'a fluid moved over it': [
    (sim) => sim.updateBody('pond', { position: [0, -150] }),
    { bodies: [{ ...POND, position: [700, -150] }], forces: [WATER] },
  ],
  'a stronger attraction': [
    (sim) => sim.edit({ type: 'updateForce', id: 'pull', patch: { strength: 150 } }),
    {
      bodies: [fixed('sun', circle(10), [0, -480])],
      forces: [{ id: 'pull', type: 'attraction', body: 'sun', strength: 1 }],
    },
  ],
  'the end of sleep': [
    async (sim) => {
      await sim.setWorld({ sleep: false });
      await sim.removeBody('shelf');
    },
  ],
};

describe('a sleeping body moves as an awake one does after', () => {
  test.each(Object.entries({ ...LOCAL_CAUSES, ...WIDE_CAUSES }))(
    '%s',
    async (name, [cause, parts]) => {
      const places = (sim) =>
        [sim.body('lid'), sim.bodies().find(({ id }) => id.startsWith('crate'))].flatMap(
          ({ centre }) => centre,
        );
      const run = async (sleep) => {
        const sim = (await simulate(shelved(Object.assign({ world: { sleep } }, parts)))).step(115);
        if (sleep) expect(awake(sim)).not.toContain('lid');
        const before = places(sim);
        await cause(sim.step(5));
        const after = places(sim.step(25));
        if (sleep && name in LOCAL_CAUSES) expect(awake(sim)).not.toContain('bystander');
        expect(openPairs(sim.events())).toEqual(sim.contacts());
        return { before, after, contacts: sim.contacts().sort() };
      };
      const [slept, woke] = [await run(true), await run(false)];
      const distance = (from, to) => Math.hypot(...from.map((value, at) => to[at] - value));
      const travel = distance(woke.before, woke.after);
      expect(travel).toBeGreaterThan(3);
      expect(distance(slept.after, woke.after)).toBeLessThan(travel / 10);
      expect(slept.contacts).toEqual(woke.contacts);
    },
  );
});

test.each([
  ['a slow conveyor', { shelf: { surfaceSpeed: 0.5 } }, 0.5 * 5],
  ['a slow platform', { shelf: { motion: { travel: [3, 0], period: 10 } } }, 3],
  ['weak gravity', { world: { gravity: [0, -1] } }, 12.5],
  [
    'a slow motor',
    {
      shelf: { position: [400, -90] },
      joints: [{ ...HANGER, type: 'slider', axis: [1, 0], motor: { speed: 0.5, maxForce: 99 } }],
    },
    0.5 * 5,
  ],
])('%s is not stopped by sleep', async (_name, parts, travel) => {
  const [x, y] = (await simulate(shelved(parts))).step(300).body('lid').centre;
  expect(Math.abs(Math.hypot(x, y + 145) - travel)).toBeLessThan(0.3);
});

test('a push that friction holds keeps its body awake in every step', async () => {
  const forces = [{ ...PUSH, force: [0.1, 0] }];
  const sim = await simulate(shelved({ world: { substeps: 1 }, forces }));
  const isAwake = Array.from({ length: 120 }, () => awake(sim.step(1)).includes('crate'));
  expect(isAwake).not.toContain(false);
  expect(awake(sim)).not.toContain('bystander');
});

test('a sleeping contact ends when its body leaves the sensor in the substep that wakes it', async () => {
  const edge = fixed('edge', box(20), [-29.5, -120], { sensor: true });
  const forces = [{ ...PUSH, force: [400, 0], from: 2 }];
  const sim = await simulate(shelved({ world: { substeps: 1 }, bodies: [edge], forces }));
  const phases = () =>
    sim
      .events()
      .filter(({ a, b }) => a.id === 'crate' && b.id === 'edge')
      .map(({ phase }) => phase);
  expect(awake(sim.step(110))).toEqual([]);
  expect(phases()).not.toContain('end');
  sim.step(20);
  expect(phases().at(-1)).toBe('end');
  expect(openPairs(sim.events())).toEqual(sim.contacts());
});
