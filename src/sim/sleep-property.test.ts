import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refusal } from '../scene/edits/refusal';
import { Session } from './session';
import { stepWorld } from './stepping/step';
import { anyMove, moves, openPairs, place, someBody } from './testing/moves';
import { box, circle, FLOOR } from './testing/shapes';
import { simulate, Simulation } from './testing/simulation';
import { addJoint, FILTERS, fixed, SLEEPY } from './testing/sleepers';
import { borrowEngines } from './testing/spare-engines';
import { takeSnapshot } from './timeline/snapshot';
import { FrameWriter } from './worker/frame-writer';
import { liveBodies } from './world/world';

/** Small stacks that soon sleep, among things that could wake them. */
const YARD = {
  world: { ...SLEEPY, substeps: 1 },
  filters: FILTERS,
  bodies: [
    FLOOR,
    fixed('zone', box(120, 60), [60, -40], { sensor: true }),
    fixed('ledge', box(80, 10), [-110, -70], { oneWay: true }),
    { id: 'perched', shape: box(24), position: [-110, -88], filter: 'blue' },
    { id: 'hung', shape: box(30, 12), position: [100, -110], filter: 'red' },
    ...[-60, 10, 70].flatMap((x) => [
      { id: `low ${x}`, shape: box(44, 30), position: [x, -15], filter: 'red' },
      {
        id: `high ${x}`,
        shape: box(30, 20),
        position: [x, -40],
        filter: 'blue',
        sensors: [{ id: `eye ${x}`, shape: circle(25) }],
      },
    ]),
    ...Array.from({ length: 30 }, (_, at) => fixed(`post ${at}`, box(8), [400 + 20 * at, -4])),
  ],
  joints: [
    {
      id: 'rail',
      type: 'slider',
      a: 'hung',
      anchorB: [100, -110],
      axis: [1, 0],
      motor: { speed: -60, maxForce: 50, keys: ['KeyD'] },
    },
  ],
  forces: [
    { id: 'water', type: 'fluid', body: 'zone', density: 2e-4, drag: 1 },
    { id: 'lift', type: 'push', body: 'low 10', force: [0, -40], keys: ['KeyW'] },
  ],
};

/** Not one of the posts, which are only there so that most of the scene rests. */
const inYard = (sim, pick) => someBody(sim, pick % 11);
const newId = (sim) => `made-${sim.session.run.length}-${sim.session.step}`;

const WAKING = [
  moves('gravity', fc.constantFrom([0, 1000], [900, 600], [0, 100]), (sim, gravity) =>
    sim.setWorld({ gravity }),
  ),
  moves('key', fc.tuple(fc.constantFrom('KeyD', 'KeyW'), fc.boolean()), (sim, press) =>
    sim.key(...press),
  ),
  moves('fluid', fc.constantFrom(0.003, 0.006), (sim, density) =>
    sim.edit({ type: 'updateForce', id: 'water', patch: { density } }),
  ),
  moves('wall', place, (sim, at) => sim.addBody(fixed(newId(sim), box(30), at))),
  moves('spring', fc.tuple(fc.nat(), place), (sim, [pick, anchorB]) =>
    addJoint(sim, { id: newId(sim), type: 'spring', a: inYard(sim, pick), anchorB, length: 5 }),
  ),
  moves(
    'update',
    fc.tuple(
      fc.nat(),
      fc.oneof(
        fc.record({ position: place }),
        fc.record({ sensor: fc.boolean() }),
        fc.record({ oneWay: fc.boolean() }),
        fc.record({ filter: fc.constantFrom('red', 'blue', 'default') }),
        fc.record({ surfaceSpeed: fc.constantFrom(0, 50) }),
        fc.constant({ static: true, motion: { travel: [60, -20], period: 2 } }),
      ),
    ),
    (sim, [pick, patch]) => sim.updateBody(inYard(sim, pick), patch),
  ),
  moves('remove', fc.nat(), (sim, pick) => sim.removeBody(inYard(sim, pick))),
];

/** Every kind of waking move and a few of any kind, in any order. So a few runs leave none out. */
const someMoves = fc
  .tuple(...WAKING, anyMove, anyMove)
  .chain((all) => fc.shuffledSubarray(all, { minLength: all.length }));

/** Enough for the yard to fall asleep, if nothing in it moves. */
const STEPS_TO_SLEEP = 35;

/** While rewound, an edit may name a body that a later one has removed. */
function unlessRefused(error) {
  if (!(error instanceof Refusal)) throw error;
}

/** Takes some steps unseen, with or without sleep. Gives where each body ends, and which moved. */
function tryAhead(snapshot, sleep) {
  const world = snapshot.restore();
  world.engine.allowSleep(sleep);
  const moved = new Set();
  for (let count = 0; count < 6; count++) {
    stepWorld(world);
    for (const slot of world.moves.at(-1)) moved.add(slot);
  }
  const sensed = [];
  world.contacts.forEach((_a, _b, { a, b }) => (a.sensor || b.sensor) && sensed.push([a, b]));
  return { bodies: liveBodies(world), moved, sensed };
}

/** Whatever sleeps on would have stayed where it is if awake, in the same sensors. Gives their number. */
function expectTrueSleep({ session }) {
  const snapshot = takeSnapshot(session.world);
  const [slept, woke] = [tryAhead(snapshot, true), tryAhead(snapshot, false)];
  session.world = snapshot.restore();
  const resting = slept.bodies.filter(({ slot }) => !slept.moved.has(slot));
  for (const { body, motion } of resting) {
    const { x, y } = woke.bodies.find((live) => live.body.id === body.id).motion;
    expect(Math.hypot(x - motion.x, y - motion.y), body.id).toBeLessThan(0.3);
  }
  const ids = new Set(resting.map(({ body }) => body.id));
  const among = ({ sensed }) =>
    new Set(
      sensed
        .filter((pair) => pair.every(({ owner }) => ids.has(owner)))
        .map(([a, b]) => `${a.id}|${b.id}`),
    );
  expect(among(slept)).toEqual(among(woke));
  return resting.filter(({ body }) => !body.static).length;
}

test('any commands and seeks wake what they should, and give what a straight run gives', async () => {
  const [engines, straightEngines] = [borrowEngines(), borrowEngines()];
  const outcome = (sim) => [sim.hash(), sim.bodies(), sim.events(), sim.contacts()];
  let sleepers = 0;
  const sound = fc.asyncProperty(someMoves, async (all) => {
    const sim = (await simulate(YARD, engines)).step(50);
    for (const [turn, make] of all.entries()) {
      const steps = turn % 3 === 2 ? STEPS_TO_SLEEP : 1;
      await Promise.resolve(make(sim)).catch(unlessRefused);
      sleepers += expectTrueSleep(sim);
      sim.view();
      expect(sim.step(steps).view().motions).toEqual(new FrameWriter(sim.session).write().motions);
      expect(openPairs(sim.events())).toEqual(sim.contacts());
    }
    const { start, run, end, step } = sim.session;
    const straight = new Simulation(await Session.open({ start, run, end }, straightEngines));
    straight.watchPasses();
    expect(outcome(straight.seek(step))).toEqual(outcome(sim));
    expect(outcome(straight.seek(end >> 1))).toEqual(outcome(sim.seek(end >> 1)));
  });
  await fc.assert(sound, { seed: 21, numRuns: 6, endOnFailure: true });
  expect(sleepers).toBeGreaterThan(100);
});
