import { describe, expect, test } from 'vitest';
import { shapeProperties } from '../../geometry/shape';
import { DEFAULT_FILTER } from '../../scene/model/defaults';
import { ARCH, BALL } from '../testing/rig';
import { loadCompatModule, loadModule, PIXELS_PER_UNIT } from './module';
import { createRuntime } from './runtime';
import { TouchList } from './touch-list';

/** One plank carries more bodies than there are colours, so the last colour is used too. */
function crowd(runtime) {
  const add = (shape, x, y, fixed = false) => {
    const { area, centroid, moment } = shapeProperties(shape);
    const body = { shape, centroid, mass: area, inertia: moment };
    const material = { friction: 0.3, restitution: 0, airDrag: 0, filter: DEFAULT_FILTER };
    const motion = { x, y, angle: 0, vx: x / 100, vy: 0, spin: 0 };
    return runtime.builder.create({ ...body, ...material, static: fixed }, motion);
  };
  const plank = { type: 'box', width: 2000, height: 20 };
  const bodies = [add(plank, 0, 30, true), add(plank, 0, 10)];
  for (let i = 0; i < 36; i++)
    bodies.push(add(i % 2 ? BALL : ARCH, i * 50 - 900, i % 2 ? -10 : -35 / 3));
  runtime.box2d.b2DestroyBody(bodies.splice(5, 1)[0].id);
  for (let i = 0; i < 40; i++) runtime.box2d.b2World_Step(runtime.world, 1 / 240, 4);
  return bodies;
}

