import { vecDistance, vecDot, vecRotate } from '../../../geometry/vec';
import { STEPS_PER_SECOND } from '../../../scene/model/units';
import type { Simulation } from '../simulation';
import {
  ball,
  box,
  EARTH,
  percentOff,
  radians,
  trials,
  type Experiment,
  type Open,
} from './experiment';

/** A body 40 px tall lies at rest on a slope that falls to the right. Both have friction μ. */
function openSlope(
  open: Open,
  angle: number,
  friction: number,
  kind: 'block' | 'disc',
): Promise<Simulation> {
  const position = vecRotate([0, -20], angle);
  return open(EARTH, [
    box('slope', [4000, 100], vecRotate([1500, 50], angle), { static: true, angle, friction }),
    kind === 'disc'
      ? ball('body', 20, position, { friction })
      : box('body', [60, 40], position, { angle, friction }),
  ]);
}

/** Down the slope, over the first 1.5 s. */
function acceleration(simulation: Simulation, angle: number): number {
  const { velocity } = simulation.step(1.5 * STEPS_PER_SECOND).body('body');
  return vecDot(velocity, vecRotate([1, 0], angle)) / 1.5;
}

export const SLIDING: Experiment = {
  name: 'Sliding, g(sin θ − μ cos θ)',
  tolerance: 0.5,
  unit: '%',
  trials: trials({ θ: [20, 30, 45], μ: [0, 0.1, 0.3] }, async (open, { θ, μ }) => {
    const angle = radians(θ);
    const measured = acceleration(await openSlope(open, angle, μ, 'block'), angle);
    return percentOff(measured, EARTH * (Math.sin(angle) - μ * Math.cos(angle)));
  }),
};

export const HOLDING: Experiment = {
  name: 'Creep in 10 s where μ > tan θ',
  tolerance: 0.1,
  unit: 'px',
  trials: trials({ θ: [10, 25, 35], 'μ/tan θ': [1.1, 2] }, async (open, parameters) => {
    const angle = radians(parameters.θ);
    const friction = parameters['μ/tan θ'] * Math.tan(angle);
    const simulation = await openSlope(open, angle, friction, 'block');
    const start = simulation.body('body').centre;
    return vecDistance(start, simulation.step(10 * STEPS_PER_SECOND).body('body').centre);
  }),
};

export const ROLLING: Experiment = {
  name: 'A disc rolling, ⅔ g sin θ',
  tolerance: 0.5,
  unit: '%',
  trials: trials({ θ: [10, 20, 35], μ: [0.4, 1] }, async (open, { θ, μ }) => {
    const angle = radians(θ);
    const measured = acceleration(await openSlope(open, angle, μ, 'disc'), angle);
    return percentOff(measured, (2 / 3) * EARTH * Math.sin(angle));
  }),
};
