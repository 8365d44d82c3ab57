import { fileName } from '../../../formats/file/name';
import { numberText } from '../../../scene/model/numbers';
import type { KeptRun, NumberName } from '../../../scene/model/trials';
import type { Scene } from '../../../scene/model/types';
import { fromScene, type UnitSystem, withSymbol } from '../../../scene/model/unit-systems';
import type { Run } from '../../../scene/run/commands';
import { type Changes, isSameSetup, setupChanges, setupValue } from '../../../scene/trials/changes';
import { nextRunNumber, trialRuns } from '../../../scene/trials/runs';
import { runSetup, type Setup } from '../../../scene/trials/setup';
import type { Line } from '../lines';
import { readingText } from '../measures';

/** The kept runs beside the present one. */
export interface Comparison {
  readonly runs: readonly KeptRun[];
  readonly now: Setup;
  /** The kept run that the present one repeats. */
  readonly twin: KeptRun | undefined;
  /** The present run's. */
  readonly number: number;
  readonly changes: Changes;
}

export const RESTART_ADVICE = 'Restart to run your change from the start.';

/** A label names no more values than this. */
const MOST_NAMED = 2;

export function compareRuns({ trials }: Scene, start: Scene, run: Run): Comparison {
  const runs = trials ? trialRuns(trials) : [];
  const now = runSetup(start, run);
  const twin = runs.find((kept) => isSameSetup(kept, now));
  const number = twin?.number ?? nextRunNumber(runs);
  return { runs, now, twin, number, changes: setupChanges([...runs, now]) };
}

/** One of a scene's numbers, as the screen shows it. */
export interface ShownNumber {
  readonly name: NumberName;
  /** Such as "Length". */
  readonly label: string;
  /** Such as "rod length". */
  readonly fullLabel: string;
  readonly unit: string;
  readonly valueIn: (setup: Setup) => number | null;
}

export function shownNumber(name: NumberName, scene: Scene, units: UnitSystem): ShownNumber {
  const { label, owner, unit } = numberText(scene, name, units);
  const lower = label[0]!.toLowerCase() + label.slice(1);
  return {
    name,
    label,
    fullLabel: name.target === 'world' ? lower : `${owner} ${lower}`,
    unit: unit.symbol,
    valueIn(setup) {
      const value = setupValue(setup, name);
      return value === undefined ? null : fromScene(value, unit);
    },
  };
}

/** What tells a run from the others, such as "rod length 2 m". It may be empty. */
function setupText(
  setup: Setup,
  { changes, now }: Comparison,
  scene: Scene,
  units: UnitSystem,
): string {
  const named = changes.causes.slice(0, MOST_NAMED).map((name) => {
    const { fullLabel, unit, valueIn } = shownNumber(name, scene, units);
    return `${fullLabel} ${withSymbol(readingText(valueIn(setup)!), unit).trim()}`;
  });
  if (changes.causes.length > MOST_NAMED) named.push('…');
  if (setupChanges([setup, now]).other) named.push('other changes');
  return named.join(', ');
}

export interface LegendGroup {
  /** Absent while there is nothing to compare. */
  readonly label?: string;
  readonly lines: readonly Line[];
}

/** The present run's lines, and then each kept run's, newest first. */
export function legendGroups(
  lines: readonly Line[],
  comparison: Comparison | null,
  scene: Scene,
  units: UnitSystem,
): LegendGroup[] {
  if (!comparison || !lines.some(({ kept }) => kept)) return [{ lines }];
  const group = (name: string, setup: Setup, number?: number): LegendGroup => ({
    label: [name, setupText(setup, comparison, scene, units)].filter(Boolean).join(' · '),
    lines: lines.filter(({ kept }) => kept?.run === number),
  });
  return [
    group('Now', comparison.now),
    ...comparison.runs
      .toReversed()
      .map((run) => group(run.passing ? 'Last run' : `Run ${run.number}`, run, run.number)),
  ].filter((one) => one.lines.length > 0);
}

/** Such as "pendulum-position-across-bob-run-2-rod-length-1.5-m.csv". */
export function runFileName(
  scene: Scene,
  plotTitle: string,
  comparison: Comparison,
  units: UnitSystem,
): string {
  const values = setupText(comparison.now, comparison, scene, units).replaceAll('−', ' minus ');
  return fileName(`${scene.title} ${plotTitle}`, 'csv', `run ${comparison.number} ${values}`);
}
