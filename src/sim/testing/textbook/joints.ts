import { PIXELS_PER_METRE } from '../../../scene/model/units';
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

/** kg·px²/s² in 1 N·m. */
const NEWTON_METRE = PIXELS_PER_METRE * PIXELS_PER_METRE;

function degrees(angle: number): number {
  return (angle * 180) / Math.PI;
}

function axle(rest: object): object {
  return { id: 'axle', type: 'pin', a: 'wheel', ...rest };
}

function rail(rest: object): object {
  return { id: 'rail', type: 'slider', a: 'block', ...rest };
}

export const MOTOR_SPEED: Experiment = {
  name: "A motor's speed",
  tolerance: 0.5,
  matterTolerance: 1,
  unit: '%',
  trials: trials({ ω: [-2, 10, 50], r: [10, 60] }, async (open, { ω, r }) => {
    const motor = { speed: ω, maxTorque: 1000 };
    const simulation = (await open(EARTH, [ball('wheel', r, [0, 0])], [axle({ motor })])).step(30);
    return percentOff(
      rateOf(simulation, 1, () => simulation.body('wheel').angle),
      ω,
    );
  }),
};

export const MOTOR_TORQUE: Experiment = {
  name: "A motor's spin-up, τ/I",
  tolerance: 0.5,
  unit: '%',
  trials: trials({ τ: [0.1, 2] }, async (open, { τ }) => {
    const motor = { speed: 100, maxTorque: τ };
    const simulation = await open(EARTH, [ball('wheel', 40, [0, 0])], [axle({ motor })]);
    const inertia = (simulation.body('wheel').mass * 40 * 40) / 2;
    const rate = rateOf(simulation, 1, () => simulation.body('wheel').angularVelocity);
    return percentOff(rate, (τ * NEWTON_METRE) / inertia);
  }),
};

/** Degrees in 5 s, of a level arm of 2 kg whose motor has that share of the torque to hold it. */
async function droop(open: Open, share: number): Promise<number> {
  const load = (2 * EARTH * 100) / NEWTON_METRE;
  const simulation = await open(
    EARTH,
    [box('wheel', [200, 10], [100, 0])],
    [axle({ anchorA: [-100, 0], motor: { speed: 0, maxTorque: share * load } })],
  );
  return degrees(Math.abs(simulation.step(300).body('wheel').angle));
}

export const MOTOR_HOLD: Experiment = {
  name: 'Droop in 5 s of an arm that a motor holds',
  tolerance: 0.2,
  matterTolerance: 0.2,
  unit: '°',
  trials: trials({ share: [1.01, 10] }, (open, { share }) => droop(open, share)),
};

export const MOTOR_YIELD: Experiment = {
  name: 'A motor that is 1% too weak yields',
  tolerance: 0,
  matterTolerance: 0,
  unit: 'wrong',
  trials: trials({ share: [0.99] }, async (open, { share }) =>
    Number((await droop(open, share)) < 5),
  ),
};

export const LIMIT: Experiment = {
  name: "Past a pin's limit, at 20 rad/s",
  tolerance: 0.2,
  matterTolerance: 3,
  unit: '°',
  trials: trials({ limit: [0.5, 1, 2.99, 10] }, async (open, { limit }) => {
    const wheel = ball('wheel', 30, [0, 0], { angularVelocity: 20 });
    const simulation = await open(0, [wheel], [axle({ limits: [-0.2, limit] })]);
    const angles = track(simulation, 1, () => simulation.body('wheel').angle);
    return degrees(Math.abs(Math.max(...angles) - limit));
  }),
};

/** With wheels of radius 25, the rear one driven. */
function openCar(open: Open, friction: number, motor: object): Promise<Simulation> {
  const pin = (a: string, x: number): object => ({
    id: `${a} axle`,
    type: 'pin',
    a,
    b: 'car',
    anchorB: [x, 10],
    collide: false,
  });
  return open(
    EARTH,
    [
      box('road', [8000, 100], [0, 50], { static: true, friction }),
      box('car', [120, 30], [0, -35]),
      ball('rear', 25, [-40, -25], { friction }),
      ball('front', 25, [40, -25], { friction }),
    ],
    [{ ...pin('rear', -40), motor }, pin('front', 40)],
  );
}

