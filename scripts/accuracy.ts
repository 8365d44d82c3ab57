// Prints the table of labs and the textbook table, as Markdown. With --trials, prints each trial too.
import { ENGINES, PRECISE_ENGINE } from '../src/engines/catalogue';
import type { EngineName } from '../src/scene/model/types';
import type { Figure } from '../src/sim/testing/labs/lab';
import { LABS, openLab, score } from '../src/sim/testing/labs/table';
import type { Experiment } from '../src/sim/testing/textbook/experiment';
import { openOn, TEXTBOOK } from '../src/sim/testing/textbook/table';

const engines = Object.values(ENGINES).map(({ name, library }) => ({
  library,
  open: openOn(name),
}));

const UNITS = { '%': '%', px: ' px', '°': '°', passes: ' pass', wrong: ' wrong' };

function errorText({ unit }: Experiment, errors: readonly number[]): string {
  const count = `${errors.filter(Boolean).length} of ${errors.length}`;
  const worst = Math.max(...errors).toFixed(2);
  return (unit === 'passes' || unit === 'wrong' ? count : worst) + UNITS[unit];
}

function goalText({ unit }: Experiment, tolerance: number | undefined): string {
  if (tolerance === undefined) return '';
  return `${tolerance === 0 ? 'none' : tolerance}${UNITS[unit]}`;
}

async function rowsOf(experiment: Experiment): Promise<string[][]> {
  const { name, trials } = experiment;
  const errors: number[][] = [];
  for (const { open } of engines) {
    const own: number[] = [];
    for (const trial of trials) own.push(await trial.error(open));
    errors.push(own);
  }
  const summary = [
    name,
    goalText(experiment, experiment.tolerance),
    goalText(experiment, experiment.matterTolerance),
    ...errors.map((own) => errorText(experiment, own)),
  ];
  const details = trials.map((trial, index) => [
    `  ${trial.name}`,
    '',
    '',
    ...errors.map((own) => errorText(experiment, [own[index]!])),
  ]);
  return process.argv.includes('--trials') ? [summary, ...details] : [summary];
}

function amountText({ unit }: Figure, value: number): string {
  return `${value.toPrecision(5).replace('-', '−')}${unit === '%' ? '' : ' '}${unit}`.trim();
}

/** A test statistic stands for itself. A dash means that the engine gives no figure. */
function scoreText({ critical }: Figure, value: number, digits = 2): string {
  if (!Number.isFinite(value)) return '–';
  return value.toFixed(digits) + (critical === undefined ? '%' : '');
}

async function labRows({ scene, figuresOf }: (typeof LABS)[number]): Promise<string[][]> {
  const measureOn = async (engine: EngineName): Promise<number[]> => {
    const bench = await openLab(scene, engine);
    const values: number[] = [];
    for (const figure of figuresOf(scene)) values.push(await figure.measure(bench));
    return values;
  };
  const [precise, matter] = [await measureOn(PRECISE_ENGINE), await measureOn('matter')];
  return figuresOf(scene).map((figure, index) => {
    const [error, goal] = score(figure, precise[index]!);
    return [
      index === 0 ? scene.title : '',
      figure.name,
      amountText(figure, figure.theory),
      amountText(figure, precise[index]!),
      scoreText(figure, error),
      scoreText(figure, goal, 1),
      scoreText(figure, score(figure, matter[index]!)[0]),
    ];
  });
}

async function printTable<T>(
  headings: readonly string[],
  items: readonly T[],
  rowsFor: (item: T) => Promise<string[][]>,
): Promise<void> {
  const rows: string[][] = [];
  for (const item of items) rows.push(...(await rowsFor(item)));
  const widths = headings.map((heading, column) =>
    Math.max(heading.length, ...rows.map((row) => row[column]!.length)),
  );
  for (const row of [headings, widths.map((width) => '-'.repeat(width)), ...rows]) {
    console.log(`| ${row.map((cell, column) => cell.padEnd(widths[column]!)).join(' | ')} |`);
  }
}

await printTable(
  ['Lab', 'Figure', 'Theory', 'Box2D', 'Error', 'Goal', 'Error on Matter.js'],
  LABS,
  labRows,
);
console.log();
await printTable(
  [
    'Experiment, worst trial',
    'Goal',
    'Goal on Matter.js',
    ...engines.map(({ library }) => library),
  ],
  TEXTBOOK,
  rowsOf,
);
