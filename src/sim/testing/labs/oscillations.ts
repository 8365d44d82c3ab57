import { vecSub } from '../../../geometry/vec';
import { STEPS_PER_SECOND } from '../../../scene/model/units';
import { measureValues } from '../../../scene/trials/measure';
import { type Apparatus, metres } from './apparatus';
import type { Bench } from './bench';
import type { Lab } from './lab';

const TURN = 2 * Math.PI;

export const pendulum: Lab = (lab) => {
  const length = metres(lab.joint('rod', 'rod').length);
  const angle = Math.asin(lab.centre('bob')[0] / length);
  // The exact period divides a small swing's by this arithmetic-geometric mean.
  let [a, b] = [1, Math.cos(angle / 2)];
  for (let round = 0; round < 5; round++) [a, b] = [(a + b) / 2, Math.sqrt(a * b)];
  return [
    {
      name: 'period',
      unit: 's',
      theory: (TURN * Math.sqrt(length / lab.g)) / a,
      measure: (bench) => bench.read('period', { quantity: 'x', body: 'bob' }, [0, 10]),
    },
  ];
};

export const coupledOscillators: Lab = (lab) => {
  const period = (stiffness: number): number => TURN * Math.sqrt(lab.mass('left') / stiffness);
  const outer = lab.joint('left spring', 'spring').stiffness;
  const middle = lab.joint('middle spring', 'spring').stiffness;
  const beat = (slow: number, fast: number): number => (slow * fast) / (slow - fast);
  const span = [0, 10] as const;
  // The centre of mass swings in one mode alone, and the gap between the gliders in the other.
  const inStep = (bench: Bench): number => bench.read('period', { quantity: 'x' }, span);
  const opposed = (bench: Bench): number => {
    const left = bench.values({ quantity: 'x', body: 'left' }, span);
    const right = bench.values({ quantity: 'x', body: 'right' }, span);
    return (
      measureValues(
        'period',
        right.map((x, step) => x - left[step]!),
      ) ?? NaN
    );
  };
  const [slow, fast] = [period(outer), period(outer + 2 * middle)];
  return [
    {
      name: 'beat',
      unit: 's',
      theory: beat(slow, fast),
      measure: (bench) => beat(inStep(bench), opposed(bench)),
    },
    { name: 'period in step', unit: 's', theory: slow, measure: inStep },
    { name: 'period opposed', unit: 's', theory: fast, measure: opposed },
  ];
};

export const resonance: Lab = (lab) => {
  const { stiffness, damping } = lab.joint('spring', 'spring');
  const { force, period } = lab.force('drive', 'push');
  const rate = TURN / period!;
  return [
    {
      name: 'amplitude',
      unit: 'm',
      theory: force[0] / Math.hypot(stiffness - lab.mass('glider') * rate ** 2, damping * rate),
      measure: (bench) => bench.read('amplitude', { quantity: 'x', body: 'glider' }, [10, 15]),
    },
  ];
};

/** Both rods' angles from straight down, and their rates. */
type Swing = readonly [upper: number, lower: number, upperRate: number, lowerRate: number];

/** How far across the lower bob is after that time, by Runge–Kutta on Lagrange's equations. */
function lowerBobAcross(lab: Apparatus, seconds: number): number {
  const [m1, m2, g] = [lab.mass('upper bob'), lab.mass('lower bob'), lab.g];
  const rod = lab.joint('upper rod', 'rod');
  const [l1, l2] = [metres(rod.length), metres(lab.joint('lower rod', 'rod').length)];
  const rates = ([a, b, u, v]: Swing): Swing => {
    const [sin, cos] = [Math.sin(a - b), Math.cos(a - b)];
    const onUpper = -m2 * l2 * v * v * sin - (m1 + m2) * g * Math.sin(a);
    const onLower = l1 * u * u * sin - g * Math.sin(b);
    const upper = (onUpper - m2 * cos * onLower) / (l1 * (m1 + m2 * sin * sin));
    return [u, v, upper, (onLower - l1 * cos * upper) / l2];
  };
  const moved = (from: Swing, by: Swing, time: number): Swing =>
    from.map((value, index) => value + by[index]! * time) as unknown as Swing;

  const [x1, y1] = vecSub(lab.centre('upper bob'), [
    metres(rod.anchorB[0]),
    metres(-rod.anchorB[1]),
  ]);
  const [x2, y2] = vecSub(lab.centre('lower bob'), lab.centre('upper bob'));
  let swing: Swing = [Math.atan2(x1, -y1), Math.atan2(x2, -y2), 0, 0];
  const h = 1 / (100 * STEPS_PER_SECOND);
  for (let count = Math.round(seconds / h); count > 0; count--) {
    const k1 = rates(swing);
    const k2 = rates(moved(swing, k1, h / 2));
    const k3 = rates(moved(swing, k2, h / 2));
    const k4 = rates(moved(swing, k3, h));
    swing = [k1, k2, k2, k3, k3, k4].reduce((sum, k) => moved(sum, k, h / 6), swing);
  }
  return l1 * Math.sin(swing[0]) + l2 * Math.sin(swing[1]);
}

/** The lower bob is at height 0 when both hang straight down. */
export const doublePendulum: Lab = (lab) => {
  const potential = (id: string): number => lab.mass(id) * lab.g * lab.centre(id)[1];
  const energy = potential('upper bob') + potential('lower bob');
  return [
    {
      name: 'energy, at its worst in 10 s',
      unit: 'J',
      theory: energy,
      measure: (bench) => bench.furthestFrom(energy, { quantity: 'totalEnergy' }, [0, 10]),
      goal: 1,
    },
    {
      name: 'the lower bob’s x at 2 s',
      unit: 'm',
      theory: lowerBobAcross(lab, 2),
      measure: (bench) => bench.values({ quantity: 'x', body: 'lower bob' }, [0, 2]).at(-1)!,
      unquoted: true,
    },
  ];
};
