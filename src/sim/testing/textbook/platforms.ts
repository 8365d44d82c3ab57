import type { Simulation } from '../simulation';
import {
  ball,
  block,
  box,
  EARTH,
  percentOff,
  rateOf,
  track,
  trials,
  type Experiment,
  type Open,
} from './experiment';

export const RIDER: Experiment = {
  name: "A rider's slip in 10 s on a moving platform",
  tolerance: 0.1,
  matterTolerance: 2,
  unit: 'px',
  trials: trials({ x: [100, 300], y: [0, -200] }, async (open, { x, y }) => {
    const motion = { travel: [x, y], period: 4 };
    const simulation = await open(EARTH, [
      box('lift', [200, 20], [0, 10], { static: true, friction: 0.8, motion }),
      box('rider', [40, 40], [0, -20], { friction: 0.8 }),
    ]);
    const slip = (): number =>
      simulation.body('rider').centre[0] - simulation.body('lift').centre[0];
    return Math.max(...track(simulation, 10, slip).map(Math.abs));
  }),
};

function openBelt(open: Open, surfaceSpeed: number, friction: number): Promise<Simulation> {
  return open(EARTH, [
    box('belt', [8000, 20], [0, 10], { static: true, friction, surfaceSpeed }),
    box('crate', [60, 20], [0, -10], { friction }),
  ]);
}

export const BELT_SPEED: Experiment = {
  name: "A crate's speed on a conveyor",
  tolerance: 0.5,
  matterTolerance: 1,
  unit: '%',
  trials: trials({ v: [-50, 200], μ: [0.1, 0.8] }, async (open, { v, μ }) => {
    const simulation = (await openBelt(open, v, μ)).step(180);
    return percentOff(
      rateOf(simulation, 1, () => simulation.body('crate').centre[0]),
      v,
    );
  }),
};

export const BELT_GRIP: Experiment = {
  name: "A crate's acceleration on a conveyor, μg",
  tolerance: 0.5,
  unit: '%',
  trials: trials({ μ: [0.1, 0.5] }, async (open, { μ }) => {
    const simulation = (await openBelt(open, 500, μ)).step(6);
    return percentOff(
      rateOf(simulation, 0.5, () => simulation.body('crate').velocity[0]),
      μ * EARTH,
    );
  }),
};

export const ONE_WAY: Experiment = {
  name: 'Up through a one-way platform, and down onto it',
  tolerance: 0,
  matterTolerance: 0,
  unit: 'wrong',
  trials: trials(
    { v: [500, 1000, 2000], round: [0, 1], thickness: [4, 40] },
    async (open, { v, round, thickness }) => {
      const thrown = { velocity: [0, -v] };
      const simulation = await open(EARTH, [
        box('ledge', [400, thickness], [0, thickness / 2], { static: true, oneWay: true }),
        round ? ball('jumper', 10, [0, 80], thrown) : block('jumper', 1, [0, 80], thrown),
      ]);
      const heights = track(
        simulation,
        (2 * v) / EARTH + 0.5,
        () => -simulation.body('jumper').centre[1],
      );
      const rise = Math.max(...heights) + 80;
      return Number(
        percentOff(rise, (v * v) / (2 * EARTH)) > 2 || Math.abs(heights.at(-1)! - 10) > 0.5,
      );
    },
  ),
};
