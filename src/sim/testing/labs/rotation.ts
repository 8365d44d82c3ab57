import { metres } from './apparatus';
import type { Lab } from './lab';

export const torqueBalance: Lab = (lab) => {
  const [pivot] = lab.centre('beam');
  const moment = (id: string): number => lab.mass(id) * lab.g * (pivot - lab.centre(id)[0]);
  const arm = metres(lab.joint('cord', 'rope').anchorA[0]);
  return [
    {
      name: 'the cord’s tension',
      unit: 'N',
      theory: (moment('left weight') + moment('right weight')) / arm,
      measure: (bench) => bench.read('mean', { quantity: 'tension', joint: 'cord' }, [0.5, 2]),
    },
  ];
};

export const hoopAndDisc: Lab = (lab) =>
  ['disc', 'hoop'].map((body) => {
    const { radius, innerRadius = 0 } = lab.shape(body, 'circle');
    const inertiaShare = (1 + (innerRadius / radius) ** 2) / 2;
    return {
      name: `the ${body}’s acceleration`,
      unit: 'm/s²',
      theory: (lab.g * Math.sin(lab.body(`${body} ramp`).angle)) / (1 + inertiaShare),
      measure: (bench) => bench.read('slope', { quantity: 'speed', body }, [0, 2]),
    };
  });

/** The bar is pinned by its end, at the scene's origin. */
export const pivotedBar: Lab = (lab) => {
  const inertia = (lab.mass('bar') * metres(lab.shape('bar', 'box').height) ** 2) / 3;
  const [mass, arm] = [lab.mass('ball'), lab.centre('ball')[1]];
  return [
    {
      name: 'the bar’s spin',
      unit: 'rad/s',
      theory: (mass * lab.speed('ball') * arm) / (inertia + mass * arm ** 2),
      measure: (bench) => bench.read('mean', { quantity: 'spin', body: 'bar' }, [1.2, 2.5]),
    },
  ];
};
