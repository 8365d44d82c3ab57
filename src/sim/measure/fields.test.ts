import { describe, expect, test } from 'vitest';
import { vecAdd, vecDistance, vecLength } from '../../geometry/vec';
import { box, circle } from '../testing/shapes';
import { simulate } from '../testing/simulation';
import { diagramOf, meterFor } from './readouts';

const FINE = { engine: 'box2d', fine: true };

/** 1 kg, so 10 N. */
const block = (id: string, position, rest = {}) => ({
  id,
  shape: box(40),
  density: 1 / 1600,
  position,
  airDrag: 0,
  ...rest,
});

/** Each kind that is not named is 0, and all add up to the net force. In N. */
function expectForces({ net, ...parts }, expected, within = 0.01) {
  for (const [kind, force] of Object.entries(parts))
    expect(vecDistance(force, expected[kind] ?? [0, 0]), `${kind} ${force}`).toBeLessThan(within);
  expect(vecDistance(Object.values(parts).reduce(vecAdd), net)).toBeLessThan(1e-3);
}

describe.each([FINE, { engine: 'box2d' }, { engine: 'matter' }])('with %o', (world) => {
  test('a push and an attraction are named, on both ends and from step 0', async () => {
    const simulation = await simulate({
      world: { ...world, gravity: [0, 0] },
      bodies: [block('a', [200, 0]), block('sun', [0, 0], { static: true })],
      forces: [
        { id: 'p', type: 'push', body: 'a', force: [0, 3], until: 0.1 },
        { id: 'g', type: 'attraction', body: 'sun', strength: 8 },
      ],
    });
    expectForces(await simulation.forces('a'), { push: [0, 3], attraction: [-2, 0] });
    expect((await simulation.forces('sun')).attraction[0]).toBeCloseTo(2, 2);
    expect((await simulation.step(8).forces('a')).push).toEqual([0, 0]);
    expect((await simulation.seek(6).forces('a')).push[1]).toBeCloseTo(3, 6);
  });

  test('at terminal velocity, buoyancy and drag carry the weight, and reading moves nothing', async () => {
    const scene = {
      world,
      bodies: [
        block('a', [0, 0]),
        block('tank', [0, 0], { shape: box(900), static: true, sensor: true }),
      ],
      forces: [{ id: 'f', type: 'fluid', body: 'tank', density: 0.4 / 1600, drag: 20 }],
    };
    const [read, unread] = [await simulate(scene), await simulate(scene)];
    await read.forces('a');
    expectForces(await read.step(40).forces('a'), {
      weight: [0, 10],
      buoyancy: [0, -4],
      drag: [0, -6],
    });
    expect(read.step(5).hash()).toBe(unread.step(45).hash());
  });
});

test("a track's normal force is m(v²/r + g cos θ), and the track feels its opposite", async () => {
  const points = Array.from({ length: 25 }, (_, at) =>
    [Math.cos, Math.sin].map((part) => 210 * part((at * Math.PI) / 24)),
  );
  const ball = { shape: circle(10), density: 1 / (100 * Math.PI), friction: 0, velocity: [300, 0] };
  const simulation = await simulate({
    world: FINE,
    bodies: [
      { id: 'track', shape: { type: 'track', points }, position: [0, 0], static: true },
      block('a', [0, 200], ball),
    ],
  });
  for (const step of [10, 25, 45, 80]) {
    const pressing = (at: number) => {
      const { centre, velocity } = simulation.seek(at).body('a');
      return (vecLength(velocity) ** 2 / 200 + (1000 * centre[1]) / 200) / 100;
    };
    const expected = (pressing(step - 1) + pressing(step)) / 2;
    const forces = await simulation.forces('a');
    expect(vecLength(forces.normal) / expected).toBeCloseTo(1, 2);
    expectForces(forces, { weight: [0, 10], normal: forces.normal });
    const { normal } = await simulation.forces('track');
    expect(vecLength(vecAdd(normal, forces.normal))).toBeLessThan(0.01);
  }
});

test('the diagram is of the selected body, or a plotted one, or the first that moves', async () => {
  const simulation = await simulate({
    bodies: [block('wall', [-200, 0], { static: true }), block('a', [0, 0]), block('b', [200, 0])],
  });
  const bodyOf = (selected?: string, bodies: string[] = []) => {
    const shown = { diagram: { selected }, plots: [{ quantities: ['height'], bodies }] };
    simulation.session.world.surroundings.meter = meterFor(shown);
    return diagramOf(simulation.session, shown).id;
  };
  expect([bodyOf('wall', ['b']), bodyOf('gone', ['b']), bodyOf()]).toEqual(['wall', 'b', 'a']);
  const pieces = await simulation.slice([200, -100], [200, 100]);
  expect(pieces).toContain(bodyOf(undefined, ['b']));
});
