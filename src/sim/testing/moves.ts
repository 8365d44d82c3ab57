import fc from 'fast-check';
import type { LogEntry } from '../../contacts/types';
import { box, circle } from './shapes';
import type { Simulation } from './simulation';

export const ELL = {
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

type Move = (sim: Simulation) => unknown;

/** Gives a move a name, so that a failure prints what was done. */
export function moves<T>(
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

export function someBody(sim: Simulation, pick: number): string {
  const bodies = sim.bodies();
  return bodies[pick % bodies.length]!.id;
}

export const place = fc.tuple(
  fc.integer({ min: -140, max: 140 }),
  fc.integer({ min: -120, max: 0 }),
);
const patch = fc.oneof(
  fc.record({ static: fc.boolean() }),
  fc.record({ sensor: fc.boolean() }),
  fc.record({ position: place }),
  fc.record({ shape: fc.constantFrom(circle(20), box(30, 30), ELL) }),
  fc.record({ filter: fc.constantFrom('red', 'blue', 'default') }),
  fc.record({ restitution: fc.constantFrom(0, 0.9) }),
);
const bits = fc.record({ mask: fc.nat(7), group: fc.constantFrom(0, 0, -1, 1) });

const advance = moves('step', fc.integer({ min: 1, max: 150 }), (sim, count) => sim.step(count));
/** Any command or seek, for a scene near the origin that has the filters `red` and `blue`. */
export const anyMove = fc.oneof(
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
export function openPairs(events: LogEntry[]): string[] {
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
