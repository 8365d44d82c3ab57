import { describe, expect, test } from 'vitest';
import { measureBodies } from '../measure/measure';
import { SAMPLE } from '../measure/sample';
import { box, circle } from '../testing/shapes';
import type { Simulation } from '../testing/simulation';
import { BLOCK, NO_GRAVITY, relativeError, simulateInTurn, WORLDS } from './testing';

const SUN = { id: 'sun', shape: circle(5), static: true };
const pull = (strength: number, rest = {}) => ({
  id: 'pull',
  type: 'attraction',
  body: 'sun',
  strength,
  ...rest,
});

/** J */
function energies({ session }: Simulation, ...ids: string[]) {
  const sample = new Float64Array(SAMPLE.stride);
  measureBodies(session.world, new Set(ids), sample);
  const potential = sample[SAMPLE.potentialEnergy]!;
  return { potential, total: potential + sample[SAMPLE.kineticEnergy]! };
}

describe.each(WORLDS)('on $engine', (engine) => {
  const world = { ...engine, ...NO_GRAVITY };

  test.each([
    [0, 0.001],
    [0.6, 0.001],
    [0.9, world.fine ? 0.005 : 0.02],
  ])('an orbit of eccentricity %f has Kepler’s period', async (eccentricity, tolerance) => {
    const [axis, period] = [3, 4];
    const strength = (4 * Math.PI ** 2 * axis ** 3) / period ** 2;
    const far = axis * (1 + eccentricity);
    const speed = Math.sqrt((strength * (1 - eccentricity)) / far);
    const planet = { shape: circle(5), position: [100 * far, 0], velocity: [0, 100 * speed] };
    const sim = await simulateInTurn({
      world,
      bodies: [SUN, { id: 'planet', ...planet }],
      forces: [pull(strength)],
    });
    const { total } = energies(sim, 'planet');
    const { centre, velocity } = sim.step(60 * period).body('planet');
    const late = -centre[1] / velocity[1];
    expect(Math.abs(late / period)).toBeLessThan(tolerance);
    expect(relativeError(energies(sim, 'planet').total, total)).toBeLessThan(0.001);
  });

  test('a free attractor feels the opposite force, and the pair keeps its energy', async () => {
    const sim = await simulateInTurn({
      world,
      bodies: [
        { ...BLOCK, id: 'sun', density: 3e-4 },
        { ...BLOCK, position: [400, 0], velocity: [0, 200] },
      ],
      forces: [pull(16)],
    });
    expect(energies(sim, 'sun', 'block').potential).toBeCloseTo(-4, 4);
    expect(energies(sim, 'block').potential).toBeCloseTo(-3, 4);
    sim.step();
    expect((await sim.forces('block')).attraction![0]).toBeCloseTo(-1, 3);
    expect((await sim.forces('sun')).attraction![0]).toBeCloseTo(1, 3);
    const [sun, block] = sim.step(200).bodies();
    expect(3 * sun!.velocity[0] + block!.velocity[0]).toBeCloseTo(0, 1);
    expect(3 * sun!.velocity[1] + block!.velocity[1]).toBeCloseTo(200, 1);
    expect(relativeError(energies(sim, 'sun', 'block').total, -2)).toBeLessThan(0.001);
  });

  test('a negative strength repels, but only the categories of its mask', async () => {
    const sim = await simulateInTurn({
      world,
      filters: [{ name: 'iron', category: 2, mask: 0 }],
      bodies: [
        SUN,
        { ...BLOCK, position: [-1000, 0] },
        { ...BLOCK, id: 'iron', position: [1000, 0], filter: 'iron' },
      ],
      forces: [pull(-6, { mask: 2 })],
    });
    expect(sim.step(10).body('iron').velocity[0]).toBeCloseTo(1, 2);
    expect(sim.body('block').velocity).toEqual([0, 0]);
    expect(energies(sim, 'block').potential).toBe(0);
    await sim.setFilter('iron', { category: 4 });
    expect(sim.step(10).body('iron').velocity[0]).toBeCloseTo(1, 2);
  });

  test('a body that falls through its attractor comes out with the same energy', async () => {
    const sim = await simulateInTurn({
      world,
      bodies: [
        { ...SUN, shape: circle(30), sensor: true },
        { id: 'stone', shape: circle(10), position: [150, 0] },
      ],
      forces: [pull(10)],
    });
    const { total } = energies(sim, 'stone');
    const wobble = world.fine ? 0.0045 : 0.018;
    for (let step = 0; step < 80; step++) {
      expect(relativeError(energies(sim.step(), 'stone').total, total)).toBeLessThan(wobble);
    }
    expect(sim.body('stone').centre[0]).toBeLessThan(-140);
  });

  test('from afar, the pieces of an attractor pull as the whole did', async () => {
    const sim = await simulateInTurn({
      world,
      knife: { static: true },
      bodies: [
        { ...SUN, shape: box(100) },
        { ...BLOCK, position: [0, 3000] },
      ],
      forces: [pull(900)],
    });
    await sim.slice([-25, -100], [-25, 100]);
    await sim.slice([0, 2900], [0, 3100]);
    const strengths = sim.view().forces.map((force) => 'strength' in force && force.strength);
    expect(new Set(strengths)).toEqual(new Set([225, 675]));
    sim.step();
    for (const id of ['block.1', 'block.2']) {
      expect((await sim.forces(id)).attraction![1]).toBeCloseTo(-0.5, 2);
    }
  });
});
