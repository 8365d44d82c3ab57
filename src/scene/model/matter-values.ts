import type { Vec } from '../../geometry/types';

// What a Matter.js game sets that a scene has no other word for. Names and units are Matter's.
// A body's mass needs no field: its density times its area gives it, and follows edits and cuts.

/** Matter gets the convex outline of a body that has these as it is written, corner for corner. */
export interface MatterBodyValues {
  /** Multiplies the shape's true inertia, so it follows the density and the size. */
  readonly inertiaScale?: number;
  /** Of mass, in the shape's coordinates. Absent means the centroid. */
  readonly centre?: Vec;
  readonly frictionStatic?: number;
  readonly slop?: number;
  /** Phaser's. 0 floats. */
  readonly gravityScale?: number;
  /** While static it keeps its mass, as a body does whose `isStatic` was set by hand. */
  readonly keepsMass?: boolean;
}

/**
 * Matter gives convex bodies 4× their true inertia, and stacks topple with less. It leaves the
 * parallel-axis term out of compounds, so we set the value on every body.
 */
export const INERTIA_SCALE = 4;

export const MATTER_BODY_DEFAULTS = {
  inertiaScale: INERTIA_SCALE,
  frictionStatic: 0.5,
  slop: 0.05,
  gravityScale: 1,
};

/**
 * A piece turns about its own centroid. It keeps an inertia that the game raised, but not the low
 * one that Matter gives a compound, with which it would be unstable.
 */
export function pieceValues(parent: MatterBodyValues): MatterBodyValues {
  const { centre: _centre, inertiaScale = 0, ...shared } = parent;
  return inertiaScale > INERTIA_SCALE ? { inertiaScale, ...shared } : shared;
}

/** Of a pin or a rod. A joint that has these is not steadied, and so is as shaky as the game's. */
export interface MatterJointValues {
  /** The share of its error that one pass corrects. */
  readonly stiffness: number;
  readonly damping: number;
  readonly angularStiffness: number;
}

export const MATTER_JOINT_DEFAULTS: MatterJointValues = {
  stiffness: 1,
  damping: 0,
  angularStiffness: 0,
};

/** Whether it stretches as a spring does. Matter's usual pin has 0.7, and is meant to hold. */
export function isSoft({ type, matter }: { type: string; matter?: MatterJointValues }): boolean {
  return matter !== undefined && matter.stiffness < (type === 'pin' ? 0.1 : 0.9);
}

/** Fields of a Matter engine. */
export const MATTER_ITERATIONS = {
  positionIterations: 6,
  velocityIterations: 4,
  constraintIterations: 2,
};

export const MOST_ITERATIONS = 200;

/** Fields of `Matter.Resolver`, where each begins with an underscore. Phaser 3 sets its own. */
export const MATTER_RESOLVER = {
  restingThresh: 2,
  restingThreshTangent: 2.449489742783178,
  positionDampen: 0.9,
  positionWarming: 0.8,
  frictionNormalMultiplier: 5,
};

// A game's bundler would keep a spread, even unused.
export const MATTER_WORLD_DEFAULTS = Object.assign({}, MATTER_ITERATIONS, MATTER_RESOLVER);

export type MatterWorldValues = Readonly<Partial<typeof MATTER_WORLD_DEFAULTS>>;

export const MOST_IMPULSE = 1e15;

/** One of a Matter body's `parts`, in the scene's coordinates. */
export interface ExactPart {
  readonly position: Vec;
  readonly vertices: readonly Vec[];
  readonly axes: readonly Vec[];
}

/**
 * A body's numbers to their last digit. Where two corners land at once, those digits decide which
 * comes first. Each counts only if the scene gives all but the same, so none can override an edit.
 */
export interface ExactBody {
  readonly parts: readonly ExactPart[];
  readonly positionPrev: Vec;
  readonly anglePrev: number;
  /** The length of the update that led from those, ms. */
  readonly deltaTime: number;
  /** Absent where infinite. */
  readonly mass?: number;
  readonly inertia?: number;
}

/** What Matter's solver carries over to a body's next update. */
export interface WarmBody {
  readonly id: string;
  readonly positionImpulse?: Vec;
  readonly constraintImpulse?: Vec;
  /** The `angle` of Matter's `constraintImpulse`. */
  readonly turn?: number;
  readonly exact?: ExactBody;
}

/** Two of Matter's parts that touch. A part is a place in its body's `parts`. */
export interface WarmContact {
  readonly a: string;
  readonly b: string;
  readonly parts: readonly [a: number, b: number];
  /** `corner` counts through a's vertices, and on through b's. */
  readonly points: readonly { readonly corner: number; readonly impulse: Vec }[];
}

/**
 * Where a game's solver stood when it was captured. Without it a pile sags, and settles anew.
 * It is only a first guess, so whatever an edit has made untrue is passed over.
 */
export interface WarmStart {
  /** In the broad phase's order, which decides ties. */
  readonly bodies: readonly WarmBody[];
  /** In the order that they are solved. */
  readonly contacts: readonly WarmContact[];
}
