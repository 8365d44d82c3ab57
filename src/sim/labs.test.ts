import { describe, expect, test } from 'vitest';
import { PRECISE_ENGINE } from '../engines/catalogue';
import { readNumber } from '../scene/model/numbers';
import { chiSquared, dropBalls } from './testing/labs/galton';
import { withScaled } from './testing/labs/series';
import { LABS, openLab, score } from './testing/labs/table';

test('there are 24 labs', () => {
  expect(LABS).toHaveLength(24);
});

describe.each(LABS)('$name', ({ scene, figuresOf }) => {
  test('asks a question, and gives a formula and the figures of theory', () => {
    const notes = scene.notes.replaceAll('\u00a0', ' ');
    expect(notes).toMatch(/^.+\?\n.+ = .+\n.+$/);
    for (const { theory, unit } of figuresOf(scene).filter(({ unquoted }) => !unquoted)) {
      const figure = theory.toPrecision(3).replace('-', '−');
      expect(notes).toContain(` ${figure}${unit === '%' ? '' : ' '}${unit}`);
    }
  });

  test('meets its goals', async () => {
    expect(scene.world).toMatchObject({ engine: PRECISE_ENGINE, fine: true, substeps: 4 });
    const bench = await openLab(scene, PRECISE_ENGINE);
    for (const figure of figuresOf(scene)) {
      const [error, goal] = score(figure, await figure.measure(bench));
      expect(error, figure.name).toBeLessThanOrEqual(goal);
    }
  });
});

// What a lab's trials measure is its first figure.
test.each(LABS.filter(({ scene }) => scene.trials))(
  'the trials of $name follow theory to another value',
  async ({ scene, figuresOf }) => {
    const { measure, of, span = [0, 10], against } = scene.trials;
    const next = withScaled(scene, against, 1.5);
    expect(readNumber(next, against) / readNumber(scene, against)).toBeCloseTo(1.5, 9);
    const bench = await openLab(next, PRECISE_ENGINE);
    const [error, goal] = score(figuresOf(next)[0], bench.read(measure, of, span));
    expect(error).toBeLessThanOrEqual(goal);
  },
);

const sceneOf = (lab) => LABS.find(({ name }) => name === lab).scene;

test('both halves of the wood float as deep as the whole, once it is cut from top to bottom', async () => {
  const bench = await openLab(sceneOf('buoyancy'), PRECISE_ENGINE);
  const height = (span) => bench.read('mean', { quantity: 'height', body: 'wood' }, span);
  const whole = height([6, 8]);
  expect(await bench.simulation.slice([-90, -100], [-90, 100])).toHaveLength(2);
  expect(height([9, 11])).toBeCloseTo(whole, 2);
});

test('on Matter.js the bumper gives no impulse, since its force has a gap', async () => {
  const bench = await openLab(sceneOf('spring-bumper'), 'matter');
  expect(bench.read('impulse', { quantity: 'normalX', body: 'glider' }, [0, 2])).toBeNaN();
});

test('a lower bob of 1% more mass sends the double pendulum another way within 20 s', async () => {
  const path = async (scene) =>
    (await openLab(scene, PRECISE_ENGINE)).values({ quantity: 'x', body: 'lower bob' }, [0, 20]);
  const scene = sceneOf('double-pendulum');
  const first = await path(scene);
  const second = await path(withScaled(scene, { target: 'lower bob', field: 'mass' }, 1.01));
  const gaps = first.map((x, step) => Math.abs(x - second[step]));
  expect(Math.max(...gaps.slice(0, 120))).toBeLessThan(0.02);
  expect(Math.max(...gaps)).toBeGreaterThan(1);
});

test('the Galton board fails its test with balls that bounce too little to forget their way', async () => {
  const { scene, figuresOf } = LABS.find(({ name }) => name === 'galton-board');
  const emitters = scene.emitters.map((one) => ({
    ...one,
    body: { ...one.body, restitution: 0.3 },
  }));
  const counts = await dropBalls(await openLab({ ...scene, emitters }, PRECISE_ENGINE), 40);
  expect(chiSquared(counts, 40)).toBeGreaterThan(figuresOf(scene).at(-1).critical);
});
