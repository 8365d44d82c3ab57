import { expect, test } from 'vitest';
import { METRIC } from '../model/unit-systems';
import { STEPS_PER_SECOND } from '../model/units';
import { simulate } from '../../sim/testing/simulation';
import { meanPeriod, risingZeros } from '../../sim/testing/textbook/experiment';
import { watchSamples } from '../../sim/testing/watch-samples';
import { cutSteps, lineValues, plotLines, sampledSpan } from '../../ui/plots/lines';
import { measureValues } from '../trials/measure';
import { EXAMPLES } from './catalogue';
import collisionLab from './collision-lab.json';
import cradle from './newtons-cradle.json';
import projectile from './projectile.json';
import slope from './slope.json';
import spinningCut from './spinning-cut.json';
import spring from './spring.json';

// Each number is read from the example's own plots, as a student would, and must be in its note.
// The labs' own figures are checked in sim/labs.test.ts.

const linesOf = (scene, plot) => plotLines(scene.plots[plot], scene, new Map(), METRIC);

async function openExample(example) {
  const simulation = await simulate(example);
  const { start } = simulation.session;
  const samples = watchSamples(simulation.session, start.plots);
  return {
    simulation,
    /** The values of each line of a plot, up to that time. */
    read: (plot, seconds) => {
      simulation.seek(seconds * STEPS_PER_SECOND);
      const now = samples();
      const span = [sampledSpan(now)[0], simulation.session.step];
      return linesOf(start, plot).map((line) => lineValues(now, line, span));
    },
    expectNoted: (value, unit) => {
      expect(example.notes.replace(/\s/g, ' ')).toContain(
        ` ${value.toFixed(2).replace('-', '−')} ${unit}`,
      );
    },
  };
}

const spread = (values) => Math.max(...values) - Math.min(...values);

test.each(EXAMPLES.filter(({ topic }) => topic === 'Physics').map(({ scene }) => scene))(
  '$title is precise, has a plot, and has the gravity of Earth or none',
  ({ world, plots }) => {
    expect(world.engine).toBe('box2d');
    expect(plots.length).toBeGreaterThan(0);
    expect([
      [0, 981],
      [0, 0],
    ]).toContainEqual(world.gravity);
  },
);

test.each([projectile, collisionLab, slope])(
  '$title is soon over, so its plots stay at the start',
  ({ plots }) => {
    for (const { firstSeconds } of plots) expect(firstSeconds).toBeGreaterThanOrEqual(2);
  },
);

test('without restitution, the pucks of the collision lab leave together', async () => {
  const { simulation, read, expectNoted } = await openExample(collisionLab);
  for (const id of ['light', 'heavy']) await simulation.updateBody(id, { restitution: 0 });
  for (const velocities of read(1, 2)) expectNoted(velocities.at(-1), 'm/s.');
});

test('the spring has its period, which halves at a quarter of the mass', async () => {
  const { simulation, read, expectNoted } = await openExample(spring);
  const [heights] = read(0, 6);
  const period = meanPeriod(heights);
  expectNoted(period, 's');
  const [kinetic, , total] = read(1, 6);
  expect(spread(total)).toBeLessThan(0.025 * spread(kinetic));

  await simulation.seek(0).updateBody('mass', { density: 0.00025 });
  const [light] = read(0, 8);
  const mean = measureValues('mean', light);
  expect(risingZeros(light.map((height) => height - mean)).length).toBeGreaterThan(2);
  expect(meanPeriod(light.map((height) => height - mean)) / period).toBeCloseTo(0.5, 3);
});

test("the cradle's last ball leaves as fast as the first arrives", async () => {
  const { read, expectNoted } = await openExample(cradle);
  const [first, last] = read(0, 1.2);
  for (const speeds of [first, last]) expectNoted(Math.max(...speeds), 'm/s');
  expect(first.at(-1)).toBeLessThan(0.03);
});

test.each([
  ['across', [0, -200], [10, 200]],
  ['off centre', [-200, 60], [200, 50]],
  ['on a slant', [-200, -150], [200, 130]],
])('a cut %s leaves momentum and energy flat', async (_, from, to) => {
  const { simulation, read, expectNoted } = await openExample(spinningCut);
  expect(await simulation.step(40).slice(from, to)).toHaveLength(2);
  const [[momentum, energy], [angular]] = [read(0, 4), read(1, 4)];
  for (const [values, unit] of [
    [momentum, 'kg·m/s'],
    [energy, 'J'],
    [angular, 'kg·m²/s'],
  ]) {
    expectNoted(values.at(-1), unit);
    expect(spread(values) / values[0]).toBeLessThan(0.002);
  }
  const { start, run } = simulation.session;
  expect(cutSteps(run, linesOf(start, 0))).toEqual([40]);
});
