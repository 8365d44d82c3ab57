import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import cases from '../geometry/fixtures/slices.json';
import { polygon, rectangle, ring } from '../geometry/testing/shapes';
import { vecCross, vecDistance, vecDot, vecLength } from '../geometry/vec';
import { planCut } from '../scene/cutting/plan';
import { viewBody } from '../scene/view/view';
import { simulate } from './testing/simulation';

const BOX = { type: 'box', width: 200, height: 100 };
const BALL = { type: 'circle', radius: 80 };
const U = polygon(ring('-90,-60 -40,-60 -40,20 40,20 40,-60 90,-60 90,60 -90,60'));
const FRAME = polygon(rectangle(-70, -50, 200, 120), rectangle(-20, -30, 50, 50));
const CART = {
  type: 'compound',
  parts: [
    { shape: BOX, angle: 0.1 },
    { shape: U, offset: [60, 30], angle: 1 },
    { shape: BALL, offset: [-60, 240] },
  ],
};

function totals(bodies) {
  const sum = (term) => bodies.reduce((total, body) => total + term(body), 0);
  return {
    mass: sum((b) => b.mass),
    momentumX: sum((b) => b.mass * b.velocity[0]),
    momentumY: sum((b) => b.mass * b.velocity[1]),
    angular: sum((b) => b.inertia * b.angularVelocity + b.mass * vecCross(b.centre, b.velocity)),
    energy: sum(
      (b) => (b.mass * vecDot(b.velocity, b.velocity) + b.inertia * b.angularVelocity ** 2) / 2,
    ),
  };
}

