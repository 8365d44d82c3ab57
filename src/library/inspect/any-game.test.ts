import fc from 'fast-check';
import Matter from 'matter-js';
import { expect, it } from 'vitest';
import { readBody } from './read/body';
import { recordedGame, worldAfter } from './testing/game';

const { Bodies, Body, Composite, Constraint, Engine, Events, Sleeping } = Matter;

/** Each is given the engine, two of the game's bodies and one of its constraints. */
const DEEDS = {
  add: ({ world }, a) => world.bodies.includes(a) || Composite.add(world, a),
  remove: ({ world }, a) => Composite.remove(world, a),
  replace: ({ world }, a) =>
    Composite.add(Composite.remove(world, a), Bodies.circle(0, 95, 9, { id: a.id })),
  tie: ({ world }, _a, _b, rope) => world.constraints.includes(rope) || Composite.add(world, rope),
  retie: (_engine, bodyA, bodyB, rope) => Object.assign(rope, { bodyA, bodyB }),
  fix: (_engine, a) => Body.setStatic(a, !a.isStatic),
  grow: (_engine, a) => Body.scale(a, 1.2, 0.9),
  refilter: (_engine, a) => (a.collisionFilter.mask ^= 1),
  sleep: (_engine, a) => Sleeping.set(a, true),
  banish: (_engine, a) => Body.setPosition(a, { x: a.position.x > 1e5 ? 0 : 2e5, y: 90 }),
  spoil: (_engine, a) => Body.setVelocity(a, { x: NaN, y: 0 }),
  freeze: ({ timing }) => (timing.timeScale = 1 - timing.timeScale),
  clear: ({ world }) => Composite.clear(world, true),
  forget: (engine) => Engine.clear(engine),
};
const MOMENTS = ['between', 'beforeUpdate', 'collisionStart', 'collisionActive', 'afterUpdate'];

const deed = fc.tuple(
  fc.constantFrom(...Object.keys(DEEDS), 'add', 'add', 'tie', 'remove'),
  fc.constantFrom(...MOMENTS),
  fc.nat(3),
  fc.nat(3),
);
const plans = fc.array(fc.array(deed, { maxLength: 4 }), { minLength: 15, maxLength: 15 });

it('a recording opens and ends on the bodies of the game, whatever the game does and when', () => {
  fc.assert(
    fc.property(plans, fc.boolean(), fc.constantFrom(0.1, 30), (plan, enableSleeping, seconds) => {
      const { engine, add, run, tape } = recordedGame({ seconds }, { enableSleeping });
      const bodies = [0, 1, 2, 3].map((at) => add(`box ${at}`, at * 15, 92));
      const ropes = bodies.map((bodyA, at) =>
        Constraint.create({ bodyA, bodyB: bodies.at(at - 1) }),
      );
      let deeds = [];
      const act = (moment) => {
        for (const [name, when, a, b] of deeds) {
          if (when === moment) DEEDS[name](engine, bodies[a], bodies[b], ropes[b]);
        }
      };
      for (const moment of MOMENTS) Events.on(engine, moment, () => act(moment));
      for (deeds of plan) {
        act('between');
        run();
      }

      const world = worldAfter(tape().steps);
      const found = [...world.bodies.values()].map(({ slot, body }) => [
        body.id,
        world.motions[slot * 7 + 2],
      ]);
      const expected = engine.world.bodies
        .filter((body, at, all) => all.findIndex(({ id }) => id === body.id) === at)
        .filter((body) => readBody(body, {}, () => {}))
        .map(({ id, position }) => [`${id}`, position.y]);
      expect(new Map(found)).toEqual(new Map(expected));
    }),
    { seed: 19, numRuns: 100 },
  );
});
