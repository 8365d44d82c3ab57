// The scripting API, which is also shipped as the package's types. It follows the model, but lets a
// script leave out whatever has a default. A type may grow wider here, and never stricter.
// Units are px, s, rad and kg. y points down, 100 px is 1 m, and one step is 1/60 s.
import type { TargetName as ExportTarget } from '../../code/targets';
import type * as contacts from '../../contacts/types';
import type { Finding as LintFinding } from '../../filters/lint';
import type { Category, Expectation as Expected, Filter as ModelFilter } from '../../filters/types';
import type { Polygon, Shape as ModelShape, Vec as Point } from '../../geometry/types';
import type { Explanation } from '../../scene/diagnosis/explain';
import type { Force as ModelForce } from '../../scene/model/forces';
import type { MatterBodyValues, MatterJointValues } from '../../scene/model/matter-values';
import type { Control, Player } from '../../scene/model/player';
import type * as model from '../../scene/model/types';
import type { BodyState } from '../../scene/view/body-state';
import type { BodyForces } from '../../scene/view/view';
import type { LinkKind, LinkView } from '../actions/links';

export type { BodyForces, BodyState, Category, Control, Explanation, ExportTarget, Player, Point };
export type { MatterBodyValues, MatterJointValues };

/** T's fields under no name, so that a user's own declarations never need one of the model's. */
type Plain<T> = T extends unknown ? { [Key in keyof T]: T[Key] } : never;

/** T as a script writes it: only `Needed` must be there, and `Replaced` is declared afresh. */
type Written<T, Needed extends keyof T = never, Replaced extends keyof T = never> = Plain<
  Pick<T, Needed> & Partial<Omit<T, Needed | Replaced>>
>;

type AnyKey<Union> = Union extends unknown ? keyof Union : never;
type AnyValue<Union, Key> = Union extends unknown ? Required<Union>[Key & keyof Union] : never;
/** The fields of every member, so that a script can read one without narrowing first. */
type Merged<Union> = { readonly [Key in AnyKey<Union>]: AnyValue<Union, Key> };

/** An integer, text such as "0x4" or "0b100", a category's name, "all", or a list of these, ORed. */
export type Bits = number | string | readonly (number | string)[];

export type Shape =
  | Exclude<ModelShape, Polygon>
  | Written<Extract<ModelShape, Polygon>, 'type' | 'outline'>;

export interface AttachedSensor extends Written<model.AttachedSensor, 'id', 'shape'> {
  readonly shape: Shape;
}

export type PlatformMotion = Written<model.PlatformMotion>;

export interface Body extends Written<model.Body, 'id', 'shape' | 'motion' | 'sensors'> {
  readonly shape: Shape;
  readonly motion?: PlatformMotion;
  readonly sensors?: readonly AttachedSensor[];
}

type Removable = 'color' | 'emitter' | 'fixedRotation' | 'surfaceSpeed' | 'oneWay' | 'motion';

/** Null takes away a field that may be absent. */
export type BodyPatch = {
  readonly [Key in keyof Body]?: Body[Key] | (Key extends Removable ? null : never);
};

/** A pin's needs `maxTorque`, and a slider's `maxForce`. */
export type Motor = Written<Merged<Required<model.Pin | model.Slider>['motor']>, 'speed'>;

export interface Joint extends Written<Merged<model.Joint>, 'id' | 'type' | 'a', 'motor'> {
  readonly motor?: Motor;
}

export type Rule = Plain<model.Scene['rules'][number]>;

/** An attraction needs `strength`, and a fluid `density`. */
export interface Force extends Written<Merged<ModelForce>, 'id' | 'type' | 'body', 'mask'> {
  readonly mask?: Bits;
}

export type Scatter = Written<model.Scatter>;

export interface Emitter extends Written<model.Emitter, 'id', 'scatter' | 'body'> {
  readonly scatter?: Scatter;
  readonly body: Omit<Body, 'id' | 'emitter'>;
}

export interface FilterPatch extends Written<ModelFilter, never, 'name' | 'category' | 'mask'> {
  readonly category?: Bits;
  readonly mask?: Bits;
}

/** As the API returns it: the bits are unsigned numbers. */
export interface Filter extends Omit<ModelFilter, 'color'>, Pick<FilterPatch, 'color'> {}

export type Expectation = Plain<Expected>;
export type WorldSettings = Written<model.WorldSettings>;
export type Knife = Plain<Written<model.Knife, never, 'mask'> & { readonly mask?: Bits }>;

/** The parts of a scene that a file may write more freely than the model holds them. */
interface FileParts {
  readonly version: number;
  readonly world?: WorldSettings;
  readonly filters?: readonly (FilterPatch & { readonly name: string })[];
  readonly bodies: readonly Body[];
  readonly joints?: readonly Joint[];
  readonly emitters?: readonly Emitter[];
  readonly forces?: readonly Force[];
  readonly expectations?: readonly Expectation[];
  readonly rules?: readonly Rule[];
  readonly underway?: object;
  readonly warmStart?: object;
  readonly knife?: Knife;
  readonly plots?: readonly object[];
  readonly trials?: object;
  readonly overlays?: object;
  readonly view?: object;
}

