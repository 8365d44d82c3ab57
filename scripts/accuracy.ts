// Prints the textbook table for every engine, as Markdown. With --trials, prints each trial too.
import { ENGINES } from '../src/engines/catalogue';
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

const headings = [
  'Experiment, worst trial',
  'Goal',
  'Goal on Matter.js',
  ...engines.map(({ library }) => library),
];
const rows: string[][] = [];
for (const experiment of TEXTBOOK) rows.push(...(await rowsOf(experiment)));

const widths = headings.map((heading, column) =>
  Math.max(heading.length, ...rows.map((row) => row[column]!.length)),
);
for (const row of [headings, widths.map((width) => '-'.repeat(width)), ...rows]) {
  console.log(`| ${row.map((cell, column) => cell.padEnd(widths[column]!)).join(' | ')} |`);
}
