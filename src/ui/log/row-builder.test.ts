import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LogCopy } from '../../contacts/log-copy';
import { endEvent, party, startEvent, trackSubstep } from '../../contacts/testing/events';
import { ContactTracker } from '../../contacts/tracker';
import type { LogEntry, PassEvent } from '../../contacts/types';
import { MATTER, METRIC } from '../../scene/model/unit-systems';
import type { Query } from './query';
import { type Listing, RowBuilder } from './row-builder';
import { rowDetail } from './row-text';
import { rowPhase, rowsNewerThan } from './rows';
import { searchTest } from './search';

const ALL: Query = {
  phases: [],
  search: null,
  pair: null,
  filter: null,
  bodies: null,
  fold: false,
  passes: true,
  cleared: null,
};

const hero = party('hero', { label: 'Our Hero', filter: 'player' });
const landing = startEvent(6, 'floor', hero);
const bounce = startEvent(12, 'ball', 'floor');
const sighting = startEvent(30, 'ball', party('eye', { owner: 'hero', sensor: true }));
const ENTRIES = [landing, bounce, endEvent(bounce, 18), sighting];
const PASS: PassEvent = {
  phase: 'passed',
  step: 15,
  a: party('ball'),
  b: hero,
  point: [0, 0],
  reason: 'mask-b',
};

function logOf(entries: LogEntry[], dropped = 0) {
  const log = new LogCopy();
  log.apply({ dropped, from: 0, entries });
  return log;
}

function list(query: Partial<Query>, entries = ENTRIES, passes: PassEvent[] = []) {
  const log = logOf(entries);
  return new RowBuilder({ ...ALL, ...query }, log, []).update({ log, passes });
}

const texts = ({ rows }: Listing) =>
  rows.map((row) => `${rowPhase(row)} ${row.event.a.id} ${row.event.b.id}`);

test('every entry has a row, as has each live contact and each pass, in order of time', () => {
  const listing = list({}, ENTRIES, [PASS]);
  expect(
    texts(listing).map((text, at) => `${text}: ${rowDetail(listing.rows[at]!, 66, METRIC)}`),
  ).toEqual([
    'start floor hero: 1.50 m/s',
    'ongoing floor hero: for 1.00 s',
    'start ball floor: 1.50 m/s',
    "passed ball hero: player's mask leaves out default",
    'end ball floor: 0.10 s, separated',
    'start ball eye: 1.50 m/s',
    'ongoing ball eye: for 0.60 s',
  ]);
  expect(listing.rows.map(({ order }) => rowsNewerThan(listing.rows, order))).toEqual([
    6, 5, 4, 3, 2, 1, 0,
  ]);
});

test.each<[Partial<Query>, string[]]>([
  [{ phases: ['end'] }, ['end ball floor']],
  [{ search: searchTest(' our  FLOOR') }, ['start floor hero', 'ongoing floor hero']],
  [{ filter: 'player', phases: ['start'] }, ['start floor hero']],
  [{ bodies: ['hero'], phases: ['ongoing'] }, ['ongoing floor hero', 'ongoing ball eye']],
  [{ bodies: [] }, []],
  [{ pair: bounce }, ['start ball floor', 'end ball floor']],
])('%j narrows the rows and leaves the counts', (query, expected) => {
  expect(texts(list(query))).toEqual(expected);
  expect(list(query).counts).toEqual({ start: 3, ongoing: 2, end: 1 });
});

test('a speed is in the units of the screen', () => {
  expect(rowDetail(list({}).rows[0]!, 0, MATTER)).toBe('2.50 px/step');
});

test('a pair is known by its ids, and not by labels that others share', () => {
  const twin = (id) => startEvent(1, party(id, { label: 'ball' }), 'floor');
  const entries = ['ball-2', 'ball-20', 'ball-2.1'].map(twin);
  expect(texts(list({ pair: entries[0], phases: ['start'] }, entries))).toEqual([
    'start ball-2 floor',
  ]);
});

test('Clear hides the past, but not what still touches', () => {
  const listing = list({ cleared: { position: 3, step: 20 } }, ENTRIES, [PASS]);
  expect(texts(listing)).toEqual(['ongoing floor hero', 'start ball eye', 'ongoing ball eye']);
  expect(listing.counts).toEqual({ start: 1, ongoing: 2, end: 0 });
});

