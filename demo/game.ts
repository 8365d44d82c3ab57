import Matter from 'matter-js';

const { Bodies, Body, Composite, Engine, Events } = Matter;

export const [WIDTH, HEIGHT] = [480, 640];

export const categories = { wall: 1, ship: 2, shot: 4, rock: 8, star: 16 };
const { wall, ship, shot, rock, star } = categories;

const MASKS = {
  wall: ship | shot | rock | star,
  ship: wall | rock | star,
  shot: ~(ship | shot),
  rock: wall | ship | shot | rock,
  // The bug to find: this was copied from the rocks', and `shot` was left in.
  star: wall | ship | shot,
};

export type Kind = keyof typeof categories;

/** Updates between one and the next. */
const EVERY = { shot: 18, rock: 70, star: 130 };
/** px in an update. */
const [SHIP_SPEED, SHOT_SPEED] = [7, 9];
const SHIP_Y = HEIGHT - 44;

export interface Game {
  readonly engine: Matter.Engine;
  readonly player: Matter.Body;
  /** The x that the ship makes for. */
  target: number;
}

export type Outcome = 'rocks' | 'caught' | 'shot';

function optionsFor(kind: Kind): Matter.IChamferableBodyDefinition {
  const collisionFilter = { category: categories[kind], mask: MASKS[kind], group: 0 };
  return { label: kind, collisionFilter };
}

function between(least: number, most: number): number {
  return least + Math.random() * (most - least);
}

function createShot(x: number): Matter.Body {
  const body = Bodies.circle(x, SHIP_Y - 28, 4, { ...optionsFor('shot'), frictionAir: 0 });
  Body.setVelocity(body, { x: 0, y: -SHOT_SPEED });
  return body;
}

function createRock(): Matter.Body {
  const [x, sides] = [between(40, WIDTH - 40), Math.floor(between(5, 8))];
  const body = Bodies.polygon(x, -30, sides, between(16, 28), optionsFor('rock'));
  Body.setVelocity(body, { x: between(-1, 1), y: 1 });
  Body.setAngularVelocity(body, between(-0.08, 0.08));
  return body;
}

function createStar(x: number): Matter.Body {
  const body = Bodies.circle(x, 0, 14, optionsFor('star'));
  Body.setVelocity(body, { x: 0, y: 2 });
  return body;
}

/** All of its logic hangs on the engine's events, so a pause in Bitslice holds the whole game. */
export function createGame(score: (outcome: Outcome, at: Matter.Vector) => void): Game {
  const engine = Engine.create({ gravity: { x: 0, y: 0.1 } });
  const { world } = engine;
  const fixed = (kind: Kind): object => ({ ...optionsFor(kind), isStatic: true });
  const player = Bodies.trapezoid(WIDTH / 2, SHIP_Y, 56, 30, 0.7, fixed('ship'));
  const walls = [-10, WIDTH + 10].map((x) =>
    Bodies.rectangle(x, HEIGHT / 2, 20, HEIGHT + 80, fixed('wall')),
  );
  Composite.add(world, [player, ...walls]);
  const game = { engine, player, target: WIDTH / 2 };
  let updates = 0;

  Events.on(engine, 'beforeUpdate', () => {
    const { x, y } = player.position;
    const gap = Matter.Common.clamp(game.target, 30, WIDTH - 30) - x;
    Body.setPosition(player, { x: x + Matter.Common.clamp(gap, -SHIP_SPEED, SHIP_SPEED), y });
    if (updates % EVERY.shot === 0) Composite.add(world, createShot(x));
    if (updates % EVERY.rock === 0) Composite.add(world, createRock());
    // Every other star comes straight down on the ship, so the bug shows with nobody playing.
    const starX = updates % (2 * EVERY.star) === 0 ? x : between(40, WIDTH - 40);
    if (updates % EVERY.star === 0) Composite.add(world, createStar(starX));
    updates++;
    const strays = world.bodies.filter(({ position }) => Math.abs(position.y - HEIGHT / 2) > 360);
    Composite.remove(world, strays);
  });

  Events.on(engine, 'collisionStart', ({ pairs }) => {
    for (const { bodyA, bodyB } of pairs) {
      const find = (kind: Kind): Matter.Body | undefined =>
        [bodyA, bodyB].find((body) => body.label === kind && world.bodies.includes(body));
      const [bullet, prey] = [find('shot'), find('star') ?? find('rock')];
      if (bullet) Composite.remove(world, bullet);
      if (!prey || !(bullet || (find('ship') && find('star')))) continue;
      Composite.remove(world, prey);
      score(prey.label === 'rock' ? 'rocks' : bullet ? 'shot' : 'caught', prey.position);
    }
  });
  return game;
}
