import { vecRotate } from '../../../geometry/vec';
import { STEPS_PER_SECOND } from '../../../scene/model/units';
import {
  ball,
  EARTH,
  meanPeriod,
  peak,
  percentOff,
  radians,
  track,
  trials,
  type Experiment,
  type Open,
} from './experiment';

const PENDULUMS = { L: [100, 250], θ: [5, 20, 60] };

/** Exact at any swing: the small-angle period over the arithmetic-geometric mean of 1 and cos ½θ. */
function pendulumPeriod(length: number, swing: number): number {
  let [a, b] = [1, Math.cos(swing / 2)];
  for (let round = 0; round < 6; round++) [a, b] = [(a + b) / 2, Math.sqrt(a * b)];
  return (2 * Math.PI * Math.sqrt(length / EARTH)) / a;
}

/** The rod's angle from the vertical at each step, for ten periods and a quarter. */
async function swingAngles(open: Open, length: number, swing: number): Promise<number[]> {
  const bob = ball('bob', 10, vecRotate([0, length], -swing));
  const simulation = await open(EARTH, [bob], [{ id: 'rod', type: 'rod', a: 'bob' }]);
  const seconds = 10.25 * pendulumPeriod(length, swing);
  return track(simulation, seconds, () => Math.atan2(...simulation.body('bob').centre));
}

export const PENDULUM_PERIOD: Experiment = {
  name: "A pendulum's period",
  tolerance: 0.5,
  unit: '%',
  trials: trials(PENDULUMS, async (open, { L, θ }) =>
    percentOff(meanPeriod(await swingAngles(open, L, radians(θ))), pendulumPeriod(L, radians(θ))),
  ),
};

export const PENDULUM_SWING: Experiment = {
  name: "A pendulum's swing after 10 periods",
  tolerance: 0.5,
  unit: '%',
  trials: trials(PENDULUMS, async (open, { L, θ }) => {
    const lastPeriod = Math.round(pendulumPeriod(L, radians(θ)) * STEPS_PER_SECOND);
    const angles = await swingAngles(open, L, radians(θ));
    return percentOff(peak(angles.slice(-lastPeriod)), radians(θ));
  }),
};

export const SPRING: Experiment = {
  name: "A spring's period, 2π√(m/k)",
  tolerance: 0.5,
  unit: '%',
  trials: trials({ m: [1, 10], k: [50, 400] }, async (open, { m, k }) => {
    const length = 200;
    const rest = length + (m * EARTH) / k;
    const simulation = await open(
      EARTH,
      [ball('mass', 10, [0, rest + 40], { density: m / (100 * Math.PI) })],
      [{ id: 'spring', type: 'spring', a: 'mass', length, stiffness: k }],
    );
    const period = 2 * Math.PI * Math.sqrt(m / k);
    const stretches = track(simulation, 5 * period, () => simulation.body('mass').centre[1] - rest);
    return percentOff(meanPeriod(stretches), period);
  }),
};
