import type { LogCopy } from '../../contacts/log-copy';
import type { LogEntry, PassEvent, StartEvent } from '../../contacts/types';
import { type PairTest, type Query, queryPairTest } from './query';
import { type Phase, type Row, rowsNewerThan } from './rows';

/** Events of a pair at most this many steps apart are one burst. */
const BURST_GAP = 15;
/** A start and its end are only a bounce. */
const FEWEST_TO_FOLD = 3;
/** Room in `Row.order` for the ongoing and passed-through rows between one entry and the next. */
const ORDERS_PER_ENTRY = 2 ** 24;

interface Burst {
  readonly count: number;
  readonly first: LogEntry;
  /** The step of its last event. */
  readonly last: number;
  /** The rows that show it. */
  readonly rows: readonly Row[];
}

export interface LogSource {
  readonly log: LogCopy;
  /** Oldest first. */
  readonly passes: readonly PassEvent[];
}

export interface Listing {
  /** Oldest first. */
  readonly rows: readonly Row[];
  /** Since the panel was cleared, whatever else the query hides. */
  readonly counts: Readonly<Record<Phase, number>>;
}

function pairName({ a, b }: LogEntry): string {
  return `${a.id.length} ${a.id}${b.id}`;
}

function entryOrder(position: number): number {
  return (position + 1) * ORDERS_PER_ENTRY;
}

/** Turns a growing log into the rows for one query, reading each entry once. */
export class RowBuilder {
  readonly #query: Query;
  readonly #matches: PairTest;
  readonly #rows: Row[] = [];
  /** Rows to take out at the end of the update. */
  readonly #gone: Row[] = [];
  /** The phase of each entry in `#counts`, oldest first, for when the log drops it. */
  readonly #counted: LogEntry['phase'][] = [];
  readonly #counts = { start: 0, end: 0 };
  /** The row of each live contact, shown or not, by pair. */
  readonly #ongoing = new Map<string, Row>();
  readonly #bursts = new Map<string, Burst>();
  #order: number;
  /** The position of the next entry to read. */
  #position: number;
  #lastEntry: LogEntry | undefined;
  #lastPass: PassEvent | undefined;

  /** `live` supplies the contacts that are so old that the log has dropped their starts. */
  constructor(query: Query, log: LogCopy, live: readonly StartEvent[]) {
    this.#query = query;
    this.#matches = queryPairTest(query);
    this.#position = log.dropped;
    this.#order = entryOrder(log.dropped - 1);
    const oldest = log.at(log.dropped)?.step ?? 0;
    for (const start of live) if (start.step <= oldest) this.#open(pairName(start), start);
  }

