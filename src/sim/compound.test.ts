import { describe, expect, it } from 'vitest';
import { polygon, rectangle } from '../geometry/testing/shapes';
import { box, circle, compound, FLOOR } from './testing/shapes';
import { simulate } from './testing/simulation';

const FEET = compound(
  { shape: circle(20), offset: [-80, 0] },
  { shape: box(40, 20), angle: Math.PI / 2 },
  { shape: polygon(rectangle(0, 0, 40, 40)), offset: [60, -20] },
);

describe.each(['matter', 'box2d'])('a compound on %s', (engine) => {
  const scene = (...bodies) => simulate({ world: { engine }, bodies });

  it('lands on three parts with one contact, and rests on them', async () => {
    const sim = await scene(FLOOR, { id: 'a', shape: FEET, position: [0, -60], restitution: 0 });
    const { position, angle } = sim.step(120).body('a');
    expect(position).toEqual([expect.closeTo(0, 0), expect.closeTo(-20, 0)]);
    expect(angle).toBeCloseTo(0, 2);
    expect(sim.events().map(({ phase }) => phase)).toEqual(['start']);
  });

  it('lets a ball fall between its parts', async () => {
    const sim = await scene(
      { id: 'a', shape: FEET, static: true },
      { id: 'ball', shape: circle(10), position: [35, -60] },
    );
    expect(sim.step(60).body('ball').position[1]).toBeGreaterThan(100);
    expect(sim.events()).toEqual([]);
  });

  it('is sensed by its parts, and not by the gaps between them', async () => {
    const zone = (id, x) => ({
      id,
      shape: box(10, 10),
      position: [x, 0],
      static: true,
      sensor: true,
    });
    const sim = await scene({ id: 'a', shape: FEET }, zone('gap', 35), zone('ball', -80));
    expect(sim.step().contacts()).toEqual(['a|ball']);
  });

  it('cut through one part, keeps the others and their joints on the nearer piece', async () => {
    const sim = await simulate({
      world: { engine },
      bodies: [{ id: 'a', shape: FEET }],
      joints: [{ id: 'rod', type: 'rod', a: 'a', anchorA: [-80, 0], anchorB: [-80, -100] }],
    });
    expect(await sim.slice([35, -50], [35, 50])).toEqual([]);
    expect(await sim.slice([90, -50], [90, 50])).toHaveLength(2);
    const [end, rest] = sim.bodies().toSorted((a, b) => a.area - b.area);
    expect([end!.area, rest!.area]).toEqual([400, expect.closeTo(2000 + 400 * Math.PI, 9)]);
    expect(sim.view().joints[0]!.a).toBe(rest!.id);
  });

  it('with one circle off its origin rolls as that ball does', async () => {
    const ball = { id: 'a', velocity: [200, 0], angularVelocity: 10 };
    const shape = compound({ shape: circle(20), offset: [50, 30] });
    const plain = await scene(FLOOR, { ...ball, shape: circle(20), position: [0, -20] });
    const moved = await scene(FLOOR, { ...ball, shape, position: [-50, -50] });
    const [x, y] = plain.step(60).body('a').centre;
    expect(moved.step(60).body('a').centre).toEqual([expect.closeTo(x, 3), expect.closeTo(y, 3)]);
  });
});
