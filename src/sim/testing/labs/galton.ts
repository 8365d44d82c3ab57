import { STEPS_PER_SECOND } from '../../../scene/model/units';
import type { Bench } from './bench';
import type { Lab } from './lab';

/** The fewest at which each outer bin expects five, as Pearson's test needs. */
const BALLS = 320;
/** Chance alone passes these once in 100 times: χ² with six degrees of freedom, and a normal deviate. */
const CRITICAL = { chiSquared: 16.81, deviate: 2.576 };
const LONGEST_FALL = 20 * STEPS_PER_SECOND;

/**
 * The board's own counts. Falling balls do not touch each other, so to save time one is dropped in
 * every step, and each is taken away once it has been counted.
 */
export async function dropBalls({ simulation }: Bench, balls: number): Promise<number[]> {
  const { rules } = simulation.session.start;
  const counters = rules.filter((rule) => rule.do === 'count');
  const clearing = { id: 'clear', on: 'start', a: 'falling', b: 'gate', do: 'remove' } as const;
  await simulation.edit(
    { type: 'updateEmitter', id: 'ball', patch: { every: 1, limit: balls } },
    { type: 'updateSettings', patch: { rules: [...counters, clearing] } },
  );
  // The first is there at step 0.
  await simulation.step(balls - 1).edit({ type: 'removeEmitter', id: 'ball' });
  const falling = (): boolean => simulation.bodies().some((body) => !body.static);
  while (falling() && simulation.session.step < balls + LONGEST_FALL) simulation.step(30);
  const counts = counters.map(({ id }) => simulation.view().counts[id]!);
  const counted = counts.reduce((sum, count) => sum + count);
  if (counted !== balls) throw new Error(`The bins counted ${counted} of ${balls} balls.`);
  return counts;
}

/** The chance of each number of heads in that many tosses. */
function binomial(tosses: number): number[] {
  if (tosses === 0) return [1];
  const before = binomial(tosses - 1);
  return [...before, 0].map((chance, heads) => (chance + (before[heads - 1] ?? 0)) / 2);
}

/** Pearson's statistic, against a fair toss at each row. */
export function chiSquared(counts: readonly number[], balls: number): number {
  return binomial(counts.length - 1).reduce(
    (sum, chance, bin) => sum + (counts[bin]! - balls * chance) ** 2 / (balls * chance),
    0,
  );
}

export const galtonBoard: Lab = ({ scene }) => {
  const pegs = scene.bodies.filter(({ id }) => id.startsWith('peg'));
  const rows = new Set(pegs.map(({ position }) => position[1])).size;
  const middle = binomial(rows)[rows / 2]!;
  let dropped: Promise<number[]> | undefined;
  const counts = (bench: Bench): Promise<number[]> => (dropped ??= dropBalls(bench, BALLS));
  return [
    {
      name: `share of ${BALLS} balls in the middle`,
      unit: '%',
      theory: 100 * middle,
      measure: async (bench) => (100 * (await counts(bench))[rows / 2]!) / BALLS,
      goal: 100 * CRITICAL.deviate * Math.sqrt((1 - middle) / (BALLS * middle)),
    },
    {
      name: 'χ² of the bins against the binomial',
      unit: '',
      theory: rows,
      measure: async (bench) => chiSquared(await counts(bench), BALLS),
      critical: CRITICAL.chiSquared,
      unquoted: true,
    },
  ];
};