/** A scene as a file holds it. docs/format.md has every field. */
export interface SceneFile extends Written<model.Scene, never, keyof FileParts>, FileParts {}

/** A scene with its defaults filled in. */
export interface Scene
  extends
    Required<
      Omit<
        SceneFile,
        'view' | 'rules' | 'underway' | 'forces' | 'trials' | 'controls' | 'player' | 'warmStart'
      >
    >,
    Pick<
      SceneFile,
      'view' | 'rules' | 'underway' | 'forces' | 'trials' | 'controls' | 'player' | 'warmStart'
    > {
  readonly filters: readonly Filter[];
}

export interface State {
  readonly step: number;
  readonly playing: boolean;
  readonly bodies: readonly BodyState[];
  /** By the id of each rule that counts. */
  readonly counts: Readonly<Record<string, number>>;
}

/** Ids of bodies or attached sensors, with a < b. */
export interface Pair {
  readonly a: string;
  readonly b: string;
  readonly sensor: boolean;
}

export interface Contact extends Pair {
  readonly since: number;
}

export interface ContactEvent extends Pair, Pick<contacts.ContactEvent, 'step' | 'phase'> {
  /** For an end: end minus start. */
  readonly steps?: number;
  /** For an end. */
  readonly reason?: contacts.EndReason;
  /** For an end that a rule caused: that rule's id. */
  readonly rule?: string;
}

export interface Finding extends Pick<LintFinding, 'names' | 'text'> {
  readonly rule: string;
}

export interface ImportedFilters {
  readonly categories: readonly Category[];
  readonly filters: readonly Filter[];
  readonly warnings: readonly string[];
}

export interface ExportedFilters {
  readonly code: string;
  /** Our name for each, then what was written for the target. */
  readonly filters: readonly (Filter & { readonly identifier: string })[];
  readonly warnings: readonly string[];
}

/** A promise settles when its change has taken effect. A bad argument rejects, and changes nothing. */
export interface Bitslice {
  /** A scene, a file's text or bytes, or a link. Leaves it paused at step 0. */
  open(source: SceneFile | string | Uint8Array): Promise<void>;
  /** What Restart would give: the start with every edit. */
  scene(): Promise<Scene>;
  play(): Promise<void>;
  pause(): Promise<void>;
  /** Keeps edits, forgets play, and pauses at step 0. */
  restart(): Promise<void>;
  /** Pauses, then takes n steps (default 1) as fast as it can. */
  step(n?: number): Promise<void>;
  /** Pauses, then goes to that step, back or forward. */
  seek(step: number): Promise<void>;
  state(): Promise<State>;
  /**
   * What acts on a body, in N with y down, as means over the last step. A body that has not yet
   * taken a step gives the coming one's. What the engine cannot give truthfully is null.
   */
  forces(id: string): Promise<BodyForces>;
  /** Cuts as the knife does. Gives the ids of the new pieces. */
  slice(from: Point, to: Point): Promise<string[]>;
  /** Holds or releases a key, as play. `code` is a `KeyboardEvent.code`, such as "ArrowRight". */
  key(code: string, down: boolean): Promise<void>;
  addBody(body: Body): Promise<void>;
  updateBody(id: string, patch: BodyPatch): Promise<void>;
  removeBody(id: string): Promise<void>;
  /** Changes a filter, or creates it. */
  setFilter(name: string, patch: FilterPatch): Promise<void>;
  undo(): Promise<void>;
  redo(): Promise<void>;
  contacts(): Promise<Contact[]>;
  /** The log's starts and ends, oldest first. */
  events(): Promise<ContactEvent[]>;
  /** Never called during a seek. Returns a function that unsubscribes. */
  onContact(listener: (event: ContactEvent) => unknown): () => void;
  explain(a: string, b: string): Promise<Explanation>;
  lint(): Promise<Finding[]>;
  /** Reads source code into the scene, without running it. */
  importFilters(text: string): Promise<ImportedFilters>;
  exportFilters(target: ExportTarget): Promise<ExportedFilters>;
  /** The scene as an ES module whose default export takes `Matter`. */
  exportMatter(options?: { readonly portableTrig?: boolean }): Promise<string>;
  /** Adds the file's shapes as bodies, one user unit to a pixel. Gives their ids. */
  importSvg(text: string): Promise<string[]>;
  /** `view` is what the link opens in. Default: the editor. */
  link(kind?: LinkKind, options?: { readonly view?: LinkView }): Promise<string>;
  /** The client coordinates of a scene point. */
  toScreen(point: Point): Point;
}

declare global {
  interface Window {
    /** Appears once the start-up scene has loaded. */
    bitslice: Bitslice;
  }
}
