import { vecLength, vecRotate } from '../../../geometry/vec';
import { STEPS_PER_SECOND } from '../../../scene/model/units';
import {
  ball,
  box,
  EARTH,
  peak,
  percentOff,
  radians,
  track,
  trials,
  type Experiment,
  type Open,
} from './experiment';

function headOn(name: string, e: number): Experiment {
  return {
    name,
    tolerance: 0.5,
    unit: '%',
    trials: trials({ v: [60, 400, 2000], ratio: [0.2, 3, 10] }, async (open, { v, ratio }) => {
      const simulation = await open(0, [
        ball('a', 20, [0, 0], { restitution: e, velocity: [v, 0] }),
        ball('b', 20, [57, 0], { restitution: e, density: 0.001 * ratio }),
      ]);
      simulation.step(40);
      return Math.max(
        percentOff(simulation.body('a').velocity[0], (v * (1 - e * ratio)) / (1 + ratio)),
        percentOff(simulation.body('b').velocity[0], (v * (1 + e)) / (1 + ratio)),
      );
    }),
  };
}

export const ELASTIC = headOn('Elastic collision of unequal masses', 1);
export const INELASTIC = headOn('Fully inelastic collision', 0);

/** How high a ball rises after a drop from h. */
async function bounceHeight(open: Open, e: number, h: number): Promise<number> {
  const radius = 20;
  const simulation = await open(EARTH, [
    box('floor', [400, 100], [0, 50], { static: true }),
    ball('ball', radius, [0, -h - radius], { restitution: e }),
  ]);
  const fall = Math.sqrt((2 * h) / EARTH);
  simulation.step(Math.ceil(fall * STEPS_PER_SECOND));
  return peak(track(simulation, 1.5 * e * fall, () => -simulation.body('ball').centre[1] - radius));
}

export const BOUNCE: Experiment = {
  name: 'Bounce height, e²h',
  tolerance: 1,
  unit: '%',
  trials: trials({ e: [0.5, 0.7, 0.9, 1], h: [100, 200, 300, 500] }, async (open, { e, h }) =>
    percentOff(await bounceHeight(open, e, h), e * e * h),
  ),
};

/** Box2D's slop is 0.1 px, which is more than 1% of these. */
export const LOW_BOUNCE: Experiment = {
  name: 'Bounce height, where e²h is under 20 px',
  tolerance: 0.25,
  unit: 'px',
  trials: trials({ e: [0.2, 0.3], h: [50, 100, 200] }, async (open, { e, h }) =>
    Math.abs((await bounceHeight(open, e, h)) - e * e * h),
  ),
};

export const CRADLE: Experiment = {
  name: "Newton's cradle, the last ball's speed",
  tolerance: 2,
  unit: '%',
  trials: trials({ balls: [3, 5, 7], θ: [20, 45] }, async (open, { balls, θ }) => {
    const [length, radius, spacing] = [200, 20, 41];
    const ids = Array.from({ length: balls }, (_, index) => `ball${index}`);
    const drawnBack = vecRotate([0, length], radians(θ));
    const simulation = await open(
      EARTH,
      ids.map((id, index) =>
        ball(id, radius, index === 0 ? drawnBack : [index * spacing, length], {
          restitution: 1,
          friction: 0,
        }),
      ),
      ids.map((id, index) => ({
        id: `rod${index}`,
        type: 'rod',
        a: id,
        anchorB: [index * spacing, 0],
      })),
    );
    const speeds = track(simulation, 1.2, () => vecLength(simulation.body(ids.at(-1)!).velocity));
    return percentOff(Math.max(...speeds), Math.sqrt(2 * EARTH * (length - drawnBack[1])));
  }),
};

export const THIN_WALL: Experiment = {
  name: 'A 5 px ball at 6,000 px/s against a 4 px wall',
  tolerance: 0,
  unit: 'passes',
  trials: trials(
    { r: [2.5, 5], gap: [200, 206, 213, 219], θ: [0, 40] },
    async (open, { r, gap, θ }) => {
      const simulation = await open(0, [
        box('wall', [4, 4000], [gap, 0], { static: true }),
        ball('ball', r, [0, 0], { velocity: vecRotate([6000, 0], radians(θ)) }),
      ]);
      return Number(simulation.step(10).body('ball').centre[0] > gap);
    },
  ),
};
