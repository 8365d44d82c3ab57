import type { Category, Expectation, Filter } from '../../filters/types';
import type { Bounds, Pose, Shape, Vec } from '../../geometry/types';
import type { Pin } from '../joints/pin';
import type { Rod } from '../joints/rod';
import type { Rope } from '../joints/rope';
import type { Slider } from '../joints/slider';
import type { Spring } from '../joints/spring';
import type { Weld } from '../joints/weld';
import type { Force } from './forces';
import type { MatterBodyValues, MatterWorldValues, WarmStart } from './matter-values';
import type { Overlays, Plot } from './measures';
import type { Control, Player } from './player';
import type { Rule, Underway } from './rules';
import type { Trials } from './trials';

// A scene in memory: immutable, valid, with every default filled in, but for
// optional fields: absent, a switch is off and a number is 0 unless a comment says otherwise.
// Units are px, s, rad and kg, unless a comment says otherwise.

export type EngineName = 'matter' | 'box2d';

export interface WorldSettings {
  readonly engine: EngineName;
  /** px/s² */
  readonly gravity: Vec;
  /** Engine steps in one step. */
  readonly substeps: number;
  /** Box2D takes our impulses before each solver pass, and not once a substep. */
  readonly fine?: boolean;
  /** Box2D lets resting bodies sleep. */
  readonly sleep?: boolean;
  /** The `airDrag` that the editor gives to a body as it is made. The simulation never reads it. */
  readonly newBodyAirDrag?: number;
  readonly matter?: MatterWorldValues;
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

/** How a static body moves. Its pose in the scene is where it stands at `phase`. */
export interface PlatformMotion {
  /** From one end of its path to the other. */
  readonly travel: Vec;
  /** There and back. */
  readonly period: number;
  /** About the shape's origin. */
  readonly spin: number;
  /** The share of a period that has gone by at step 0. */
  readonly phase?: number;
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
  readonly fixedRotation?: boolean;
  /** A conveyor. Positive carries a rider on its top to the right. */
  readonly surfaceSpeed?: number;
  /** Solid only to what meets its own top (−y) side. */
  readonly oneWay?: boolean;
  /** It counts only while the body is static. */
  readonly motion?: PlatformMotion;
  readonly matter?: MatterBodyValues;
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

export type { Pin, Rod, Rope, Slider, Spring, Weld };
export type Joint = Pin | Rod | Spring | Weld | Slider | Rope;

/** Each copy differs from the emitter's body by up to this much, either way. */
export interface Scatter {
  readonly position: number;
  readonly angle: number;
  /** A share of the body's speed. */
  readonly speed: number;
  readonly seed: number;
  /** Steps that have gone by at step 0. What a copy draws depends on its step. */
  readonly elapsed?: number;
}

export interface Emitter {
  readonly id: string;
  /** Steps between copies. */
  readonly every: number;
  /** Steps before the first copy. */
  readonly delay: number;
  /** The most copies alive at once. The pieces of one copy count as one. */
  readonly limit: number;
  readonly scatter?: Scatter;
  readonly body: BodyTemplate;
}

/** Everything in a scene but its bodies, joints, emitters and forces. */
export interface Settings {
  readonly title: string;
  readonly notes: string;
  readonly world: WorldSettings;
  readonly categories: readonly Category[];
  /** Always holds one named `default`. */
  readonly filters: readonly Filter[];
  readonly expectations: readonly Expectation[];
  readonly rules: readonly Rule[];
  /** Only a scene that was taken from a run has it. */
  readonly underway?: Underway;
  /** Only a scene that was captured from a game has it. It counts at step 0 alone. */
  readonly warmStart?: WarmStart;
  readonly knife: Knife;
  readonly plots: readonly Plot[];
  readonly trials?: Trials;
  readonly overlays: Overlays;
  readonly controls?: readonly Control[];
  readonly player?: Player;
  /** What to fit on opening. Absent, the bodies are fitted. */
  readonly view?: Bounds;
}

export interface Scene extends Settings {
  readonly version: 1;
  readonly bodies: readonly Body[];
  readonly joints: readonly Joint[];
  readonly emitters: readonly Emitter[];
  readonly forces: readonly Force[];
}
