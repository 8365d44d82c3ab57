import type { Segment, Vec } from '../../geometry/types';
import type { FieldSchemas } from '../schema/fields';

export interface JointBase {
  readonly id: string;
  readonly a: string;
  /** Absent means the world. */
  readonly b?: string;
  /** In a's own coordinates. */
  readonly anchorA: Vec;
  /** In b's own coordinates, or the scene's where there is no b. */
  readonly anchorB: Vec;
}

/** What sets one type of joint apart. `ends` is where its anchors lie in the scene. */
export interface JointKind<J> {
  /** Its own fields, in the order that files give them. */
  readonly fields: FieldSchemas<Omit<J, keyof JointBase | 'type'>>;
  /** The defaults that files and links leave out. */
  readonly unwritten: Partial<J>;
  /** Whether a stroke across it severs it. */
  readonly cuttable: boolean;
  /** Whether its anchors are one point, so that where one is put the other goes too. */
  readonly coincident: boolean;
  /** Whether a body that is slid along a rod takes along what hangs from it by this joint. */
  readonly rigid: boolean;
  /** The length, if it has one, at which it rests between these ends. A scene may leave it out. */
  measure(ends: Segment, joint: Omit<J, 'length'>): { readonly length?: number };
  /** How far an engine would jerk its ends together, px. */
  misfit(ends: Segment, joint: J): number;
}
