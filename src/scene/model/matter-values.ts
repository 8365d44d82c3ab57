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

export const MATTER_WORLD_DEFAULTS = { ...MATTER_ITERATIONS, ...MATTER_RESOLVER };

export type MatterWorldValues = Readonly<Partial<typeof MATTER_WORLD_DEFAULTS>>;
