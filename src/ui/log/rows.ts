import type { LogEntry, Party, PassEvent, StartEvent } from '../../contacts/types';
import type { Vec } from '../../geometry/types';

/** The phases that are counted, and that the list can be narrowed to. */
export const PHASES = ['start', 'ongoing', 'end'] as const;
export type Phase = (typeof PHASES)[number];

/** `order` grows with time, and names a row from one redraw to the next. */
export type Row = { readonly order: number } & (
  | { readonly kind: 'entry'; readonly event: LogEntry }
  | { readonly kind: 'ongoing'; readonly event: StartEvent }
  | { readonly kind: 'passed'; readonly event: PassEvent }
  /** Folds `count` starts and ends of one pair, and stands in the place of `event`, the first. */
  | {
      readonly kind: 'flicker';
      readonly event: LogEntry;
      readonly count: number;
      /** The step of the last, and the `order` that its own row would have. */
      readonly until: number;
      readonly lastOrder: number;
    }
);

export function rowPhase(row: Row): Phase | 'passed' | 'flicker' {
  return row.kind === 'entry' ? row.event.phase : row.kind;
}

export function eventPoint(event: LogEntry | PassEvent): Vec {
  return event.phase === 'start' ? event.impact.point : event.point;
}

/** Whether it is one of these things, or is attached to one. */
export function partyIsAmong({ id, owner }: Party, ids: ReadonlySet<string>): boolean {
  return ids.has(id) || ids.has(owner);
}

/**
 * How many of `rows`, which are oldest first, are newer than `order`. As the list shows the newest
 * first, that is the place of that row, or of the next older one if it has gone.
 */
export function rowsNewerThan(rows: readonly Row[], order: number): number {
  let low = 0;
  let high = rows.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (rows[middle]!.order > order) high = middle;
    else low = middle + 1;
  }
  return rows.length - low;
}
