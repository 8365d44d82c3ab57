import type { Body, Matter } from '../../matter/testing/slicing';

// prettier-ignore
/** Small games, each of which needs one more thing of a capture. All get a floor at y = 300. */
export const WORLDS: Record<string, (Matter: Matter) => object[]> = {
  'a throw': ({ Bodies, Body }) => {
    const ball = Bodies.circle(0, 0, 13, { restitution: 0.7 });
    Body.setVelocity(ball, { x: 6, y: -3 });
    Body.setAngularVelocity(ball, 0.2);
    return [ball];
  },
  'a pile of polygons': ({ Bodies }) =>
    Array.from({ length: 18 }, (_, n) => Bodies.polygon((n % 6) * 41, 270 - 45 * Math.floor(n / 6), 3 + (n % 5), 22)),
  'a box that sticks, on one that sinks': ({ Bodies }) => [
    Bodies.rectangle(0, 280, 300, 40, { slop: 3 }),
    Bodies.rectangle(0, 200, 40, 60, { angle: 0.4, frictionStatic: 9, friction: 0.6 }),
  ],
  'a hammer with a heavy head': ({ Bodies, Body }) => {
    const parts = [Bodies.rectangle(0, 150, 120, 10), Bodies.circle(60, 150, 16, { density: 0.02 }), Bodies.rectangle(-60, 150, 10, 30, { angle: 0.5 })];
    return [Body.create({ parts })];
  },
  'a loaded die and a loaded ball': ({ Bodies, Body }) =>
    [Bodies.rectangle(0, 200, 50, 50, { angle: 0.6 }), Bodies.circle(200, 250, 30)].map((body) => {
      Body.setCentre(body, { x: 15, y: -5 }, true);
      return body;
    }),
  'a scaled ball, and a wedge wound backwards': ({ Bodies, Body }) => {
    const ball = Bodies.circle(100, 200, 10, { restitution: 0.5 });
    Body.scale(ball, 3, 3);
    const vertices = [{ x: 0, y: 0 }, { x: 0, y: 30 }, { x: 40, y: 30 }, { x: 80, y: 30 }];
    return [ball, Body.create({ position: { x: 90, y: 280 }, vertices })];
  },
  'bodies that nothing turns': ({ Bodies, Body }) => {
    const [upright, spinner] = [0, 200].map((x) => Bodies.rectangle(x, 200, 30, 60, { angle: 0.3, inertia: Infinity })) as [Body, Body];
    Body.setAngularVelocity(spinner, 0.03);
    return [upright, spinner];
  },
  'a soft chain from a body made static by hand': ({ Bodies, Constraint }) => {
    const links = [0, 1, 2, 3].map((n) => Bodies.rectangle(n * 50, 0, 30, 10, { angle: n / 5 }));
    links[0]!.isStatic = true;
    const ends = { pointA: { x: 14, y: 0 }, pointB: { x: -14, y: 2 }, stiffness: 0.05, damping: 0.05, angularStiffness: 0.4 };
    return [...links, ...links.slice(1).map((bodyB, n) => Constraint.create({ ...structuredClone(ends), bodyA: links[n], bodyB }))];
  },
  'a plank pinned to the world, and one to a post that was never added': ({ Bodies, Constraint }) => {
    const [first, second] = [0, 200].map((x) => Bodies.rectangle(x, 0, 100, 20)) as [Body, Body];
    const post = Bodies.circle(200, -60, 5, { isStatic: true });
    return [first, second,
      Constraint.create({ pointA: { x: -30, y: 0 }, bodyB: first, pointB: { x: -30, y: 0 } }),
      Constraint.create({ bodyA: post, bodyB: second, pointB: { x: 20, y: 0 } })];
  },
  'a kick that is still to come': ({ Bodies, Body }) => {
    const crate = Bodies.rectangle(0, 0, 40, 40);
    Body.applyForce(crate, { x: 5, y: 10 }, { x: 0.03, y: -0.02 });
    return [crate];
  },
};

export function gameOf(Matter: Matter, things: object[]): ReturnType<Matter['Engine']['create']> {
  const engine = Matter.Engine.create();
  const floor = Matter.Bodies.rectangle(0, 350, 3000, 100, { isStatic: true });
  Matter.Composite.add(engine.world, [...things, floor] as Body[]);
  return engine;
}
