// What the reader looks at in a game: Matter 0.14 to 0.20, and Phaser's copy. It writes to none of it.
import type { LiveBody, LiveComposite, LiveConstraint, LiveEngine, Point } from '../../matter/live';

/** Phaser's: a sprite, an image, a shape, or the holder of a tile's body. */
interface GameObject {
  name?: unknown;
  texture?: { key?: unknown };
  tile?: { properties?: { name?: unknown }; layer?: { name?: unknown } };
}

export interface GameBody extends LiveBody {
  parts: GameBody[];
  axes: Point[];
  inverseMass: number;
  inverseInertia: number;
  frictionAir: number;
  frictionStatic: number;
  slop: number;
  timeScale: number;
  /** The length of its last update, ms. It came with 0.19. */
  deltaTime?: number;
  render: { sprite?: { texture?: unknown } };
  plugin?: { wrap?: unknown; attractors?: unknown[] };
  // The rest are Phaser's.
  gameObject?: GameObject | null;
  ignoreGravity?: boolean;
  gravityScale?: Point;
  wrapBounds?: unknown;
  attractors?: unknown[];
}

export interface GameConstraint extends LiveConstraint {
  id: number;
  label?: string;
  bodyA?: GameBody | null;
  bodyB?: GameBody | null;
  length: number;
  damping: number;
}

type Gravity = Point & { scale?: number };

export interface GameEngine extends LiveEngine {
  /** Until 0.17, gravity was the world's. */
  world: LiveComposite & { gravity?: Gravity };
  gravity?: Gravity;
  timing: { timeScale: number; lastDelta?: number };
}

export interface GameMatter {
  version?: string;
  Resolver?: Record<string, unknown>;
  /** The names of the plugins that are installed. */
  used?: string[];
}

export interface ReadOptions {
  /** Each name's bits. */
  readonly categories?: Readonly<Record<string, number>>;
  /** What to call a body. Where it gives no name, the usual one is taken. */
  name?(body: GameBody): unknown;
}

/**
 * Is told of what a scene cannot hold as it is. `what` is a sentence with no full stop, the same for
 * every `subject`, so a caller can say it once.
 */
export type Warn = (what: string, subject?: string) => void;
