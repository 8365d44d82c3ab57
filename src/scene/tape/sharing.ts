import { LIMITS } from '../model/limits';
import { gameFilterKey } from './filters';
import { TAPE_LIMITS } from './limits';
import type { Tape, TapeBody } from './types';

const SHARED = `The game has too many names for each to have a filter, so bodies with the same bits share one. They keep their own labels.`;

/** `enemy` for `enemy 12`, `enemy_3_7` and `enemy#4`. */
function stemOf(name: string): string {
  return name.replace(/[\s#:_-]*\d+/g, '').trim();
}

/** Gives what must be alike in the names of bodies that share a filter. */
type Likeness = (name: string) => string;

/** The first that leaves few enough filters is taken. */
const LIKENESSES: readonly Likeness[] = [stemOf, () => ''];

function keyOf({ bits }: TapeBody, name: string): string {
  return gameFilterKey({ ...bits, name });
}

function namesBy(all: readonly TapeBody[], likeness: Likeness): Map<string, Set<string>> {
  const groups = new Map<string, Set<string>>();
  for (const one of all) {
    const key = keyOf(one, likeness(one.body.filter));
    groups.set(key, (groups.get(key) ?? new Set<string>()).add(one.body.filter));
  }
  return groups;
}

function sharedName(names: ReadonlySet<string>): string {
  const [first, second] = names;
  if (second === undefined) return first!;
  const [stem, otherStem] = new Set(Array.from(names, stemOf));
  return (otherStem === undefined && stem) || `${first} and others`;
}

/** The tape itself, unless its names make more filters than a scene holds and sharing makes fewer. */
export function withSharedFilters(tape: Tape): Tape {
  const all = tape.steps.flatMap(({ atHit = [], bodies = [] }) => atHit.concat(bodies));
  const unshared = namesBy(all, String).size;
  if (unshared <= LIMITS.filters) return tape;
  const likeness =
    LIKENESSES.find((one) => namesBy(all, one).size <= LIMITS.filters) ?? LIKENESSES[0]!;
  const names = new Map(
    Array.from(namesBy(all, likeness), ([key, group]) => [key, sharedName(group)]),
  );
  if (names.size === unshared) return tape;
  const renamed = (one: TapeBody): TapeBody => {
    const filter = names.get(keyOf(one, likeness(one.body.filter)))!;
    return { ...one, body: { ...one.body, filter } };
  };
  const [start, ...rest] = tape.steps.map((step) => ({
    ...step,
    atHit: step.atHit?.map(renamed),
    bodies: step.bodies?.map(renamed),
  }));
  const warnings = [SHARED, ...(start!.warnings ?? [])].slice(0, TAPE_LIMITS.warnings);
  return { ...tape, steps: [{ ...start!, warnings }, ...rest] };
}
