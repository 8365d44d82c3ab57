import type { PackedTracker } from '../packed-tracker';
import type { ContactTracker } from '../tracker';
import type { EndEvent, EndReason, Impact, LogEntry, Party, StartEvent } from '../types';

export const IMPACT: Impact = { point: [10, 20], normal: [0, 1], speed: 150 };

export function party(id: string, fields: Partial<Party> = {}): Party {
  return {
    id,
    owner: id,
    label: id,
    filter: 'default',
    color: '#808080',
    sensor: false,
    ...fields,
  };
}

function asParty(who: string | Party): Party {
  return typeof who === 'string' ? party(who) : who;
}

export function startEvent(step: number, a: string | Party, b: string | Party): StartEvent {
  return { phase: 'start', step, a: asParty(a), b: asParty(b), impact: IMPACT };
}

export function endEvent(
  start: StartEvent,
  step: number,
  reason: EndReason = 'separated',
): EndEvent {
  const { a, b, impact } = start;
  return { phase: 'end', step, a, b, steps: step - start.step, reason, point: impact.point };
}

/** Feeds a tracker one substep. A slot's party has the slot's number as its id. */
export function trackSubstep(
  tracker: ContactTracker | PackedTracker,
  step: number,
  pairs: readonly (readonly [number, number])[],
): LogEntry[] {
  const starts = pairs.flatMap(([a, b], place) =>
    tracker.touch(a, b, place)
      ? [tracker.start(a, b, party(`${a}`), party(`${b}`), step, IMPACT)]
      : [],
  );
  return [...starts, ...tracker.sweep(step)];
}

/** Such as "12 start ball floor". */
export function eventText({ step, phase, a, b }: LogEntry): string {
  return `${step} ${phase} ${a.id} ${b.id}`;
}
