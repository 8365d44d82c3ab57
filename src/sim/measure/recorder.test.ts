import { expect, test } from 'vitest';
import { QUANTITIES } from '../../scene/model/measures';
import { watchSamples } from '../testing/watch-samples';
import { simulate } from '../testing/simulation';
import { ball, box } from '../testing/textbook/experiment';
import { isMetered, sampleCollided, sampleValue, TRAIL_STEPS } from './sample';

const MOTIONS = QUANTITIES.filter((quantity) => !isMetered(quantity));

const plotOf = (bodies, total) => [{ quantities: ['x'], bodies, total }];
const FLOOR = box('floor', [4000, 100], [0, 50], { static: true });
const BOUNCING = {
  bodies: [FLOOR, box('crate', [100, 60], [0, -200], { restitution: 0.6, angle: 0.2 })],
};

function readings(samples, subject, step = 0) {
  const [row, place] = [samples.plots.rows[step], samples.subjects.indexOf(subject)];
  return Object.fromEntries(MOTIONS.map((one) => [one, sampleValue(row, place, one)]));
}

const near = (values) =>
  Object.fromEntries(Object.entries(values).map(([key, value]) => [key, expect.closeTo(value, 9)]));

test('every quantity is in SI units, with height upward', async () => {
  const slab = box('slab', [100, 200], [300, -200], {
    velocity: [300, -400],
    angle: 7,
    angularVelocity: 2,
    density: 0.0003,
  });
  const { session } = await simulate({ bodies: [slab] });
  // 6 kg, and 6 × (1² + 2²) / 12 = 2.5 kg·m².
  expect(readings(watchSamples(session, plotOf(['slab']))(), 'slab')).toEqual(
    near({
      x: 3,
      height: 2,
      velocityX: 3,
      velocityUp: 4,
      speed: 5,
      angle: 7,
      spin: 2,
      momentumX: 18,
      momentumUp: 24,
      angularMomentum: 5,
      kineticEnergy: 80,
      potentialEnergy: 120,
      totalEnergy: 200,
    }),
  );
});

test('the whole scene is what moves, and the ends of a spring share its energy', async () => {
  const { session } = await simulate({
    world: { gravity: [0, 0] },
    bodies: [
      FLOOR,
      box('a', [10, 100], [-100, -500], { velocity: [0, -100] }),
      box('b', [10, 100], [100, -500], { velocity: [0, 100] }),
    ],
    joints: [
      { id: 'between', type: 'spring', a: 'a', b: 'b', length: 100, stiffness: 8 },
      { id: 'tether', type: 'spring', a: 'a', anchorB: [-400, -500], length: 100, stiffness: 3 },
    ],
  });
  const samples = watchSamples(session, plotOf(['a', 'b'], true))();
  expect(readings(samples, 'a').potentialEnergy).toBeCloseTo(2 + 6, 3);
  expect(readings(samples, 'b').potentialEnergy).toBeCloseTo(2, 3);
  expect(readings(samples, null).potentialEnergy).toBeCloseTo(10, 3);
  expect(readings(samples, null)).toMatchObject(
    near({ height: 5, speed: 0, angularMomentum: 2, kineticEnergy: 1 }),
  );
});

test('a plot follows a body into its pieces and theirs, and has a gap when they are gone', async () => {
  const simulation = await simulate({
    bodies: [
      box('bar', [200, 50], [0, 0], { velocity: [50, 0], angularVelocity: 1 }),
      ball('bar.x', 5, [900, 0]),
    ],
  });
  const samples = watchSamples(simulation.session, plotOf(['bar']));
  const whole = readings(samples(), 'bar');
  await simulation.slice([20, -100], [30, 100]);
  const pieces = await simulation.slice([-200, 5], [200, 0]);
  expect(pieces).toHaveLength(4);
  expect(readings(samples(), 'bar')).toEqual(near(whole));
  simulation.step();
  for (const id of pieces) await simulation.removeBody(id);
  expect(readings(samples(), 'bar', 1).height).toBeNull();
});

test('samples are the same however the moment was reached, and whenever the plot was added', async () => {
  const play = async (simulation) => {
    await simulation.seek(130).updateBody('crate', { velocity: [0, -600] });
    simulation.seek(400);
  };
  const straight = await simulate(BOUNCING);
  const expected = watchSamples(straight.session, plotOf(['crate']), true);
  await play(straight);

  const wandering = await simulate(BOUNCING);
  const samples = watchSamples(wandering.session, plotOf(['crate']), true);
  wandering.seek(500).seek(20);
  expect(samples().plots.rows).toHaveLength(501);
  await play(wandering);
  expect(samples().plots).toEqual(expected().plots);

  const late = await simulate(BOUNCING);
  await play(late);
  const lateSamples = watchSamples(late.session, plotOf(['crate']), true)();
  expect(lateSamples.plots).toEqual(expected().plots);
  const trail = ({ trails: { first, rows } }) => rows.slice(400 - TRAIL_STEPS - first);
  expect(trail(lateSamples)).toHaveLength(TRAIL_STEPS + 1);
  expect(trail(lateSamples)).toEqual(trail(expected()));
});

test('a step is marked where its subject hits something solid', async () => {
  const gate = box('gate', [400, 10], [0, -120], { static: true, sensor: true });
  const simulation = await simulate({
    bodies: [FLOOR, gate, ball('ball', 10, [0, -210]), ball('far', 10, [0, -9000])],
  });
  const samples = watchSamples(simulation.session, plotOf(['ball', 'far']));
  const landing = simulation
    .step(45)
    .events()
    .find(({ b }) => b.id === 'floor');
  const marked = (place) =>
    samples().plots.rows.flatMap((row, step) => (sampleCollided(row, place) ? [step] : []));
  expect(marked(0)).toEqual([landing.step]);
  expect(marked(1)).toEqual([]);
});

test('with no plot and no trail, nothing is sampled and no seek is held back', async () => {
  const simulation = await simulate(BOUNCING);
  const { recorder } = simulation.session;
  watchSamples(simulation.session, [])();
  simulation.step(10);
  expect(recorder.take()).toBeUndefined();
  expect(recorder.resumeFrom(5000)).toBe(5000);
});