export const CAR_SPEED: Experiment = {
  name: "A car's speed, ωr",
  tolerance: 0.5,
  matterTolerance: 1,
  unit: '%',
  trials: trials({ μ: [0.1, 1] }, async (open, { μ }) => {
    const simulation = (await openCar(open, μ, { speed: 6, maxTorque: 10 })).step(360);
    return percentOff(
      rateOf(simulation, 2, () => simulation.body('car').centre[0]),
      6 * 25,
    );
  }),
};

export const CAR_ACCELERATION: Experiment = {
  name: "A car's acceleration, τ/r(M + 3m)",
  tolerance: 0.5,
  unit: '%',
  trials: trials({ τ: [1, 3] }, async (open, { τ }) => {
    const simulation = (await openCar(open, 1, { speed: 100, maxTorque: τ })).step(30);
    const mass = simulation.body('car').mass + 3 * simulation.body('rear').mass;
    const rate = rateOf(simulation, 2, () => simulation.body('car').velocity[0]);
    return percentOff(rate, (τ * NEWTON_METRE) / (25 * mass));
  }),
};

export const WELDS: Experiment = {
  name: 'Sag of five welded 60 px bars',
  tolerance: 1,
  matterTolerance: 1,
  unit: 'px',
  trials: trials({ thickness: [10, 20] }, async (open, { thickness }) => {
    const places = [0, 1, 2, 3, 4];
    const simulation = await open(
      EARTH,
      places.map((n) => box(`bar ${n}`, [60, thickness], [30 + 60 * n, 0])),
      places.map((n) => ({
        id: `weld ${n}`,
        type: 'weld',
        a: `bar ${n}`,
        anchorA: [-30, 0],
        collide: false,
        ...(n > 0 && { b: `bar ${n - 1}`, anchorB: [30, 0] }),
      })),
    );
    const { centre, angle } = simulation.step(180).body('bar 4');
    return Math.abs(centre[1] + 30 * Math.sin(angle));
  }),
};

export const SLIDER_SPEED: Experiment = {
  name: "A slider's motor, lifting",
  tolerance: 0.5,
  matterTolerance: 1,
  unit: '%',
  trials: trials({ v: [20, 500] }, async (open, { v }) => {
    const joint = rail({ axis: [3, -4], motor: { speed: v, maxForce: 100 } });
    const simulation = (await open(EARTH, [block('block', 1, [0, 0])], [joint])).step(30);
    return percentOff(
      rateOf(simulation, 1, () => simulation.body('block').centre[0]),
      0.6 * v,
    );
  }),
};

export const SLIDER_FORCE: Experiment = {
  name: "A slider's acceleration, F/m",
  tolerance: 0.5,
  matterTolerance: 1,
  unit: '%',
  trials: trials({ F: [1, 20], m: [1, 5] }, async (open, { F, m }) => {
    const joint = rail({ motor: { speed: 10_000, maxForce: F } });
    const simulation = await open(EARTH, [block('block', m, [0, 0])], [joint]);
    const rate = rateOf(simulation, 1, () => simulation.body('block').velocity[0]);
    return percentOff(rate, (F * PIXELS_PER_METRE) / m);
  }),
};

export const SLIDER_STOP: Experiment = {
  name: "Past a slider's limit",
  tolerance: 0.1,
  matterTolerance: 0.1,
  unit: 'px',
  trials: trials({ v: [0, 2000] }, async (open, { v }) => {
    const joint = rail({ axis: [0, 1], limits: [-10, 100] });
    const simulation = await open(
      EARTH,
      [block('block', 1, [0, 0], { velocity: [0, v] })],
      [joint],
    );
    return Math.abs(
      Math.max(...track(simulation, 1, () => simulation.body('block').centre[1])) - 100,
    );
  }),
};
