import Matter from 'matter-js';
import { readTape } from '../../../formats/tape/read';
import type { Tape, TapeStep } from '../../../scene/tape/types';
import { TapeWorld } from '../../../scene/tape/world';
import { inspect, type InspectOptions, type Inspector } from '../inspect';

export interface Game {
  readonly engine: Matter.Engine;
  /** Adds a 20 px box. */
  add(this: void, label: string, x: number, y: number, more?: object): Matter.Body;
  run(this: void, updates?: number, delta?: number): void;
}

/** With a floor whose top is at y = 100. */
export function newGame(settings: object = {}, Its = Matter): Game {
  const engine = Its.Engine.create(settings);
  const floor = Its.Bodies.rectangle(0, 150, 2000, 100, { label: 'floor', isStatic: true });
  Its.Composite.add(engine.world, floor);
  return {
    engine,
    add(label, x, y, more) {
      const body = Its.Bodies.rectangle(x, y, 20, 20, { label, ...more });
      Its.Composite.add(engine.world, body);
      return body;
    },
    run(updates = 1, delta = 1000 / 60) {
      for (let count = 0; count < updates; count++) Its.Engine.update(engine, delta);
    },
  };
}

/** `tape()` goes through the file, so every test also shows that what was recorded opens. */
export function recordedGame(
  options: InspectOptions<Matter.Body> = {},
  settings: object = {},
  Its = Matter,
): Game & Inspector & { tape(this: void): Tape } {
  const game = newGame(settings, Its);
  const inspector = inspect(Its, game.engine, options);
  return { ...game, ...inspector, tape: () => readTape(inspector.recording()) };
}

export function worldAfter(steps: readonly TapeStep[]): TapeWorld {
  const world = new TapeWorld();
  for (const step of steps) world.apply(step);
  return world;
}

/** Each start and end, as `step start|reason label+label`. */
export function logOf({ steps }: Tape): string[] {
  const labels = new Map<number, string>();
  return steps.flatMap(({ atHit = [], bodies = [], hits = [], partings = [] }, step) => {
    for (const { slot, body } of [...atHit, ...bodies]) labels.set(slot, body.label);
    return [...hits, ...partings].map((one) => {
      const pair = [labels.get(one.a)!, labels.get(one.b)!].sort().join('+');
      return `${step} ${'reason' in one ? one.reason : 'start'} ${pair}`;
    });
  });
}
