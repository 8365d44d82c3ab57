import type { Segment } from '../../geometry/types';

/**
 * What acts on a body, by cause. `tension` is all that pins, rods, ropes, welds and sliders exert,
 * and `net` is what changes its momentum.
 */
export const FORCE_KINDS = [
  'weight',
  'normal',
  'friction',
  'tension',
  'spring',
  'push',
  'attraction',
  'buoyancy',
  'drag',
  'net',
] as const;

export type ForceKind = (typeof FORCE_KINDS)[number];

/** Each is plotted as its size, and as its parts across and up: `drag`, `dragX` and `dragUp`. */
export const VECTORS = ['acceleration', ...FORCE_KINDS] as const;

export const QUANTITIES = [
  'x',
  'height',
  'velocityX',
  'velocityUp',
  'speed',
  'angle',
  'spin',
  'momentumX',
  'momentumUp',
  'angularMomentum',
  'kineticEnergy',
  'potentialEnergy',
  'totalEnergy',
  ...VECTORS.flatMap((name) => [name, `${name}X`, `${name}Up`] as const),
  'pressure',
] as const;

export type Quantity = (typeof QUANTITIES)[number];

export interface Plot {
  readonly quantities: readonly Quantity[];
  /** Ids, each followed into its pieces. Empty means the whole scene. */
  readonly bodies: readonly string[];
  /** Ids of joints, each of which gives a line for `tension`. */
  readonly joints?: readonly string[];
  /** Plot the whole scene too, beside `bodies`. Absent means no. */
  readonly total?: boolean;
  /** Keeps this much of the start of the run in view. Absent, the plot follows the cursor. */
  readonly firstSeconds?: number;
}

/** Plots in a scene, and bodies in a plot. */
export const PLOT_LIMITS = { plots: 6, bodies: 8 } as const;

/**
 * What a line measures: a body and its pieces, by the body's id, or null for all that moves, or a
 * `jointSubject`.
 */
export type Subject = string | null;

/** A joint may have the same id as a body. */
const JOINT_MARK = '\0joint ';

export function jointSubject(id: string): Subject {
  return JOINT_MARK + id;
}

/** The id of the joint that is the subject, if one is. */
export function subjectJoint(subject: Subject): string | undefined {
  return subject?.startsWith(JOINT_MARK) ? subject.slice(JOINT_MARK.length) : undefined;
}

export function plotSubjects({ bodies, joints = [], total }: Plot): Subject[] {
  const named = [...bodies, ...joints.map(jointSubject)];
  return [...new Set(total || named.length === 0 ? [...named, null] : named)];
}

/** Whether the body with this id is the subject, or was cut from it. */
export function subjectCovers(subject: Subject, id: string): boolean {
  if (subject === null || subject === id) return true;
  return id.startsWith(subject) && /^(\.\d+)+$/.test(id.slice(subject.length));
}

export const OVERLAY_SWITCHES = ['velocity', 'trails', 'centres', 'contacts', 'grid'] as const;

export type OverlaySwitch = (typeof OVERLAY_SWITCHES)[number];

export interface Overlays extends Readonly<Record<OverlaySwitch, boolean>> {
  /** Scene coordinates. */
  readonly ruler?: Segment;
  /** The id of the body that the camera follows. */
  readonly follow?: string;
  /** Draws the forces on the selected body. */
  readonly forces?: boolean;
}
