import type { Segment } from '../../geometry/types';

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
] as const;

export type Quantity = (typeof QUANTITIES)[number];

export interface Plot {
  readonly quantities: readonly Quantity[];
  /** Ids, each followed into its pieces. Empty means the whole scene. */
  readonly bodies: readonly string[];
  /** Plot the whole scene too, beside `bodies`. Absent means no. */
  readonly total?: boolean;
  /** Keeps this much of the start of the run in view. Absent, the plot follows the cursor. */
  readonly firstSeconds?: number;
}

/** Plots in a scene, and bodies in a plot. */
export const PLOT_LIMITS = { plots: 6, bodies: 8 } as const;

/** What a line measures: a body and its pieces, by the body's id, or null for all that moves. */
export type Subject = string | null;

export function plotSubjects({ bodies, total }: Plot): Subject[] {
  return [...new Set(total || bodies.length === 0 ? [...bodies, null] : bodies)];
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
}
