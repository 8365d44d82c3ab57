import type { Category, Expectation, Filter } from '../../filters/types';
import type { Bounds, Pose, Shape, Vec } from '../../geometry/types';
import type { Pin } from '../joints/pin';
import type { Rod } from '../joints/rod';
import type { Spring } from '../joints/spring';
import type { Overlays, Plot } from './measures';

// A scene in memory: immutable, valid, with every default filled in.
// Units are px, s, rad and kg, unless a comment says otherwise.

export type EngineName = 'matter' | 'box2d';

export interface WorldSettings {
  readonly engine: EngineName;
  /** px/s² */
  readonly gravity: Vec;
  /** Engine steps in one step. */
  readonly substeps: number;
}

export interface Knife {
  /** The knife cuts a body whose category shares a bit with this. */
  readonly mask: number;
  /** Whether it cuts static bodies. */
  readonly static: boolean;
  /** Cut during the gesture, instead of along a straight stroke on release. Absent means no. */
  readonly swipe?: boolean;
}

export interface AttachedSensor {
  readonly id: string;
  readonly shape: Shape;
  /** The shape's origin, in its body's coordinates. */
  readonly offset: Vec;
  readonly filter: string;
}

/** A body without an identity, as an emitter holds it. */
export interface BodyTemplate extends Pose {
  readonly label?: string;
  readonly shape: Shape;
  /** Of the centre of mass. */
  readonly velocity: Vec;
  readonly angularVelocity: number;
  readonly static: boolean;
  readonly sensor: boolean;
  /** kg/px² */
  readonly density: number;
  readonly friction: number;
  readonly restitution: number;
  /** Per second. It slows spin too. */
  readonly airDrag: number;
  readonly filter: string;
  /** #rrggbb. Absent, the body follows its filter's colour. */
  readonly color?: string;
  readonly sensors: readonly AttachedSensor[];
}

export interface Body extends BodyTemplate {
  readonly id: string;
  readonly label: string;
  /** The emitter that made this body, or the body that it was cut from. */
  readonly emitter?: string;
}

export type { Pin, Rod, Spring };
export type Joint = Pin | Rod | Spring;

export interface Emitter {
  readonly id: string;
  /** Steps between copies. */
  readonly every: number;
  /** Steps before the first copy. */
  readonly delay: number;
  /** The most copies alive at once. The pieces of one copy count as one. */
  readonly limit: number;
  readonly body: BodyTemplate;
}

/** Everything in a scene but its bodies, joints and emitters. */
export interface Settings {
  readonly title: string;
  readonly notes: string;
  readonly world: WorldSettings;
  readonly categories: readonly Category[];
  /** Always holds one named `default`. */
  readonly filters: readonly Filter[];
  readonly expectations: readonly Expectation[];
  readonly knife: Knife;
  readonly plots: readonly Plot[];
  readonly overlays: Overlays;
  /** What to fit on opening. Absent, the bodies are fitted. */
  readonly view?: Bounds;
}

export interface Scene extends Settings {
  readonly version: 1;
  readonly bodies: readonly Body[];
  readonly joints: readonly Joint[];
  readonly emitters: readonly Emitter[];
}
