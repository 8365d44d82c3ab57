import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LogCopy } from '../contacts/log-copy';
import type { LogEntry } from '../contacts/types';
import { Session } from './session';
import { simulate, Simulation } from './testing/simulation';
import { borrowEngines } from './testing/spare-engines';
import { FrameWriter } from './worker/frame-writer';

const box = (width: number, height: number) => ({ type: 'box', width, height });
const ball = (radius: number) => ({ type: 'circle', radius });
const ELL = {
  type: 'polygon',
  outline: [
    [0, 0],
    [20, 0],
    [20, 30],
    [50, 30],
    [50, 50],
    [0, 50],
  ],
};

/** A tray that holds something of every kind. */
const SCENE = {
  filters: [
    { name: 'red', category: 2 },
    { name: 'blue', category: 4 },
  ],
  bodies: [
    { id: 'floor', shape: box(400, 40), position: [0, 20], static: true },
    { id: 'left', shape: box(40, 300), position: [-170, -150], static: true },
    { id: 'right', shape: box(40, 300), position: [170, -150], static: true },
    { id: 'zone', shape: box(120, 60), position: [60, -40], static: true, sensor: true },
    { id: 'crate', shape: box(50, 40), position: [-60, -30], filter: 'red' },
    { id: 'ell', shape: ELL, position: [-70, -130], filter: 'blue' },
    { id: 'ball', shape: ball(15), position: [50, -120], restitution: 0.8, filter: 'red' },
    {
      id: 'hero',
      shape: box(24, 40),
      position: [10, -60],
      sensors: [{ id: 'foot', shape: box(16, 8), offset: [0, 20], filter: 'blue' }],
    },
    { id: 'bob', shape: ball(12), position: [120, -150], filter: 'blue' },
  ],
  joints: [
    { id: 'rod', type: 'rod', a: 'bob', anchorB: [20, -150] },
    { id: 'spring', type: 'spring', a: 'crate', b: 'ball', stiffness: 2 },
  ],
  emitters: [{ id: 'drop', every: 50, limit: 3, body: { shape: ball(8), position: [-20, -200] } }],
};

type Move = (sim: Simulation) => unknown;

/** Gives a move a name, so that a failure prints what was done. */
function moves<T>(
  name: string,
  input: fc.Arbitrary<T>,
  make: (sim: Simulation, input: T) => unknown,
): fc.Arbitrary<Move> {
  return input.map((value) =>
    Object.assign((sim: Simulation) => make(sim, value), {
      [fc.toStringMethod]: () => `${name} ${JSON.stringify(value)}`,
    }),
  );
}

function someBody(sim: Simulation, pick: number) {
  const bodies = sim.bodies();
  return bodies[pick % bodies.length]!.id;
}

const place = fc.tuple(fc.integer({ min: -140, max: 140 }), fc.integer({ min: -120, max: 0 }));
const patch = fc.oneof(
  fc.record({ static: fc.boolean() }),
  fc.record({ sensor: fc.boolean() }),
  fc.record({ position: place }),
  fc.record({ shape: fc.constantFrom(ball(20), box(30, 30), ELL) }),
  fc.record({ filter: fc.constantFrom('red', 'blue', 'default') }),
  fc.record({ restitution: fc.constantFrom(0, 0.9) }),
);
const bits = fc.record({ mask: fc.nat(7), group: fc.constantFrom(0, 0, -1, 1) });

const advance = moves('step', fc.integer({ min: 1, max: 150 }), (sim, count) => sim.step(count));
const move = fc.oneof(
  { weight: 4, arbitrary: advance },
  {
    weight: 3,
    arbitrary: moves('seek', fc.nat(100), (sim, percent) =>
      sim.seek(Math.round((sim.session.end * percent) / 100)),
    ),
  },
  { weight: 2, arbitrary: moves('cut', place, (sim, [x, y]) => sim.slice([x + y, -250], [x, 10])) },
  {
    weight: 2,
    arbitrary: moves('update', fc.tuple(fc.nat(), patch), (sim, [pick, change]) =>
      sim.updateBody(someBody(sim, pick), change),
    ),
  },
  moves('filter', fc.tuple(fc.constantFrom('red', 'blue'), bits), (sim, [name, change]) =>
    sim.setFilter(name, change),
  ),
  moves('remove', fc.nat(), (sim, pick) => sim.removeBody(someBody(sim, pick))),
  moves('add', place, (sim, position) =>
    sim.addBody({
      id: `new-${position.join()}-${sim.session.run.length}`,
      shape: box(20, 20),
      position,
    }),
  ),
  moves('grab', fc.tuple(fc.nat(), place), (sim, [pick, target]) =>
    sim.session.apply({ type: 'grab', id: someBody(sim, pick), anchor: [0, 0], target }),
  ),
  moves('release', fc.constant(null), (sim) => sim.session.apply({ type: 'release' })),
);

/** The pairs that have a start and no end, oldest first. Throws unless each pair alternates. */
function openPairs(events: LogEntry[]) {
  const open = new Map<string, number>();
  for (const event of events) {
    const pair = `${event.a.id}|${event.b.id}`;
    const expectedSince = event.phase === 'end' ? event.step - event.steps : undefined;
    if (event.a.id >= event.b.id || open.get(pair) !== expectedSince) {
      throw new Error(`Out of turn: ${JSON.stringify(event)}`);
    }
    if (!open.delete(pair)) open.set(pair, event.step);
  }
  return [...open.keys()];
}

const outcome = (sim: Simulation) => ({
  hash: sim.hash(),
  bodies: sim.bodies(),
  events: sim.events(),
});

test.each(['matter', 'box2d'])(
  'on %s, any commands and seeks give a sound log, and what a straight run gives',
  async (engine) => {
    const [engines, straightEngines] = [borrowEngines(), borrowEngines()];
    const sound = fc.asyncProperty(
      fc.array(move, { minLength: 12, maxLength: 20 }),
      async (all) => {
        const sim = await simulate({ ...SCENE, world: { engine } }, engines);
        const writer = new FrameWriter(sim.session);
        const mirror = new LogCopy();
        for (const make of all) {
          await make(sim);
          const { log } = writer.write();
          if (log) mirror.apply(log);
          expect(openPairs(sim.events())).toEqual(sim.contacts());
          expect(mirror.entries()).toEqual(sim.events());
        }

        const { start, run, end, step } = sim.session;
        const straight = new Simulation(await Session.open({ start, run, end }, straightEngines));
        expect(outcome(sim)).toEqual(outcome(straight.seek(step)));
        expect(outcome(sim.seek(end))).toEqual(outcome(straight.seek(end)));
      },
    );
    await fc.assert(sound, { seed: 5, numRuns: 15 });
  },
);
