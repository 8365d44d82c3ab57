import { describe, expect, it } from 'vitest';
import { slice } from './slice';
import {
  across,
  down,
  expectNear,
  MATTERS,
  measure,
  run,
  sum,
  totals,
  worldOf,
  type Body,
} from './testing/slicing';

describe.each(MATTERS)('slice inside an update of %s', (_name, Matter) => {
  const { Bodies, Body, Constraint, Events, Vector } = Matter;
  const box = (options: object = {}): Body => Bodies.rectangle(0, 0, 100, 60, options);
  const EVENTS = [
    'beforeUpdate',
    'collisionStart',
    'collisionActive',
    'collisionEnd',
    'afterUpdate',
  ];
  const once = (engine: Matter.Engine, name: string, act: () => void): void => {
    const listener = (): void => {
      Events.off(engine, name, listener);
      act();
    };
    Events.on(engine, name, listener);
  };

  it('passes an impact on to the pieces, even if they are cut again', () => {
    const [target, ball] = [
      box({ frictionAir: 0 }),
      Bodies.circle(-100, 15, 10, { frictionAir: 0, density: 0.02 }),
    ];
    Body.setVelocity(ball, { x: 8, y: 0 });
    const engine = worldOf(Matter, [target, ball]);
    const before = totals(Matter, engine.world.bodies);
    once(engine, 'collisionStart', () => {
      for (const stroke of [down(0), across(-5)]) slice(Matter, engine, ...stroke);
    });
    while (engine.world.bodies.length === 2) run(Matter, engine, 1);
    expect(engine.world.bodies).toHaveLength(5);
    expect(ball.speed).toBeLessThan(7);
    expectNear(totals(Matter, engine.world.bodies), before);
    run(Matter, engine, 20);
    expectNear(totals(Matter, engine.world.bodies), before);
  });

  it.each(EVENTS)('lets pieces cut in %s fall as their parent would have', (name) => {
    const fall = (cuts: boolean): number => {
      const gate = Bodies.rectangle(0, 50, 200, 4, { isStatic: true, isSensor: true });
      const engine = worldOf(Matter, [box(), gate], 1);
      run(Matter, engine, 2);
      if (cuts) once(engine, name, () => slice(Matter, engine, ...down(0)));
      run(Matter, engine, 40);
      expect(engine.world.bodies).toHaveLength(cuts ? 3 : 2);
      const falling = engine.world.bodies.slice(0, -1);
      return sum(falling, ({ position }) => position.y) / falling.length;
    };
    expectNear([fall(true)], [fall(false)], 1e-6);
  });

  it('keeps the shape of a hanging piece on its pose', () => {
    const parent = box();
    const rod = Constraint.create({
      bodyA: parent,
      pointA: { x: 40, y: 0 },
      pointB: { x: 200, y: -50 },
    });
    const engine = worldOf(
      Matter,
      [parent, rod, Bodies.rectangle(0, 120, 900, 40, { isStatic: true })],
      1,
    );
    once(engine, 'collisionStart', () => slice(Matter, engine, ...down(0)));
    run(Matter, engine, 60);
    const piece = rod.bodyA!;
    expect(piece).not.toBe(parent);
    expectNear(measure(piece.vertices).centroid, [piece.position.x, piece.position.y]);
  });

  it('does not send the pieces after a parent that the game puts away', () => {
    const parent = box();
    const engine = worldOf(Matter, [parent, Bodies.circle(55, 0, 10)]);
    once(engine, 'collisionStart', () => {
      slice(Matter, engine, ...down(0));
      Body.setPosition(parent, { x: -9000, y: 0 });
    });
    run(Matter, engine, 1);
    expect(engine.world.bodies.map(({ position }) => Vector.magnitude(position) < 99)).toEqual([
      true,
      true,
      true,
    ]);
  });

  /** The pieces' velocities after a box that falls at 5 px a step is cut as it meets the floor. */
  function landing(act: (pieces: Body[], parent: Body) => void, isSensor = false): number[] {
    const parent = box({ frictionAir: 0, friction: 0 });
    const floor = Bodies.rectangle(0, 72, 900, 40, { isStatic: true, isSensor });
    const engine = worldOf(Matter, [parent, floor]);
    Body.setVelocity(parent, { x: 0, y: 5 });
    run(Matter, engine, 1);
    let pieces: Body[] = [];
    Events.on(engine, 'collisionStart', () => {
      pieces = slice(Matter, engine, ...down(0))[0]!.pieces;
      act(pieces, parent);
    });
    while (pieces.length === 0) Matter.Engine.update(engine, 1000 / 120);
    return pieces.map((piece) => Body.getVelocity(piece).y);
  }

  it('adds only as much of an impact as the pieces still need after the game has sent them off', () => {
    const sent = (...speeds: number[]): number[] =>
      landing((pieces) =>
        pieces.forEach((piece, at) => Body.setVelocity(piece, { x: 0, y: speeds[at]! })),
      );
    // Matter leaves a little of the approach.
    const [rest] = landing(() => {}) as [number];
    expect(Math.abs(rest)).toBeLessThan(0.1);
    expectNear(sent(-5, -5), [-5, -5]);
    expectNear(sent(2, 2), [rest, rest]);
    expectNear(sent(3, 7), [rest - 2, rest + 2]);
  });

  it('does not stop or shift the pieces with a parent that a pool resets', () => {
    const stop = (_pieces: Body[], parent: Body): void => Body.setVelocity(parent, { x: 0, y: 0 });
    const throwUp = (_pieces: Body[], parent: Body): void => {
      Body.translate(parent, { x: 9, y: 0 });
      Body.setVelocity(parent, { x: 0, y: -20 });
    };
    for (const reset of [stop, throwUp]) expectNear(landing(reset, true), [5, 5]);
  });

  it('leaves no listener once an update has ended', () => {
    const engine = worldOf(Matter, [box()]);
    for (const stroke of [down(0), across(0)]) {
      run(Matter, engine, 1);
      slice(Matter, engine, ...stroke);
    }
    run(Matter, engine, 1);
    expect(Object.values(Reflect.get(engine, 'events')).flat()).toEqual([]);
  });
});
