import Matter from 'matter-js';
import { PackedTracker } from '../../src/contacts/packed-tracker';
import type { Impact, Party } from '../../src/contacts/types';
import { trackContacts } from '../../src/library/matter';
import { barePile, substep, SUBSTEPS } from './bare-matter';
import { timeEach, type Subject } from './subject';

const STEPS = 30;

/** For each substep of the landed pile, its touching pairs as a flat list of numbers. */
function recordPairs(count: number): number[][] {
  const engine = barePile(count);
  return Array.from({ length: STEPS * SUBSTEPS }, () => {
    substep(engine);
    return engine.pairs.list.flatMap(({ bodyA, bodyB }: Matter.Pair) => [bodyA.id, bodyB.id]);
  });
}

function perStep(count: number, track: (pairs: number[]) => void): Subject {
  const substeps = recordPairs(count);
  return () => SUBSTEPS * timeEach(substeps.length, (turn) => track(substeps[turn]!));
}

export function ourTracker(count: number): Subject {
  const tracker = new PackedTracker();
  const impact: Impact = { point: [0, 0], normal: [0, 1], speed: 0 };
  const parties = Array.from({ length: 2 * count }, (_, slot) => ({ id: `b${slot}` }) as Party);
  return perStep(count, (pairs) => {
    for (let at = 0; at < pairs.length; at += 2) {
      const [a, b] = [pairs[at]!, pairs[at + 1]!];
      if (tracker.touch(a, b, at >> 1)) tracker.start(a, b, parties[a]!, parties[b]!, 0, impact);
    }
    tracker.sweep(0);
  });
}

export function stringSets(count: number): Subject {
  let before = new Set<string>();
  const events: string[] = [];
  return perStep(count, (pairs) => {
    const now = new Set<string>();
    events.length = 0;
    for (let at = 0; at < pairs.length; at += 2) {
      const [a, b] = [pairs[at]!, pairs[at + 1]!];
      const key = a < b ? `${a}:${b}` : `${b}:${a}`;
      now.add(key);
      if (!before.has(key)) events.push(key);
    }
    for (const key of before) if (!now.has(key)) events.push(key);
    before = now;
  });
}

/**
 * What `trackContacts` adds to an update, in percent. Two piles would differ by
 * more than tracking costs, so one is timed, and listeners on both sides mark off the tracker's share.
 */
export function trackedUpdate(count: number): Subject {
  const engine = barePile(count);
  const heard = { start: 0, ongoing: 0, end: 0 };
  let [since, tracking] = [0, 0];
  Matter.Events.on(engine, 'beforeUpdate afterUpdate', () => (since = performance.now()));
  trackContacts(Matter, engine, ({ phase }) => heard[phase]++);
  Matter.Events.on(
    engine,
    'beforeUpdate afterUpdate',
    () => (tracking += performance.now() - since),
  );
  return () => {
    tracking = 0;
    const whole = STEPS * SUBSTEPS * timeEach(STEPS * SUBSTEPS, () => substep(engine));
    if (heard.ongoing === 0) throw new Error('No contact was tracked.');
    return (100 * tracking) / (whole - tracking);
  };
}
