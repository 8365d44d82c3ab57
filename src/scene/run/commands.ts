import type { Filter } from '../../filters/types';
import type { Vec } from '../../geometry/types';
import type { Force } from '../model/forces';
import type { Body, Emitter, Joint, Scene, Settings } from '../model/types';
import type { Reel } from '../tape/reel';

// Commands travel in replay links and saves, so their spelling is part of the public format.

/** Changes only the fields that it names. `null` takes an optional field away. */
export type Patch<T> = { readonly [K in keyof T]?: undefined extends T[K] ? T[K] | null : T[K] };

type KeyOfAny<T> = T extends unknown ? keyof T : never;
type FieldOfAny<T, K> = T extends unknown ? T[K & keyof T] : never;
/** A joint or a force keeps its type, and only takes the fields that the type has. */
type TypedPatch<T> = Patch<{ [K in Exclude<KeyOfAny<T>, 'id' | 'type'>]: FieldOfAny<T, K> }>;

export type BodyPatch = Patch<Omit<Body, 'id'>>;
export type JointPatch = TypedPatch<Joint>;
export type ForcePatch = TypedPatch<Force>;
export type EmitterPatch = Patch<Omit<Emitter, 'id'>>;
export type SettingsPatch = Patch<Omit<Settings, 'filters' | 'warmStart'>>;

/** `before` names the item to stand in front of. Without it, a new item goes last. */
export type Edit =
  | { readonly type: 'addBody'; readonly body: Body; readonly before?: string }
  | { readonly type: 'updateBody'; readonly id: string; readonly patch: BodyPatch }
  /** Its joints and forces go with it. */
  | { readonly type: 'removeBody'; readonly id: string }
  | { readonly type: 'addJoint'; readonly joint: Joint; readonly before?: string }
  | { readonly type: 'updateJoint'; readonly id: string; readonly patch: JointPatch }
  | { readonly type: 'removeJoint'; readonly id: string }
  | { readonly type: 'addEmitter'; readonly emitter: Emitter; readonly before?: string }
  | { readonly type: 'updateEmitter'; readonly id: string; readonly patch: EmitterPatch }
  /** Its copies stay, as ordinary bodies. */
  | { readonly type: 'removeEmitter'; readonly id: string }
  | { readonly type: 'addForce'; readonly force: Force; readonly before?: string }
  | { readonly type: 'updateForce'; readonly id: string; readonly patch: ForcePatch }
  | { readonly type: 'removeForce'; readonly id: string }
  /** Replaces the filter of that name, or adds it. */
  | { readonly type: 'putFilter'; readonly filter: Filter; readonly before?: string }
  /** Bodies, sensors, emitters, expectations and rules follow. `default` keeps its name. */
  | { readonly type: 'renameFilter'; readonly name: string; readonly to: string }
  /** What used it moves to `replacement`, and its expectations and rules go. `default` stays. */
  | { readonly type: 'removeFilter'; readonly name: string; readonly replacement: string }
  | { readonly type: 'updateSettings'; readonly patch: SettingsPatch };

export interface EditCommand {
  readonly type: 'edit';
  /** What happens to the running world. */
  readonly edits: readonly Edit[];
  /** What Restart folds into the start, where that is not `edits`. */
  readonly start?: readonly Edit[];
  /**
   * First takes back this many of the latest edit commands, not counting undos or what they took
   * back. An undo cannot list its edits: a new command may move it and its edit to an earlier
   * step, where the edit meets other bodies in other places.
   */
  readonly undoes?: number;
}

export interface BodyStroke {
  readonly id: string;
  /** In the body's own coordinates as last drawn, because the simulation is ahead of the picture. */
  readonly from: Vec;
  readonly to: Vec;
}

export interface CutCommand {
  readonly type: 'cut';
  readonly bodies: readonly BodyStroke[];
  /** The joints to sever. */
  readonly joints: readonly string[];
}

export type PlayCommand =
  | CutCommand
  /** Takes hold of `anchor`, in the body's coordinates, and pulls it to `target`, in the scene's. */
  | { readonly type: 'grab'; readonly id: string; readonly anchor: Vec; readonly target: Vec }
  | { readonly type: 'drag'; readonly target: Vec }
  | { readonly type: 'release' }
  /** `code` is a `KeyboardEvent.code`. */
  | { readonly type: 'key'; readonly code: string; readonly down: boolean };

export type Command = EditCommand | PlayCommand;

/** A command is applied after `step` steps have been taken. */
export type Stamped<C extends Command = Command> = C & { readonly step: number };

/** In the order applied, so steps never decrease. */
export type Run = readonly Stamped[];

/** All that is needed to compute any moment again. */
export interface Recording {
  readonly start: Scene;
  readonly run: Run;
  /** The furthest step reached. No command is later. */
  readonly end: number;
  /** A game's own steps, which are played and not simulated. The run is then empty. */
  readonly tape?: Reel;
}

/** Lets a replay notice that it no longer plays as it was recorded. */
export interface ReplayCheck {
  /** Of the simulation that recorded it. */
  readonly revision: number;
  /** Of the state at the recording's end: 8 hex digits. */
  readonly hash: string;
}
