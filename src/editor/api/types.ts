// The scripting API. This file imports nothing, because it is also shipped as the package's types.
// Units are px, s, rad and kg. y points down, 100 px is 1 m, and one step is 1/60 s.

export type Point = readonly [x: number, y: number];

/** An integer, text such as "0x4" or "0b100", a category's name, "all", or a list of these, ORed. */
export type Bits = number | string | readonly (number | string)[];

export type Shape =
  | { readonly type: 'box'; readonly width: number; readonly height: number }
  | { readonly type: 'circle'; readonly radius: number }
  | {
      readonly type: 'polygon';
      readonly outline: readonly Point[];
      readonly holes?: readonly (readonly Point[])[];
    };

export interface AttachedSensor {
  readonly id: string;
  readonly shape: Shape;
  readonly offset?: Point;
  readonly filter?: string;
}

export interface Body {
  readonly id: string;
  readonly label?: string;
  readonly shape: Shape;
  /** A shape's point p lies at position + rotate(p, angle). */
  readonly position?: Point;
  readonly angle?: number;
  /** Of the centre of mass. */
  readonly velocity?: Point;
  readonly angularVelocity?: number;
  readonly static?: boolean;
  readonly sensor?: boolean;
  /** kg/px² */
  readonly density?: number;
  readonly friction?: number;
  readonly restitution?: number;
  /** Per second. */
  readonly airDrag?: number;
  readonly filter?: string;
  /** #rrggbb */
  readonly color?: string;
  readonly sensors?: readonly AttachedSensor[];
  readonly emitter?: string;
}

export interface Joint {
  readonly id: string;
  readonly type: 'pin' | 'rod' | 'spring';
  readonly a: string;
  /** Absent means the world. */
  readonly b?: string;
  readonly anchorA?: Point;
  readonly anchorB?: Point;
  readonly length?: number;
  /** N/m */
  readonly stiffness?: number;
  /** N·s/m */
  readonly damping?: number;
}

export interface Emitter {
  readonly id: string;
  readonly every?: number;
  readonly delay?: number;
  readonly limit?: number;
  readonly body: Omit<Body, 'id' | 'emitter'>;
}

export interface Category {
  readonly name: string;
  readonly bit: number;
}

export interface FilterPatch {
  readonly category?: Bits;
  readonly mask?: Bits;
  readonly group?: number;
  readonly color?: string;
}

/** As the API returns it: the bits are unsigned numbers. */
export interface Filter {
  readonly name: string;
  readonly category: number;
  readonly mask: number;
  readonly group: number;
  readonly color?: string;
}

/** A scene as a file holds it. docs/format.md has every field. */
export interface SceneFile {
  readonly version: number;
  readonly title?: string;
  readonly notes?: string;
  readonly world?: {
    readonly engine?: 'matter' | 'box2d';
    readonly gravity?: Point;
    readonly substeps?: number;
  };
  readonly categories?: readonly Category[];
  readonly filters?: readonly (FilterPatch & { readonly name: string })[];
  readonly bodies: readonly Body[];
  readonly joints?: readonly Joint[];
  readonly emitters?: readonly Emitter[];
  readonly expectations?: readonly {
    readonly a: string;
    readonly b: string;
    readonly collide: boolean;
  }[];
  readonly knife?: { readonly mask?: Bits; readonly static?: boolean; readonly swipe?: boolean };
  readonly plots?: readonly object[];
  readonly overlays?: object;
  readonly view?: object;
}

/** A scene with its defaults filled in. */
export interface Scene extends Required<Omit<SceneFile, 'view'>>, Pick<SceneFile, 'view'> {
  readonly filters: readonly Filter[];
}

export interface BodyState {
  readonly id: string;
  readonly filter: string;
  readonly static: boolean;
  readonly position: Point;
  /** Of mass. */
  readonly centre: Point;
  /** Keeps counting past a full turn. */
  readonly angle: number;
  readonly velocity: Point;
  readonly angularVelocity: number;
  readonly area: number;
  /** A static body reports the mass that it would have. */
  readonly mass: number;
  /** The shape's true moment about its centre, kg·px². */
  readonly inertia: number;
}

export interface State {
  readonly step: number;
  readonly playing: boolean;
  readonly bodies: readonly BodyState[];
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

export interface ContactEvent extends Pair {
  readonly step: number;
  readonly phase: 'start' | 'ongoing' | 'end';
  /** For an end: end minus start. */
  readonly steps?: number;
  /** For an end. */
  readonly reason?: 'separated' | 'filter' | 'sliced' | 'removed' | 'changed';
}

export interface Explanation {
  readonly collides: boolean;
  readonly reason:
    'both-static' | 'same-group' | 'mask-both' | 'mask-a' | 'mask-b' | 'masks' | 'same-body';
  readonly text: string;
}

export interface Finding {
  readonly rule: string;
  readonly names: readonly string[];
  readonly text: string;
}

export type ExportTarget =
  | 'matter'
  | 'phaser'
  | 'planck'
  | 'box2d'
  | 'box2d-python'
  | 'rapier'
  | 'hytopia'
  | 'ammo'
  | 'godot';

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
  /** Cuts as the knife does. Gives the ids of the new pieces. */
  slice(from: Point, to: Point): Promise<string[]>;
  addBody(body: Body): Promise<void>;
  updateBody(id: string, patch: Partial<Body>): Promise<void>;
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
  /** Adds the file's filled shapes as bodies, one user unit to a pixel. Gives their ids. */
  importSvg(text: string): Promise<string[]>;
  link(kind?: 'start' | 'moment' | 'replay'): Promise<string>;
  /** The client coordinates of a scene point. */
  toScreen(point: Point): Point;
}

declare global {
  interface Window {
    /** Appears once the start-up scene has loaded. */
    bitslice: Bitslice;
  }
}