describe.each([
  ['fast', loadModule],
  ['compat', loadCompatModule],
])('in the %s build', async (_, load) => {
  const runtime = createRuntime(await load());
  const { box2d, reader } = runtime;
  box2d.b2World_SetGravity(runtime.world, new box2d.b2Vec2(0, 50));
  const bodies = crowd(runtime);

  test('bodies read from the heap are what the getters give', () => {
    const read = new Map();
    reader.forEachDynamicBody({}, (raw) => read.set(raw.body, { ...raw }));
    const expected = bodies.slice(1).map(({ id }) => {
      const { p, q } = box2d.b2Body_GetTransform(id);
      const { x: vx, y: vy } = box2d.b2Body_GetLinearVelocity(id);
      const [body, spin] = [id.index1 - 1, box2d.b2Body_GetAngularVelocity(id)];
      return [body, { body, x: p.x, y: p.y, cos: q.c, sin: q.s, vx, vy, spin }];
    });
    expect(read).toEqual(new Map(expected));
  });

  test('a body written to the heap is what the getters give', () => {
    const { builder } = runtime;
    const filter = { category: 0x8000_0006, mask: 0x8000_0001, group: -3 };
    const material = { friction: 0.25, restitution: 0.5, airDrag: 0.75, surfaceSpeed: 40, filter };
    const mass = { centroid: [0, 0], mass: 3, inertia: 800, matter: { gravityScale: 1.5 } };
    const motion = { x: 20, y: -6000, angle: 0.5, vx: 60, vy: 80, spin: 7 };
    const { id, shapes } = builder.create({ shape: BALL, ...mass, ...material }, motion);
    const [shape] = shapes;
    expect(box2d.b2Body_GetType(id)).toBe(box2d.b2BodyType.b2_dynamicBody);
    expect(box2d.b2Body_GetTransform(id)).toMatchObject({
      p: { x: 1, y: -300 },
      q: { c: Math.fround(Math.cos(0.5)), s: Math.fround(Math.sin(0.5)) },
    });
    expect(box2d.b2Body_GetLinearVelocity(id)).toMatchObject({ x: 3, y: 4 });
    expect(box2d.b2Body_GetMassData(id)).toMatchObject({ mass: 3, rotationalInertia: 2 });
    expect(box2d.b2Body_GetLinearDamping(id)).toBe(0.75);
    expect(box2d.b2Body_GetAngularDamping(id)).toBe(0.75);
    expect(box2d.b2Body_GetGravityScale(id)).toBe(1.5);
    expect(box2d.b2Shape_GetCircle(shape).radius).toBe(BALL.radius / PIXELS_PER_UNIT);
    expect(box2d.b2Shape_GetSurfaceMaterial(shape)).toMatchObject({
      friction: 0.25,
      restitution: 0.5,
      tangentSpeed: -2,
    });
    const bits = box2d.b2Shape_GetFilter(shape);
    expect(bits.getCategoryBits64()).toBe(String(0x1_8000_0006));
    expect(bits.getMaskBits64()).toBe(String(0x8000_0001));
    expect(bits.groupIndex).toBe(-3);
    box2d.b2DestroyBody(id);
  });

  test('a polygon written to the heap is what the getters give', () => {
    const polygon = box2d.b2Shape_GetPolygon(bodies[0].shapes[0]);
    const points = (get) => [0, 1, 2, 3].map(get).map(({ x, y }) => [x + 0, y + 0].join());
    expect(polygon).toMatchObject({ count: 4, radius: 0, centroid: { x: 0, y: 0 } });
    expect(points((at) => polygon.GetVertex(at))).toEqual([
      '-50,-0.5',
      '50,-0.5',
      '50,0.5',
      '-50,0.5',
    ]);
    expect(points((at) => polygon.GetNormal(at))).toEqual(['0,-1', '1,0', '0,1', '-1,0']);
  });

  test('contacts read from the heap are what the getters give', () => {
    const read = [];
    const touches = new TouchList();
    const owners = [];
    for (const { id, shapes } of bodies)
      for (const shape of shapes) owners[shape.index1 - 1] = id.index1 - 1;
    reader.appendTouches(touches, owners, []);
    touches.forEach((a, b, impact) => read.push({ a, b, ...impact() }));
    const bodyOf = (shape) => box2d.b2Shape_GetBody(shape).index1 - 1;
    const expected = box2d.b2Body_GetContactData(bodies[1].id, 100).map((contact) => {
      const { manifold } = contact;
      const ends = [manifold.GetPoint(0), manifold.GetPoint(manifold.pointCount - 1)];
      const midway = (of) => ((of(ends[0]) + of(ends[1])) / 2) * PIXELS_PER_UNIT;
      return {
        a: bodyOf(contact.shapeIdA),
        b: bodyOf(contact.shapeIdB),
        point: [midway((end) => end.point.x), midway((end) => end.point.y)],
        normal: [manifold.normal.x, manifold.normal.y],
        speed: Math.max(0, -midway((end) => end.normalVelocity)),
      };
    });
    expect(read.length).toBeGreaterThan(36);
    expect(new Set(read)).toEqual(new Set(expected));
  });

  test('each touch has a place of its own, and the places are dense', () => {
    const places = [];
    reader.forEachTouch([], [], (_a, _b, _describe, place) => places.push(place));
    expect(new Set(places).size).toBe(places.length);
    expect(Math.max(...places)).toBeLessThan(4 * places.length);
  });

  test('a velocity is written to its own body, or not at all once that has moved in the heap', () => {
    const [gone, kept, last] = [bodies[3].id, bodies[4].id, { index1: 0 }];
    reader.forEachDynamicBody({}, ({ body }) => (last.index1 = body + 1));
    box2d.b2DestroyBody(gone);
    const written = [kept, gone, last, bodies[0].id].map(({ index1 }) =>
      reader.writeVelocity(index1 - 1, index1, 2, 3),
    );
    expect(written).toEqual([true, false, false, false]);
    const { x, y } = box2d.b2Body_GetLinearVelocity(kept);
    expect([x, y, box2d.b2Body_GetAngularVelocity(kept)]).toEqual([kept.index1, 2, 3]);
  });

  test('what sleeps is read as the getters give it, and a reset keeps a body awake', async () => {
    const sleepy = createRuntime(await load());
    const { box2d, reader, world, builder } = sleepy;
    box2d.b2World_SetGravity(world, new box2d.b2Vec2(0, 0));
    const all = crowd(sleepy)
      .slice(2)
      .map(({ id }) => id);
    const restless = all.at(-1);
    box2d.b2World_EnableSleeping(world, true);
    all.forEach((id, at) => {
      box2d.b2Body_SetTransform(id, new box2d.b2Vec2(10 * at, -20), box2d.b2MakeRot(0));
      builder.setVelocity(id, 0, 0, 0);
    });
    const read = new Map();
    for (let count = 0; count < 120; count++) {
      reader.resetSleepTime(restless.index1 - 1);
      box2d.b2World_Step(world, 1 / 60, 4);
      for (const set of reader.setsJustAsleep())
        reader.forEachSleepingBody(set, {}, ({ body, x, y }) => read.set(body, [x, y]));
    }
    const asleep = all.filter((id) => !box2d.b2Body_IsAwake(id));
    const place = (id) => [box2d.b2Body_GetPosition(id).x, box2d.b2Body_GetPosition(id).y];
    expect(asleep).toEqual(all.slice(0, -1));
    expect(asleep.map((id) => read.get(id.index1 - 1))).toEqual(asleep.map(place));
    expect(all.filter((id) => reader.isAsleep(id.index1 - 1))).toEqual(asleep);
    expect(reader.awakeBodies()).toContain(restless.index1 - 1);
  });
});
