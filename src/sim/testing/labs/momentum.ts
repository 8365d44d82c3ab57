import type { Lab } from './lab';

export const collisions: Lab = (lab) => {
  const [light, heavy, speed] = [lab.mass('light'), lab.mass('heavy'), lab.speed('light')];
  const after = [1.2, 2] as const;
  return [
    {
      name: 'the heavy puck’s velocity',
      unit: 'm/s',
      theory: (2 * light * speed) / (light + heavy),
      measure: (bench) => bench.read('mean', { quantity: 'velocityX', body: 'heavy' }, after),
    },
    {
      name: 'the light puck’s velocity',
      unit: 'm/s',
      theory: (speed * (light - heavy)) / (light + heavy),
      measure: (bench) => bench.read('mean', { quantity: 'velocityX', body: 'light' }, after),
    },
    {
      name: 'momentum, at its worst',
      unit: 'kg·m/s',
      theory: light * speed,
      measure: (bench) => bench.furthestFrom(light * speed, { quantity: 'momentumX' }, [0, 2]),
    },
  ];
};

export const ballisticPendulum: Lab = (lab) => {
  const slug = lab.mass('slug');
  const together = (slug * lab.speed('slug')) / (slug + lab.mass('catcher'));
  return [
    {
      name: 'height',
      unit: 'm',
      theory: together ** 2 / (2 * lab.g),
      measure: (bench) => bench.read('peak', { quantity: 'height', body: 'catcher' }, [0, 2]),
    },
  ];
};

export const springBumper: Lab = (lab) => {
  const [mass, arriving] = [lab.mass('glider'), lab.speed('glider')];
  // It takes the plate along, and the spring gives both their speed back.
  const leaving = (mass * arriving) / (mass + lab.mass('plate'));
  return [
    {
      name: 'impulse',
      unit: 'N·s',
      theory: mass * (arriving + leaving),
      measure: (bench) => bench.read('impulse', { quantity: 'normalX', body: 'glider' }, [0, 2]),
    },
  ];
};

/** The ball's centre is at height 0 where the track is lowest. */
export const energyTrack: Lab = (lab) => {
  const [, height] = lab.centre('ball');
  const energy = lab.mass('ball') * lab.g * height;
  return [
    {
      name: 'top speed',
      unit: 'm/s',
      theory: Math.sqrt(2 * lab.g * height),
      measure: (bench) => bench.read('peak', { quantity: 'speed', body: 'ball' }, [0, 10]),
    },
    {
      name: 'energy, at its worst in 10 s',
      unit: 'J',
      theory: energy,
      measure: (bench) =>
        bench.furthestFrom(energy, { quantity: 'totalEnergy', body: 'ball' }, [0, 10]),
      goal: 1,
    },
  ];
};
