import type { Pose, Vec } from '../../geometry/types';
import type { Force } from '../model/forces';
import type { ForceKind } from '../model/measures';
import type { Counts, Underway } from '../model/rules';
import type { Body, Emitter, Joint, Scene, Settings } from '../model/types';

/** Where each number lies among a body's share of `View.motions`. */
export const MOTION = {
  /** The shape's origin. */
  x: 0,
  y: 1,
  angle: 2,
  centreX: 3,
  centreY: 4,
  vx: 5,
  vy: 6,
  spin: 7,
  stride: 8,
} as const;

/** Each contact's share of `View.contactPoints`: x, y, normal x, normal y. */
export const CONTACT_POINT_STRIDE = 4;

/** N, with y down, as means over a step. Null where the engine has no true figure. */
export type BodyForces = Readonly<Record<ForceKind, Vec | null>>;

/** The free-body diagram of one body. */
export interface Diagram {
  readonly id: string;
  readonly forces: BodyForces;
}

export type BodyIndex = Pick<ReadonlyMap<string, number>, 'get' | 'has'>;

/** The running world at one step. What has not changed keeps its identity from view to view. */
export interface View {
  readonly step: number;
  readonly settings: Settings;
  /** Back to front. Their poses and velocities are stale: read `motions`, or call `viewBody`. */
  readonly bodies: readonly Body[];
  /** A body's place in `bodies`, by id. */
  readonly indexOf: BodyIndex;
  /** In the order of `bodies`. */
  readonly motions: Float64Array;
  /** The places of the only bodies that may have moved since the view before. Absent means any. */
  readonly moved?: Int32Array;
  readonly joints: readonly Joint[];
  readonly emitters: readonly Emitter[];
  readonly forces: readonly Force[];
  /** The ids of the sensors, attached or not, that touch something. */
  readonly touchedSensors: ReadonlySet<string>;
  /** The codes of the keys that are held. */
  readonly keys: readonly string[];
  readonly counts: Counts;
  /** Of this step, for saves. That in `settings` is the start's. */
  readonly underway?: Underway;
  readonly ongoingContacts: number;
  /** Empty unless the scene's contacts overlay is on. */
  readonly contactPoints: Float32Array;
  /** Absent unless the scene's forces overlay is on. */
  readonly diagram?: Diagram;
}

function vecAt({ motions }: View, index: number, field: number): Vec {
  const at = index * MOTION.stride + field;
  return [motions[at]!, motions[at + 1]!];
}

export function viewPose(view: View, index: number): Pose {
  const angle = view.motions[index * MOTION.stride + MOTION.angle]!;
  return { position: vecAt(view, index, MOTION.x), angle };
}

export function viewCentre(view: View, index: number): Vec {
  return vecAt(view, index, MOTION.centreX);
}

/** The body with its pose and velocity of this step. */
export function viewBodyAt(view: View, index: number): Body {
  return {
    ...view.bodies[index]!,
    ...viewPose(view, index),
    velocity: vecAt(view, index, MOTION.vx),
    angularVelocity: view.motions[index * MOTION.stride + MOTION.spin]!,
  };
}

export function viewBody(view: View, id: string): Body | undefined {
  const index = view.indexOf.get(id);
  return index === undefined ? undefined : viewBodyAt(view, index);
}

/** The scene as it stands at this step. */
export function viewScene(view: View): Scene {
  const { underway, joints, emitters, forces } = view;
  const { warmStart: _atStart, ...settings } = view.settings;
  const bodies = view.bodies.map((_stale, index) => viewBodyAt(view, index));
  return { ...settings, version: 1, underway, bodies, joints, emitters, forces };
}
