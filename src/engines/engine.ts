import type { Impact } from '../contacts/types';
import type { FilterBits } from '../filters/types';
import type { Vec } from '../geometry/types';
import type { WarmStart } from '../scene/model/matter-values';
import type { ForceKind } from '../scene/model/measures';
import type { BodyTemplate, Joint, Spring, WorldSettings } from '../scene/model/types';
import type { Shared } from './pages';

// Units on this side of the interface are the scene's: px, s, rad, kg.
// Bodies are named by slot: a small integer that the caller picks, and reuses once it is free.
// Springs, sensors, keys, one-way bodies and platforms' paths belong to the simulation.

/** Of a body's centre of mass. */
export interface Motion {
  x: number;
  y: number;
  /** Keeps counting past a full turn. */
  angle: number;
  vx: number;
  vy: number;
  spin: number;
}

/** The fields of a scene's body that an engine takes as they are. */
export type EngineField =
  | 'shape'
  | 'static'
  | 'friction'
  | 'restitution'
  | 'airDrag'
  | 'fixedRotation'
  | 'surfaceSpeed'
  | 'matter';

/** Each engine takes this apart in one place, which stops compiling if a field is left over. */
export interface EngineBody extends Pick<BodyTemplate, EngineField> {
  /** The centre of mass, in the shape's coordinates. */
  readonly centroid: Vec;
  readonly mass: number;
  /** The true moment about the centre of mass, kg·px². */
  readonly inertia: number;
  readonly filter: FilterBits;
  /** A static body that `moveBody` is called for, before every substep. */
  readonly platform?: boolean;
}

interface EngineEnds {
  readonly a: number;
  /** Absent means the world. */
  readonly b?: number;
  /** From the centre of mass, with the body at angle 0. */
  readonly anchorA: Vec;
  /** Likewise, or in the scene's coordinates where there is no b. */
  readonly anchorB: Vec;
}

/** The joints that engines solve. */
export type SolvedJoint = Exclude<Joint, Spring>;

type BySlot<J> = J extends unknown
  ? Omit<J, 'id' | 'collide' | keyof EngineEnds> & EngineEnds
  : never;
export type EngineJoint = BySlot<SolvedJoint>;

/** Multiplies a motor's speed. At 0 the motor coasts. */
export type Drive = -1 | 0 | 1;

/** Pairs of slots, by `pairKey`. */
export type SlotPairs = ReadonlyMap<number, readonly [number, number]>;

/** Is given how many passes of the substep are over. It may read motions and set velocities. */
export type BetweenPasses = (passes: number) => void;

/**
 * `describe` may be called only during the visit. It is lazy because few touches are new. `place` is
 * the touch's place in the engine's own list, which seldom changes from one substep to the next.
 */
export type TouchVisitor = (a: number, b: number, describe: () => Impact, place: number) => void;

/** Is told of impulses, in kg·px/s. It never changes a result. */
export interface Gauge {
  /** What acts on other bodies may be left out. */
  reads(slot: number): boolean;
  add(slot: number, kind: ForceKind, x: number, y: number): void;
  /** The size of a joint's impulse, negative where it pushes its ends apart. */
  addTension(joint: string, impulse: number): void;
  /** Gives a function that forgets all that is added from now on. */
  mark(): () => void;
}

export interface EngineSnapshot {
  /** Memory that only this snapshot keeps alive, estimated from above. */
  readonly bytes: number;
  readonly shared?: readonly Shared[];
  /** Gives an engine that continues bit for bit. It can be called any number of times. */
  restore(): Engine;
}

/**
 * A sleeping body has no velocity, no path and no touches, and costs a substep nothing. The engine
 * wakes it for a touch, a lost touch, and any change to its velocity, its joints or gravity.
 */
export interface Sleep {
  /** The bodies that took part in the last substep, with those that it put to sleep. */
  readonly moved: readonly number[];
  /** Whether the body is one of those. */
  hasMoved(slot: number): boolean;
  /** The bodies that are awake now, platforms included, in a repeatable order. */
  awake(): number[];
  /** Keeps it awake for a while, with all that it rests on or is joined to. A static body is left alone. */
  wake(slot: number): void;
}

export interface Engine {
  /** It is there while resting bodies may sleep. */
  readonly sleep?: Sleep;
  /** Absent on an engine that never lets them. */
  allowSleep?(allowed: boolean): void;
  /** The passes of its solver that a substep can be parted into. */
  readonly passes: number;
  /** Multiplies true inertia to give the inertia that a moving body turns with. It may be infinite. */
  inertiaScale(slot: number): number;
  addBody(slot: number, body: EngineBody, motion: Readonly<Motion>): void;
  /** The caller removes the body's joints first. */
  removeBody(slot: number): void;
  /** Acts on pairs that already touch, too. */
  setFilter(slot: number, filter: FilterBits): void;
  /** A joint never changes whether its bodies collide. Both ends may be static. */
  addJoint(id: string, joint: EngineJoint): void;
  removeJoint(id: string): void;
  /** For a joint with a motor, which is 1 at first. Set it again after a restore. */
  setDrive(id: string, drive: Drive): void;
  /** The pairs that never touch, whatever their filters. Set them again after any other change. */
  setApart(pairs: SlotPairs): void;
  setGravity(gravity: Vec): void;
  /** Before the first substep, on the engine that captured games run on. `slots` is by id. */
  warmStart?(start: WarmStart, slots: ReadonlyMap<string, number>): void;
  /** Not for static bodies. A `steady` change is one that, like gravity, lets an awake body fall asleep. */
  setVelocity(slot: number, vx: number, vy: number, spin: number, steady?: boolean): void;
  /** Takes a platform to this pose in the next substep. */
  moveBody(slot: number, to: Readonly<Motion>): void;
  /** Where the last substep left a moving body. Called in every step, for each that moved. */
  readMotion(slot: number, into: Motion): void;
  /**
   * Advances 1/60 s divided by the world's substeps. An engine that `reportsImpulses` tells the
   * gauge of its contacts, joints and air drag.
   */
  substep(traced?: boolean, between?: BetweenPasses, gauge?: Gauge): void;
  /**
   * Right after a traced substep: where a body began it, and where it was at evenly spaced moments
   * before its end. Empty for a body that cannot move, and on an engine with no continuous collision.
   */
  pathOf(slot: number): readonly Readonly<Motion>[];
  /**
   * Visits the pairs of bodies that touched in the last substep, in a repeatable order.
   * A pair may come more than once, its first touch first. Called right after `substep`.
   */
  forEachTouch(visit: TouchVisitor): void;
  save(): EngineSnapshot;
}

/**
 * Makes empty worlds. A factory runs one at a time: making or restoring an engine ends the life
 * of the one before, though not of its snapshots.
 */
export type EngineFactory = (world: WorldSettings) => Engine;
