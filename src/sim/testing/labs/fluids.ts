import { average } from '../../../scene/trials/fit';
import { metres } from './apparatus';
import type { Figure, Lab } from './lab';

/** The water's surface is at height 0. */
export const buoyancy: Lab = (lab) => {
  const share = (id: string): number => lab.force('water', 'fluid').density / lab.body(id).density;
  const tall = metres(lab.shape('wood', 'box').height);
  const settled = [6, 10] as const;
  const lift = (body: string, submerged: number): Figure => ({
    name: `buoyancy on the ${body}`,
    unit: 'N',
    theory: submerged * share(body) * lab.mass(body) * lab.g,
    measure: (bench) => bench.read('mean', { quantity: 'buoyancy', body }, settled),
  });
  return [
    {
      name: 'the wood’s depth',
      unit: 'm',
      theory: tall / share('wood'),
      measure: (bench) =>
        tall / 2 - bench.read('mean', { quantity: 'height', body: 'wood' }, settled),
    },
    lift('wood', 1 / share('wood')),
    lift('stone', 1),
  ];
};

export const terminalVelocity: Lab = (lab) =>
  ['one cup', 'four cups'].map((body) => ({
    name: `speed of ${body}`,
    unit: 'm/s',
    theory: Math.sqrt((lab.mass(body) * lab.g) / lab.force('air', 'fluid').quadraticDrag),
    measure: (bench) => bench.read('mean', { quantity: 'speed', body }, [1.5, 2.5]),
  }));

const WALLS = ['left wall', 'right wall', 'ceiling', 'floor'];

/** The box is square. In two dimensions, NkT is the atoms' whole kinetic energy. */
export const gasPressure: Lab = (lab) => {
  const atoms = lab.scene.bodies.filter((body) => !body.static).map(({ id }) => id);
  const energy = atoms.reduce((sum, id) => sum + (lab.mass(id) * lab.speed(id) ** 2) / 2, 0);
  const radius = metres(lab.shape(atoms[0]!, 'circle').radius);
  const side = metres(lab.shape('floor', 'box').width);
  const room = side - 2 * radius;
  const covered = (atoms.length * Math.PI * radius ** 2) / room ** 2;
  // Henderson's equation of state for hard discs.
  const aboveIdeal = (1 + covered ** 2 / 8) / (1 - covered) ** 2;
  return [
    {
      name: 'force on a wall, over 20 s',
      unit: 'N',
      theory: (aboveIdeal * energy) / room,
      measure: (bench) =>
        average(WALLS.map((body) => bench.read('mean', { quantity: 'normal', body }, [0, 20]))),
      goal: 2,
    },
    {
      name: 'pressure, over 20 s',
      unit: 'N/m',
      theory: (aboveIdeal * energy) / room / side,
      measure: (bench) =>
        average(WALLS.map((body) => bench.read('mean', { quantity: 'pressure', body }, [0, 20]))),
      goal: 2,
    },
    {
      name: 'energy, at its worst in 20 s',
      unit: 'J',
      theory: energy,
      measure: (bench) => bench.furthestFrom(energy, { quantity: 'kineticEnergy' }, [0, 20]),
    },
  ];
};
