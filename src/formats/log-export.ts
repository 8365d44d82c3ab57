import type { EndReason, LogEntry } from '../contacts/types';
import { type Clock, STEADY_CLOCK } from '../scene/model/clock';
import { MATTER, METRIC, type UnitSystem, verticalUnit } from '../scene/model/unit-systems';
import { PIXELS_PER_METRE } from '../scene/model/units';
import { CSV_TYPE, type CsvCell, csvText } from './csv';

/** An entry as `events()` gives it, and then what the panel shows besides. In s and px. */
interface LogRecord {
  readonly step: number;
  readonly time: number;
  readonly phase: LogEntry['phase'];
  readonly a: string;
  readonly b: string;
  readonly sensor: boolean;
  readonly labelA: string;
  readonly labelB: string;
  readonly filterA: string;
  readonly filterB: string;
  readonly point: readonly [number, number];
  readonly speed?: number;
  readonly steps?: number;
  readonly reason?: EndReason;
  readonly rule?: string;
}

function entryRecord(entry: LogEntry, clock: Clock): LogRecord {
  const { step, phase, a, b } = entry;
  return {
    step,
    time: clock.seconds(step),
    phase,
    a: a.id,
    b: b.id,
    sensor: a.sensor || b.sensor,
    labelA: a.label,
    labelB: b.label,
    filterA: a.filter,
    filterB: b.filter,
    ...(entry.phase === 'start'
      ? { point: entry.impact.point, speed: entry.impact.speed }
      : { point: entry.point, steps: entry.steps, reason: entry.reason, rule: entry.rule }),
  };
}

/** An array, with one entry to a line. */
export function logJson(entries: readonly LogEntry[], clock = STEADY_CLOCK): string {
  return `[${entries.map((entry) => `\n${JSON.stringify(entryRecord(entry, clock))}`).join(',')}\n]\n`;
}

function inUnits(value: number | undefined, unit: number): number | null {
  return value === undefined ? null : Number((value / unit).toFixed(4));
}

type Column = readonly [name: string, cell: (record: LogRecord) => CsvCell];

/** What the screen reads otherwise than the fixed columns do. */
function screenColumns(units: UnitSystem): Column[] {
  const height: Column = [
    'height (m)',
    ({ point }) => inUnits(point[1], verticalUnit(METRIC, METRIC.length).scale),
  ];
  if (units !== MATTER) return [height];
  const { length, speed } = units;
  return [
    height,
    [`x (${length.symbol})`, ({ point }) => inUnits(point[0], length.scale)],
    [`y (${length.symbol})`, ({ point }) => inUnits(point[1], length.scale)],
    [`speed (${speed.symbol})`, (record) => inUnits(record.speed, speed.scale)],
  ];
}

/** The columns up to `reason` are fixed: seconds and metres, with y down as in a scene file. */
export function logCsv(
  entries: readonly LogEntry[],
  units: UnitSystem,
  clock = STEADY_CLOCK,
): string {
  const columns: Column[] = [
    ['step', ({ step }) => step],
    ['time (s)', ({ time }) => inUnits(time, 1)],
    ['phase', ({ phase }) => phase],
    ['a', ({ a }) => a],
    ['b', ({ b }) => b],
    ['label a', ({ labelA }) => labelA],
    ['label b', ({ labelB }) => labelB],
    ['filter a', ({ filterA }) => filterA],
    ['filter b', ({ filterB }) => filterB],
    ['sensor', ({ sensor }) => sensor],
    ['x (m)', ({ point }) => inUnits(point[0], PIXELS_PER_METRE)],
    ['y (m)', ({ point }) => inUnits(point[1], PIXELS_PER_METRE)],
    ['speed (m/s)', ({ speed }) => inUnits(speed, PIXELS_PER_METRE)],
    [
      'duration (s)',
      ({ step, time, steps }) => inUnits(steps && time - clock.seconds(step - steps), 1),
    ],
    ['reason', ({ reason }) => reason ?? null],
    ...screenColumns(units),
  ];
  // Last, and only where it is needed, so that no other column moves.
  if (entries.some((entry) => 'rule' in entry)) columns.push(['rule', ({ rule }) => rule ?? null]);
  const rows = entries
    .map((entry) => entryRecord(entry, clock))
    .map((record) => columns.map(([, cell]) => cell(record)));
  return csvText([columns.map(([name]) => name), ...rows]);
}

/** By file extension. */
export const LOG_FORMATS = {
  csv: { type: CSV_TYPE, write: logCsv },
  json: {
    type: 'application/json',
    write: (entries: readonly LogEntry[], _units: UnitSystem, clock: Clock): string =>
      logJson(entries, clock),
  },
} as const;
