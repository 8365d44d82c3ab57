import type { Party } from '../../contacts/types';
import { partyIsAmong, type Phase } from './rows';

/** The two sides of a row. */
export interface Pair {
  readonly a: Party;
  readonly b: Party;
}

export type PairTest = (pair: Pair) => boolean;

/** Where the log stood when the panel was cleared. */
export interface ClearMark {
  readonly position: number;
  readonly step: number;
}

/** What the list shows of the log. */
export interface Query {
  /** Empty means every kind of row. */
  readonly phases: readonly Phase[];
  readonly search: PairTest | null;
  /** Only these two, known by their ids. */
  readonly pair: Pair | null;
  /** A filter's name. */
  readonly filter: string | null;
  /** The ids of bodies. */
  readonly bodies: readonly string[] | null;
  readonly fold: boolean;
  readonly passes: boolean;
  readonly cleared: ClearMark | null;
}

export function queryPairTest({ search, pair, filter, bodies }: Query): PairTest {
  const ids = bodies && new Set(bodies);
  return (event) => {
    const { a, b } = event;
    if (pair && (a.id !== pair.a.id || b.id !== pair.b.id)) return false;
    if (filter !== null && a.filter !== filter && b.filter !== filter) return false;
    if (ids && !partyIsAmong(a, ids) && !partyIsAmong(b, ids)) return false;
    return !search || search(event);
  };
}
