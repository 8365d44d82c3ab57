import { describe, expect, it } from 'vitest';
import { slice } from './slice';
import { across, down, MATTERS, worldOf, type Body } from './testing/slicing';

describe.each(MATTERS)('slice among the sleepers of %s', (_name, Matter) => {
  const { Bodies, Constraint, Sleeping } = Matter;
  const box = (): Body => Bodies.rectangle(0, 0, 100, 60);

  it('wakes the pieces, and whatever slept on their parent', () => {
    const bodies = [box(), Bodies.rectangle(30, -40, 20, 20), Bodies.circle(300, 0, 9)];
    for (const body of bodies) Sleeping.set(body, true);
    const engine = worldOf(Matter, bodies);
    slice(Matter, engine, ...down(0));
    expect(engine.world.bodies.map(({ isSleeping }) => isSleeping)).toEqual([
      false,
      false,
      false,
      true,
    ]);
  });

  it('wakes a whole stack and what is tied to it, but nothing through a static body', () => {
    const stack = [0, 1, 2, 3].map((level) => Bodies.rectangle(0, -60 * level, 100, 60));
    const [tied, far] = [Bodies.circle(300, -300, 9), Bodies.circle(300, 21, 9)];
    const floor = Bodies.rectangle(0, 50, 900, 40, { isStatic: true });
    const bodies = [...stack, tied, far, floor];
    for (const body of bodies) Sleeping.set(body, true);
    const engine = worldOf(Matter, [
      ...bodies,
      Constraint.create({ bodyA: stack[3]!, bodyB: tied }),
    ]);
    slice(Matter, engine, ...across(0));
    expect(engine.world.bodies.filter(({ isSleeping }) => isSleeping)).toEqual([far, floor]);
  });
});
