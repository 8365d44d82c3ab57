import { memoize } from '../geometry/memo';
import { filterNamed, filtersByName, pairKey, samePair, type Pair } from './change';
import { filtersCollide } from './rule';
import type { Expectation, Filter } from './types';

const byPair = memoize(
  (expectations: readonly Expectation[]) =>
    new Map(expectations.map((expectation) => [pairKey(expectation), expectation])),
);

export function expectationFor(
  expectations: readonly Expectation[],
  pair: Pair,
): Expectation | undefined {
  return expectations.length === 0 ? undefined : byPair(expectations).get(pairKey(pair));
}

export function expectationHolds(
  { a, b, collide }: Expectation,
  filters: readonly Filter[],
): boolean {
  const named = (name: string): Filter =>
    filtersByName(filters).get(name) ?? filterNamed(filters, name);
  return filtersCollide(named(a), named(b)) === collide;
}

/** Pins a pair, in the place of any pin that it had. `null` unpins it. */
export function expectationsWith(
  expectations: readonly Expectation[],
  { a, b }: Pair,
  collide: boolean | null,
): Expectation[] {
  const place = expectations.findIndex((old) => samePair(old, { a, b }));
  const rest = expectations.filter((old) => !samePair(old, { a, b }));
  return collide === null
    ? rest
    : rest.toSpliced(place < 0 ? rest.length : place, 0, { a, b, collide });
}

export function expectationWords(collide: boolean): string {
  return collide ? 'must collide' : 'must not collide';
}