  /** False once the source has been rewound, or has dropped what was not read yet. */
  canFollow({ log, passes }: LogSource): boolean {
    const logGoesOn = this.#lastEntry
      ? log.at(this.#position - 1) === this.#lastEntry
      : log.dropped === this.#position;
    return logGoesOn && (!this.#lastPass || passes.lastIndexOf(this.#lastPass) >= 0);
  }

  /** Reads what is new in a source that it can follow. */
  update({ log, passes }: LogSource): Listing {
    let nextPass = this.#lastPass ? passes.lastIndexOf(this.#lastPass) + 1 : 0;
    const readPassesBefore = (step: number): void => {
      while (nextPass < passes.length && passes[nextPass]!.step < step)
        this.#readPass(passes[nextPass++]!);
    };
    while (this.#position < log.total) {
      const entry = log.at(this.#position)!;
      readPassesBefore(entry.step);
      this.#readEntry(entry);
    }
    readPassesBefore(Infinity);
    this.#sweep(log.dropped);
    const counts = { ...this.#counts, ongoing: this.#ongoing.size };
    // A copy, because later updates append to the builder's own.
    return { rows: this.#rows.slice(), counts };
  }

  #shows(phase: Phase | 'passed', event: LogEntry | PassEvent): boolean {
    const { phases } = this.#query;
    return (phases.length === 0 || phases.some((shown) => shown === phase)) && this.#matches(event);
  }

  #readEntry(entry: LogEntry): void {
    const position = this.#position++;
    this.#lastEntry = entry;
    this.#order = entryOrder(position);
    const pair = pairName(entry);
    const cleared = position < (this.#query.cleared?.position ?? 0);
    if (!cleared) {
      this.#counted.push(entry.phase);
      this.#counts[entry.phase]++;
    }
    if (!cleared && this.#shows(entry.phase, entry)) {
      const row: Row = { kind: 'entry', order: this.#order, event: entry };
      if (this.#query.fold) this.#fold(pair, row, entry);
      else this.#rows.push(row);
    }
    this.#close(pair);
    if (entry.phase === 'start') this.#open(pair, entry);
  }

  #readPass(pass: PassEvent): void {
    this.#lastPass = pass;
    const order = ++this.#order;
    const { passes, cleared } = this.#query;
    if (passes && pass.step > (cleared?.step ?? -1) && this.#shows('passed', pass)) {
      this.#rows.push({ kind: 'passed', order, event: pass });
    }
  }

  #open(pair: string, start: StartEvent): void {
    const row: Row = { kind: 'ongoing', order: ++this.#order, event: start };
    this.#ongoing.set(pair, row);
    if (this.#shows('ongoing', start)) this.#rows.push(row);
  }

  #close(pair: string): void {
    const row = this.#ongoing.get(pair);
    if (row) this.#gone.push(row);
    this.#ongoing.delete(pair);
  }

  /** Adds the row, or else counts it in one that takes the place of its whole burst. */
  #fold(pair: string, row: Row, entry: LogEntry): void {
    const earlier = this.#bursts.get(pair);
    const burst = earlier && entry.step - earlier.last <= BURST_GAP ? earlier : undefined;
    const count = (burst?.count ?? 0) + 1;
    const first = burst?.first ?? entry;
    let rows = [...(burst?.rows ?? []), row];
    if (count < FEWEST_TO_FOLD) this.#rows.push(row);
    else {
      const { order } = rows[0]!;
      const folded: Row = {
        kind: 'flicker',
        order,
        event: first,
        count,
        until: entry.step,
        lastOrder: row.order,
      };
      this.#gone.push(...rows.slice(1, -1));
      this.#put(folded);
      rows = [folded];
    }
    this.#bursts.set(pair, { count, first, last: entry.step, rows });
  }

  /** Replaces the row that has its `order`, unless the log has dropped that one. */
  #put(row: Row): void {
    const after = this.#rows.length - rowsNewerThan(this.#rows, row.order);
    if (this.#rows[after - 1]?.order === row.order) this.#rows[after - 1] = row;
    else this.#rows.splice(after, 0, row);
  }

  /** In place, and looking only into the rows that go, because there may be 100,000 that stay. */
  #sweep(dropped: number): void {
    const rows = this.#rows;
    const goes = new Uint8Array(rows.length);
    for (const row of this.#gone.splice(0)) {
      const at = rows.length - 1 - rowsNewerThan(rows, row.order);
      if (rows[at] === row) goes[at] = 1;
    }
    for (let at = 0; at < rows.length && rows[at]!.order < entryOrder(dropped); at++) {
      const row = rows[at]!;
      const isSpent = row.kind === 'flicker' && row.lastOrder < entryOrder(dropped);
      if (row.kind === 'entry' || isSpent) goes[at] = 1;
    }
    let kept = 0;
    for (let at = 0; at < rows.length; at++) if (!goes[at]) rows[kept++] = rows[at]!;
    rows.length = kept;

    for (const [pair, { last }] of this.#bursts) {
      if (this.#lastEntry!.step - last > BURST_GAP) this.#bursts.delete(pair);
    }
    const excess = this.#counted.length - (this.#position - dropped);
    for (const phase of this.#counted.splice(0, Math.max(0, excess))) this.#counts[phase]--;
  }
}
