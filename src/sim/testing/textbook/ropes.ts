import {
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
import type { Simulation } from '../simulation';

const FINE = { fine: true };
/** A rope takes up its load in these. */
const SETTLING_STEPS = 6;

function rope(pulleys: number[][]): object {
  return { id: 'rope', type: 'rope', a: 'light', b: 'heavy', pulleys };
}

function fallRate(simulation: Simulation): number {
  return rateOf(simulation.step(SETTLING_STEPS), 0.5, () => simulation.body('heavy').velocity[1]);
}

/** A block of 1 kg on a table, tied to one that hangs over its edge. */
function openTable(open: Open, friction: number, mass: number): Promise<Simulation> {
  const bodies = [
    box('table', [1000, 20], [-520, 20], { static: true, friction }),
    block('light', 1, [-500, 0], { friction }),
    block('heavy', mass, [0, 100]),
  ];
  return open(EARTH, bodies, [rope([[0, 0]])], FINE);
}

export const ROPE_STRETCH: Experiment = {
  name: 'Stretch of a rope that stops a fall',
  tolerance: 0.1,
  matterTolerance: 0.2,
  unit: 'px',
  trials: trials({ m: [0.1, 100], pulleys: [0, 1] }, async (open, { m, pulleys }) => {
    const joint = { id: 'rope', type: 'rope', a: 'load', length: 200 + 50 * pulleys };
    const tied = pulleys ? { ...joint, anchorB: [50, 0], pulleys: [[0, 0]] } : joint;
    const simulation = await open(EARTH, [block('load', m, [0, 50])], [tied], FINE);
    return Math.abs(
      Math.max(...track(simulation, 2, () => simulation.body('load').centre[1])) - 200,
    );
  }),
};

export const ATWOOD: Experiment = {
  name: "Atwood's machine, g(M − m)/(M + m)",
  tolerance: 0.5,
  matterTolerance: 0.5,
  unit: '%',
  trials: trials({ M: [1.02, 2, 100] }, async (open, { M }) => {
    const bodies = [block('light', 1, [-50, 400]), block('heavy', M, [50, 400])];
    const simulation = await open(
      EARTH,
      bodies,
      [
        rope([
          [-50, 0],
          [50, 0],
        ]),
      ],
      FINE,
    );
    return percentOff(fallRate(simulation), (EARTH * (M - 1)) / (M + 1));
  }),
};

export const TABLE_SLIDING: Experiment = {
  name: 'Pulled along a table, g(M − μm)/(M + m)',
  tolerance: 0.5,
  unit: '%',
  trials: trials({ μ: [0.2, 0.45] }, async (open, { μ }) =>
    percentOff(fallRate(await openTable(open, μ, 1)), (EARTH * (1 - μ)) / 2),
  ),
};

export const TABLE_HOLDING: Experiment = {
  name: 'Creep in 10 s on a table where μm > M',
  tolerance: 0.1,
  unit: 'px',
  trials: trials({ M: [0.2, 0.45] }, async (open, { M }) => {
    const simulation = (await openTable(open, 0.5, M)).step(SETTLING_STEPS);
    return Math.abs(10 * rateOf(simulation, 10, () => simulation.body('light').centre[0]));
  }),
};

export const COUNTERWEIGHT: Experiment = {
  name: 'Drift in 10 s of a weight tied to one on the floor',
  tolerance: 0.1,
  matterTolerance: 0.2,
  unit: 'px',
  trials: trials({ M: [1.1, 10] }, async (open, { M }) => {
    const floor = box('floor', [60, 20], [50, 420], { static: true });
    const bodies = [floor, block('light', 1, [-50, 200]), block('heavy', M, [50, 400])];
    const simulation = (
      await open(
        EARTH,
        bodies,
        [
          rope([
            [-50, 0],
            [50, 0],
          ]),
        ],
        FINE,
      )
    ).step(SETTLING_STEPS);
    return Math.abs(10 * rateOf(simulation, 10, () => simulation.body('light').centre[1]));
  }),
};
