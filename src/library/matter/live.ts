// What the library uses of the caller's Matter, from 0.19 on and in Phaser. None of it is
// published, so the package's types need neither @types/matter-js nor Phaser's.
import type { FilterBits } from '../../filters/types';

export interface Point {
  x: number;
  y: number;
}

export interface LiveVertex extends Point {
  /** The edge that starts here is a seam between parts, which `Matter.Render` does not draw. */
  isInternal?: boolean;
}

/** What `Body.setStatic` overwrites, and keeps in `_original`. */
export interface Material {
  mass: number;
  inertia: number;
  friction: number;
  restitution: number;
}

export interface LiveBody extends Material {
  type: 'body';
  id: number;
  label: string;
  parent: LiveBody;
  /** Itself, and then its parts if it is a compound. */
  parts: LiveBody[];
  /** In the world. Those of a compound are its hull. */
  vertices: LiveVertex[];
  bounds: { min: Point; max: Point };
  area: number;
  circleRadius?: number | null;
  position: Point;
  positionPrev: Point;
  positionImpulse: Point;
  constraintImpulse: Point & { angle: number };
  velocity: Point;
  speed: number;
  force: Point;
  angle: number;
  anglePrev: number;
  angularVelocity: number;
  angularSpeed: number;
  torque: number;
  totalContacts: number;
  isStatic: boolean;
  isSensor: boolean;
  isSleeping: boolean;
  motion: number;
  sleepCounter: number;
  collisionFilter: FilterBits;
  render: { sprite?: object };
  _original?: Material | null;
}

export interface LiveConstraint {
  bodyA?: LiveBody | null;
  bodyB?: LiveBody | null;
  pointA: Point;
  pointB: Point;
  angleA: number;
  angleB: number;
  stiffness: number;
  angularStiffness: number;
}

/** Of two parts. */
export interface LiveCollision {
  bodyA: LiveBody;
  bodyB: LiveBody;
  parentA: LiveBody;
  parentB: LiveBody;
  pair: { isSensor: boolean };
}

export interface LiveEmitter {
  events?: Record<string, unknown[]>;
}

export interface LiveComposite extends LiveEmitter {
  isModified: boolean;
  bodies: LiveBody[];
  constraints: LiveConstraint[];
  composites: LiveComposite[];
}

export interface LiveEngine extends LiveEmitter {
  world: LiveComposite;
  enableSleeping: boolean;
  /** `collisions` came with 0.20, and `confirmedActive` went. */
  detector: { bodies: LiveBody[]; collisions?: LiveCollision[] };
  pairs: { list: { confirmedActive?: boolean; collision: LiveCollision }[] };
}

export interface LiveMatter {
  Body: {
    create(options: object): LiveBody;
    setAngle(body: LiveBody, angle: number): void;
    setInertia(body: LiveBody, inertia: number): void;
    setMass(body: LiveBody, mass: number): void;
    setPosition(body: LiveBody, position: Point): void;
    setStatic(body: LiveBody, isStatic: boolean): void;
    updateVelocities(body: LiveBody): void;
  };
  Composite: {
    add(composite: LiveComposite, bodies: LiveBody[]): void;
    allBodies(composite: LiveComposite): LiveBody[];
    allComposites(composite: LiveComposite): LiveComposite[];
    remove(composite: LiveComposite, body: LiveBody): void;
    setModified(composite: LiveComposite, isModified: boolean, up: boolean, down: boolean): void;
  };
  Constraint: { postSolveAll(bodies: LiveBody[]): void };
  Events: Record<'on' | 'off', (target: object, name: string, listener: () => void) => void>;
  Query: { collides(body: LiveBody, others: LiveBody[]): unknown[] };
  Sleeping: { set(body: LiveBody, isSleeping: boolean): void };
}
