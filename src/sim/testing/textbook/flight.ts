import { STEPS_PER_SECOND } from '../../../scene/model/units';
import {
  ball,
  EARTH,
  percentOff,
  radians,
  risingZeros,
  track,
  trials,
  type Experiment,
} from './experiment';

export const FREE_FALL: Experiment = {
  name: 'Free fall, ½gt²',
  tolerance: 0.5,
  unit: '%',
  trials: trials({ g: [162, EARTH, 2479], t: [0.5, 1, 3] }, async (open, { g, t }) => {
    const simulation = await open(g, [ball('ball', 10, [0, 0])]);
    const [, fallen] = simulation.step(t * STEPS_PER_SECOND).body('ball').centre;
    return percentOff(fallen, (g * t * t) / 2);
  }),
};

export const PROJECTILE: Experiment = {
  name: "A projectile's range, v² sin 2θ / g",
  tolerance: 0.5,
  unit: '%',
  trials: trials({ v: [500, 1200], θ: [20, 45, 70] }, async (open, { v, θ }) => {
    const velocity = [v * Math.cos(radians(θ)), -v * Math.sin(radians(θ))];
    const simulation = await open(EARTH, [ball('ball', 10, [0, 0], { velocity })]);
    const path = track(simulation, (2 * v) / EARTH, () => simulation.body('ball').centre);
    const landing = risingZeros(path.map(([, y]) => y))[0]!;
    const [[before], [after]] = [path[Math.floor(landing)]!, path[Math.floor(landing) + 1]!];
    const range = before + (after - before) * (landing % 1);
    return percentOff(range, (v * v * Math.sin(radians(2 * θ))) / EARTH);
  }),
};