test('passes that were found are hidden again when they are switched off', () => {
  expect(texts(list({ passes: false }, [], [PASS]))).toEqual([]);
});

const flicker = (steps) =>
  steps.flatMap((step) => {
    const start = startEvent(step, 'a', 'b');
    return [start, endEvent(start, step + 2)];
  });

test('rapid flicker folds into one row with a count, and a lone bounce does not', () => {
  const entries = flicker([10, 14, 18, 90]);
  const listing = list({ fold: true }, entries);
  expect(texts(listing)).toEqual(['flicker a b', 'start a b', 'end a b']);
  expect(rowDetail(listing.rows[0]!, 100, METRIC)).toBe('×6 in 0.17 s');
  expect(listing.counts).toEqual(list({}, entries).counts);
});

test('a folded row has the time of its first event, and stands at that time', () => {
  const entries = [...flicker([10]), startEvent(13, 'c', 'd'), ...flicker([14, 18])];
  const { rows } = list({ fold: true, phases: ['start', 'end'] }, entries);
  expect(rows.map((row) => [rowPhase(row), row.event.step])).toEqual([
    ['flicker', 10],
    ['start', 13],
  ]);
});

test('a folded row stays until the log has dropped the last of its events', () => {
  const log = logOf([...flicker([10, 14, 18]), ...flicker([90])]);
  const builder = new RowBuilder({ ...ALL, fold: true }, log, []);
  builder.update({ log, passes: [] });
  const afterDropping = (dropped) => {
    log.apply({ dropped, from: 8, entries: [] });
    return texts(builder.update({ log, passes: [] }));
  };
  expect(afterDropping(5)).toEqual(['flicker a b', 'start a b', 'end a b']);
  expect(afterDropping(6)).toEqual(['start a b', 'end a b']);
});

test('a contact keeps its ongoing row after the log has dropped its start', () => {
  const expected = ['ongoing floor hero', 'end ball floor', 'start ball eye', 'ongoing ball eye'];
  const log = logOf(ENTRIES);
  const early = new RowBuilder(ALL, log, []);
  early.update({ log, passes: [] });
  log.apply({ dropped: 2, from: 4, entries: [] });
  for (const builder of [early, new RowBuilder(ALL, log, [landing, sighting])]) {
    const listing = builder.update({ log, passes: [] });
    expect(texts(listing)).toEqual(expected);
    expect(listing.counts).toEqual({ start: 1, ongoing: 2, end: 1 });
  }
});

test('it cannot follow a rewind, even one that has grown back, nor a gap', () => {
  const source = { log: logOf(ENTRIES), passes: [PASS] };
  const builder = new RowBuilder(ALL, source.log, []);
  builder.update(source);
  expect(builder.canFollow(source)).toBe(true);
  expect(builder.canFollow({ ...source, passes: [] })).toBe(false);
  source.log.apply({ dropped: 0, from: 3, entries: [startEvent(31, 'x', 'y')] });
  expect(builder.canFollow(source)).toBe(false);
  expect(new RowBuilder(ALL, logOf([]), []).canFollow({ log: logOf(ENTRIES, 1), passes: [] })).toBe(
    false,
  );
});

test('reading a log in pieces gives the rows that reading it whole does', () => {
  const pair = fc.tuple(fc.constantFrom(0, 1), fc.constantFrom(2, 3));
  const moments = fc.array(fc.tuple(fc.nat(20), fc.array(pair)), { minLength: 1 });
  const same = fc.property(moments, fc.boolean(), (all, fold) => {
    const tracker = new ContactTracker();
    const log = new LogCopy();
    const builder = new RowBuilder({ ...ALL, fold }, log, []);
    let step = 0;
    for (const [wait, pairs] of all) {
      log.apply({
        dropped: 0,
        from: log.total,
        entries: trackSubstep(tracker, (step += wait), pairs),
      });
      const listing = builder.update({ log, passes: [] });
      expect(listing).toEqual(list({ fold }, log.entries()));
      expect(listing.counts.ongoing).toBe(tracker.size);
    }
  });
  fc.assert(same, { seed: 4 });
});
