import type { Vec } from '../../../geometry/types';
import { LIMITS } from '../../../scene/model/limits';
import {
  MATTER_ITERATIONS,
  MATTER_WORLD_DEFAULTS,
  MOST_ITERATIONS,
} from '../../../scene/model/matter-values';
import type { WorldSettings } from '../../../scene/model/types';
import { readComposites } from '../../matter/read-world';
import { USUAL_DELTA } from './body';
import type { GameBody, GameConstraint, GameEngine, GameMatter, Warn } from './game';
import { held, MOST_AMOUNT, unusual, unworn } from './numbers';

/** In Matter's own order. Unlike `Composite.allBodies`, this fills no cache. */
export function readContents({ world }: GameEngine): {
  bodies: GameBody[];
  constraints: GameConstraint[];
} {
  const composites = readComposites(world);
  // The recorder may ask at every update, and `flatMap` is many times slower.
  const joined = <Item>(lists: object[][]): Item[] => ([] as object[]).concat(...lists) as Item[];
  return {
    bodies: joined(composites.map(({ bodies }) => bodies)),
    constraints: joined(composites.map(({ constraints }) => constraints)),
  };
}

/** px/s² */
export function readGravity(engine: GameEngine, warn: Warn): Vec {
  const { x, y, scale = 0.001 } = engine.gravity ?? engine.world.gravity!;
  const complain = (): void => warn('The nearest gravity that a scene can hold is taken');
  const along = (value: number): number =>
    unworn(held(value * scale * 1e6, 0, complain, -MOST_AMOUNT));
  return [along(x), along(y)];
}

/** The game's time that an update takes, ms. Before the first, that is Matter's usual. */
export function readDelta({ timing }: GameEngine): number {
  return timing.lastDelta || USUAL_DELTA * timing.timeScale || USUAL_DELTA;
}

/** With as many substeps as the game takes updates in 1/60 s. */
export function readWorld(Matter: GameMatter, engine: GameEngine, warn: Warn): WorldSettings {
  const entries = Object.entries(MATTER_WORLD_DEFAULTS).map(([key, usual]) => {
    const complain = (): void => warn(`The nearest ${key} that a scene can hold is taken`);
    const value =
      key in MATTER_ITERATIONS
        ? Math.ceil(held(engine[key as keyof GameEngine], usual, complain, 0, MOST_ITERATIONS))
        : // Before 0.19, the resolver's values had other units.
          /^0\.1[0-8]\./.test(`${Matter.version}`)
          ? usual
          : held(Matter.Resolver?.[`_${key}`] ?? usual, usual, complain);
    return [key, value];
  });
  const matter = unusual(Object.fromEntries(entries), MATTER_WORLD_DEFAULTS);
  const substeps = Math.round(USUAL_DELTA / readDelta(engine));
  return {
    engine: 'matter',
    gravity: readGravity(engine, warn),
    substeps: Math.min(Math.max(substeps, 1), LIMITS.substeps),
    // Matter's `frictionAir` of 0.01.
    newBodyAirDrag: 0.6,
    ...(Object.keys(matter).length > 0 && { matter }),
  };
}
