import type { Vec } from '../../geometry/types';

interface ForceBase {
  readonly id: string;
  /** The body that is pushed, that attracts, or that is the fluid's region. */
  readonly body: string;
}

export interface Push extends ForceBase {
  readonly type: 'push';
  /** N */
  readonly force: Vec;
  /** N·m, clockwise positive. */
  readonly torque: number;
  /** In the body's own coordinates. Absent means its centre of mass. */
  readonly anchor?: Vec;
  /** Whether `force` turns with the body, as a thruster's does. */
  readonly local: boolean;
  /** Seconds from step 0. */
  readonly from: number;
  /** Absent means for ever. */
  readonly until?: number;
  /** It is multiplied by sin(2π(t / period + phase)). */
  readonly period?: number;
  /** The share of a period that has gone by at step 0. */
  readonly phase?: number;
  /** `[forward]` or `[forward, reverse]`. With keys, it acts only while one is held. */
  readonly keys?: readonly string[];
}

interface FieldBase extends ForceBase {
  /** It acts on a body whose category shares a bit with this. */
  readonly mask: number;
}

export interface Attraction extends FieldBase {
  readonly type: 'attraction';
  /** m³/s²: the acceleration that it gives at 1 m. Negative repels. */
  readonly strength: number;
}

export interface Fluid extends FieldBase {
  readonly type: 'fluid';
  /** kg/px² */
  readonly density: number;
  /** N·s/m */
  readonly drag: number;
  /** N·s²/m² */
  readonly quadraticDrag: number;
  /** px/s */
  readonly flow: Vec;
}

/** A force that acts on other bodies than its own. */
export type Field = Attraction | Fluid;
export type Force = Push | Field;

/** These values are part of the scene format: files and links leave them out. */
export const FORCE_DEFAULTS = {
  push: { force: [0, 0], torque: 0, local: false, from: 0 },
  attraction: {},
  fluid: { drag: 0, quadraticDrag: 0, flow: [0, 0] },
} as const satisfies { [F in Force as F['type']]: Partial<F> };

export function isField(force: Force): force is Field {
  return force.type !== 'push';
}
