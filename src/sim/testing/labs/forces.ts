import { vecDistance, vecLength } from '../../../geometry/vec';
import { metres } from './apparatus';
import type { Figure, Lab } from './lab';

export const projectile: Lab = (lab) => {
  const [across, up] = lab.velocity('ball');
  const flight = [0, (2 * up) / lab.g - 0.05] as const;
  return [
    {
      name: 'range',
      unit: 'm',
      theory: (2 * across * up) / lab.g,
      // No sample falls on the landing, so the path's last stretch is drawn on to the ground.
      measure(bench) {
        const [x0, x1] = bench.values({ quantity: 'x', body: 'ball' }, flight).slice(-2);
        const [y0, y1] = bench.values({ quantity: 'height', body: 'ball' }, flight).slice(-2);
        return x1! + (y1! * (x1! - x0!)) / (y0! - y1!);
      },
    },
    {
      name: 'slope of the upward velocity',
      unit: 'm/s²',
      theory: -lab.g,
      measure: (bench) => bench.read('slope', { quantity: 'velocityUp', body: 'ball' }, flight),
    },
  ];
};

export const secondLaw: Lab = (lab) => {
  const { force, until } = lab.force('push', 'push');
  return [
    {
      name: 'acceleration',
      unit: 'm/s²',
      theory: force[0] / lab.mass('glider'),
      measure: (bench) =>
        bench.read('slope', { quantity: 'velocityX', body: 'glider' }, [0, until!]),
    },
  ];
};

export const freeBody: Lab = (lab) => {
  const [across, down] = lab.force('pull', 'push').force;
  return [
    {
      name: 'normal force',
      unit: 'N',
      theory: lab.mass('crate') * lab.g + down,
      measure: (bench) => bench.read('mean', { quantity: 'normal', body: 'crate' }, [0.5, 2]),
    },
    {
      name: 'friction',
      unit: 'N',
      theory: across,
      measure: (bench) => bench.read('mean', { quantity: 'friction', body: 'crate' }, [0.5, 2]),
    },
  ];
};

export const slope: Lab = (lab) => {
  const { angle } = lab.body('block');
  return [
    {
      name: 'the block’s acceleration',
      unit: 'm/s²',
      theory: lab.g * (Math.sin(angle) - lab.friction('block', 'slope') * Math.cos(angle)),
      measure: (bench) => bench.read('slope', { quantity: 'speed', body: 'block' }, [0, 2]),
    },
    {
      name: 'the disc’s acceleration',
      unit: 'm/s²',
      theory: (2 / 3) * lab.g * Math.sin(angle),
      measure: (bench) => bench.read('slope', { quantity: 'speed', body: 'disc' }, [0, 2]),
    },
  ];
};

/** A weight falls, and its rope draws `load` along against `resistance`. */
function fallingWeight(
  g: number,
  weight: number,
  load: number,
  resistance: number,
  body: string,
): Figure[] {
  const acceleration = (weight * g - resistance) / (weight + load);
  return [
    {
      name: 'acceleration',
      unit: 'm/s²',
      theory: acceleration,
      measure: (bench) => bench.read('slope', { quantity: 'speed', body }, [0, 2]),
    },
    {
      name: 'tension',
      unit: 'N',
      theory: weight * (g - acceleration),
      measure: (bench) => bench.read('mean', { quantity: 'tension', joint: 'rope' }, [0.1, 2]),
    },
  ];
}

export const atwood: Lab = (lab) => {
  const light = lab.mass('light');
  return fallingWeight(lab.g, lab.mass('heavy'), light, light * lab.g, 'heavy');
};

export const modifiedAtwood: Lab = (lab) => {
  const block = lab.mass('block');
  const friction = lab.friction('block', 'table') * block * lab.g;
  return fallingWeight(lab.g, lab.mass('weight'), block, friction, 'block');
};

export const circularMotion: Lab = (lab) => [
  {
    name: 'tension',
    unit: 'N',
    theory:
      (lab.mass('puck') * lab.speed('puck') ** 2) / metres(lab.joint('string', 'rope').length),
    measure: (bench) => bench.read('mean', { quantity: 'tension', joint: 'string' }, [0.1, 5]),
  },
];

export const thruster: Lab = (lab) => {
  const { force, until } = lab.force('thrust', 'push');
  const acceleration = vecLength(force) / lab.mass('rocket') - lab.g;
  return [
    {
      name: 'acceleration',
      unit: 'm/s²',
      theory: acceleration,
      measure: (bench) =>
        bench.read('slope', { quantity: 'velocityUp', body: 'rocket' }, [0, until!]),
    },
    {
      name: 'height',
      unit: 'm',
      theory: ((acceleration * until! ** 2) / 2) * (1 + acceleration / lab.g),
      measure: (bench) => bench.read('peak', { quantity: 'height', body: 'rocket' }, [0, 3]),
    },
  ];
};

export const orbits: Lab = (lab) =>
  ['planet', 'comet'].map((body) => {
    const { strength } = lab.force('gravity', 'attraction');
    const distance = vecDistance(lab.centre(body), lab.centre('sun'));
    const halfAxis = 1 / (2 / distance - lab.speed(body) ** 2 / strength);
    return {
      name: `the ${body}’s period`,
      unit: 's',
      theory: 2 * Math.PI * Math.sqrt(halfAxis ** 3 / strength),
      measure: (bench) => bench.read('period', { quantity: 'x', body }, [0, 15]),
      goal: 0.1,
    };
  });
