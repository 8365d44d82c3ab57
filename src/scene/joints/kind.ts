import type { Segment, Vec } from '../../geometry/types';

export interface JointBase {
  readonly id: string;
  readonly a: string;
  /** Absent means the world. */
  readonly b?: string;
  /** In a's own coordinates. */
  readonly anchorA: Vec;
  /** In b's own coordinates, or the scene's where there is no b. */
  readonly anchorB: Vec;
  /** Whether its two bodies can touch each other. Absent means that they can. */
  readonly collide?: boolean;
}

export type Limits = readonly [min: number, max: number];

/** Of a joint's two bodies. The world's is 0. */
export type Angles = readonly [a: number, b: number];

/** How a joint's bodies stand: where its anchors lie in the scene, and their angles. */
export interface Stance {
  readonly ends: Segment;
  readonly angles: Angles;
}

type Measured = 'length' | 'restAngle' | 'restOffset';

/** A joint as a scene may write it, without what the start can tell. */
export type Unmeasured<J> = J extends unknown ? Omit<J, Measured> : never;

/** What sets one type of joint apart. `ends` is where its anchors lie in the scene. */
export interface JointKind<J> {
  /** The fields that an edit must give, though a scene may leave them to `measure`. */
  readonly measured: readonly Measured[];
  /** The defaults that files and links leave out. */
  readonly unwritten: Partial<J>;
  /** Whether a stroke across it severs it. */
  readonly cuttable: boolean;
  /** Whether a body that is slid along a rod takes along what hangs from it by this joint. */
  readonly rigid: boolean;
  /** The length or the relative pose, if it has one, that gives it this `play` as its bodies stand. */
  measure(
    ends: Segment,
    joint: Unmeasured<J>,
    angles: Angles,
    play?: number,
  ): Partial<Pick<J, Measured & keyof J>>;
  /** A pin's turn or a slider's travel, within its limits, or a rope's slack. Others have none. */
  play?(ends: Segment, joint: J, angles: Angles): number;
  /** How far an engine would jerk its ends together, px. */
  misfit(ends: Segment, joint: J, angles: Angles): number;
}