describe.each([
  { engine: 'matter', precision: 1e-9 },
  { engine: 'box2d', precision: 1e-5 },
])('a cut on $engine', ({ engine, precision }) => {
  const weightless = (scene) => simulate({ world: { engine, gravity: [0, 0] }, ...scene });

  it.each([
    ['a box', BOX, precision],
    ['a U', U, precision],
    ['a frame', FRAME, precision],
    ['a ball', BALL, 1e-5],
    ['a compound whose parts overlap or lie apart', CART, 1e-5],
  ])('conserves the mass, momenta and energy of %s', async (_, shape, tolerance) => {
    const motion = { velocity: [70, -40], angularVelocity: 3, angle: -0.4 };
    const sim = await weightless({ bodies: [{ id: 'a', shape, density: 0.004, ...motion }] });
    const before = totals(sim.step(7).bodies());
    expect((await sim.slice([-300, -35], [300, -10])).length).toBeGreaterThan(1);
    expect((await sim.slice([50, -300], [75, 300])).length).toBeGreaterThan(1);
    for (const [name, value] of Object.entries(totals(sim.bodies()))) {
      expect(Math.abs(value / before[name] - 1), name).toBeLessThan(tolerance);
    }
  });

  it('leaves every known case in its known pieces, which then lie still', async () => {
    const sim = await weightless({ bodies: [] });
    for (const { name, outline, holes = [], stroke, pieces } of cases) {
      await sim.addBody({ id: 'a', shape: polygon(outline, ...holes) });
      await sim.slice(...stroke);
      const cutAt = sim.session.step;
      const bodies = sim.bodies();
      expect(bodies, name).toHaveLength(pieces.length);
      for (const { centroid } of pieces) {
        const least = Math.min(...bodies.map(({ centre }) => vecDistance(centre, centroid)));
        expect(least, name).toBeLessThan(1e-4);
      }
      for (const { id, centre } of bodies) {
        const later = sim.seek(cutAt + 10).body(id);
        // Matter settles touching bodies to within its slop of 0.05 px.
        expect(vecDistance(later.centre, centre), name).toBeLessThan(0.1);
        expect(vecLength(later.velocity), name).toBeLessThan(0.01);
      }
      for (const { id } of bodies) await sim.removeBody(id);
    }
  });

  it("gives pieces their parent's filter, colour, material and flags", async () => {
    const traits = {
      filter: 'fruit',
      color: '#123456',
      density: 0.002,
      friction: 0.7,
      restitution: 0.3,
      airDrag: 0.2,
      sensor: true,
      static: true,
    };
    const sim = await weightless({
      filters: [{ name: 'fruit' }],
      knife: { static: true },
      bodies: [{ id: 'a', shape: BOX, ...traits }],
    });
    expect(await sim.slice([0, -99], [0, 99])).toEqual(['a.1', 'a.2']);
    expect(sim.view().bodies).toMatchObject([traits, traits]);
  });

  it('hands joints and sensors to the piece that holds them, or else to the nearest', async () => {
    const probe = (id, offset) => ({ id, offset, shape: { type: 'circle', radius: 5 } });
    const sim = await weightless({
      bodies: [
        { id: 'a', shape: BOX, sensors: [probe('within', [-50, 0]), probe('beyond', [150, 0])] },
      ],
      joints: [
        { id: 'pin', type: 'pin', a: 'a', anchorA: [-90, 0], anchorB: [-90, 0] },
        { id: 'rod', type: 'rod', a: 'a', anchorA: [120, 0], anchorB: [300, 0] },
      ],
    });
    await sim.slice([0, -99], [0, 99]);
    const [left, right] = sim.bodies().sort((a, b) => a.centre[0] - b.centre[0]);
    const sensorsOf = ({ id }) => viewBody(sim.view(), id).sensors.map((sensor) => sensor.id);
    expect([sensorsOf(left), sensorsOf(right)]).toEqual([['within'], ['beyond']]);
    expect(sim.view().joints).toMatchObject([
      { id: 'pin', a: left.id },
      { id: 'rod', a: right.id },
    ]);
  });

  it.each(['rod', 'spring'])('severs a %s, and what hung from it falls', async (type) => {
    const sim = await simulate({
      world: { engine },
      bodies: [{ id: 'a', shape: BALL, position: [0, 300] }],
      joints: [{ id: 'line', type, a: 'a', anchorB: [0, 0] }],
    });
    expect(await sim.slice([-50, 100], [50, 100])).toEqual([]);
    expect(sim.view().joints).toEqual([]);
    expect(sim.step(60).body('a').velocity[1]).toBeCloseTo(1000, 0);
  });

  it('parts a fast body where it was drawn, though the simulation has moved on', async () => {
    const sim = await weightless({
      bodies: [{ id: 'a', shape: BOX, velocity: [3000, 0], angularVelocity: 5 }],
    });
    const seen = planCut(sim.view(), [-50, -99], [-50, 99]);
    await sim.step(4).session.apply(seen);
    const areas = sim.bodies().map(({ area }) => area);
    expect(areas.sort((a, b) => a - b)).toEqual([5000, 15_000]);
  });

  it('survives 500 random swipes through a live scene', async () => {
    const wall = (id, x, y, width, height) => ({
      id,
      static: true,
      shape: polygon(rectangle(x, y, width, height)),
    });
    const sim = await simulate({
      world: { engine },
      bodies: [
        wall('floor', -600, 0, 1200, 200),
        wall('left', -600, -2000, 200, 2000),
        wall('right', 400, -2000, 200, 2000),
        ...[BOX, BALL, U, FRAME].map((shape, i) => ({
          id: `b${i}`,
          shape,
          position: [i % 2 ? 130 : -130, i < 2 ? -90 : -260],
        })),
      ],
    });
    const moving = () => sim.bodies().filter((body) => !body.static);
    const { mass } = totals(moving());
    const within = (min, max) => fc.noBias(fc.integer({ min, max }));
    const swipes = fc.tuple(within(-300, 300), within(-200, 0), within(-60, 60), within(-60, 60));
    // Speed is no sign of a launch: a heavy wedge rightly squeezes a chip out along the floor.
    // A launch shows as energy from nowhere, or as a piece above where the pile began.
    const energyOf = (bodies) =>
      bodies.reduce((sum, body) => sum - 1000 * body.mass * body.centre[1], totals(bodies).energy);
    let energy = energyOf(moving());
    for (const [x, y, dx, dy] of fc.sample(swipes, { seed: 7, numRuns: 500 })) {
      await sim.slice([x - dx, y - dy], [x + dx, y + dy]);
      sim.step();
      const bodies = moving();
      expect(bodies.filter(({ centre }) => !(centre[1] < 0 && centre[1] > -310))).toEqual([]);
      expect(energyOf(bodies) / energy).toBeLessThan(1.01);
      energy = energyOf(bodies);
    }
    expect(moving().length).toBeGreaterThan(100);
    expect(totals(moving()).mass / mass).toBeCloseTo(1, 9);
  });
});
