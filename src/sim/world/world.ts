import type { ContactLog } from '../../contacts/log';
import type { PackedTracker } from '../../contacts/packed-tracker';
import type { ContactEvent, LogEntry, PassEvent } from '../../contacts/types';
import type { Engine, EngineFactory } from '../../engines/engine';
import type { Vec } from '../../geometry/types';
import type { Edit } from '../../scene/run/commands';
import type { Draft } from '../../scene/edits/draft';
import type { EngineName, Spring } from '../../scene/model/types';
import type { Meter } from '../measure/meter';
import type { RuleRuntime } from '../rules/load';
import type { RuleState } from '../rules/state';
import type { Playback } from '../tape/playback';
import type { LiveBody } from './live-body';
import type { LiveCollider } from './collider';
import type { ColliderIndex } from './collider-index';
import type { Machinery } from './machinery';

export interface Grab {
  readonly id: string;
  readonly anchor: Vec;
  readonly target: Vec;
}

export interface EmitterClock {
  /** The step at which the emitter appeared. */
  readonly added: number;
  /** The step of its latest copy. */
  readonly emitted?: number;
  /** The number that its next copy tries first. */
  readonly next: number;
}

/** What takes back each edit command that still stands, latest first. Snapshots share it. */
export interface Inverses {
  readonly edits: readonly Edit[];
  readonly earlier: Inverses | null;
}

/** What a world needs from whoever runs it. None of it changes what the world does. */
export interface Surroundings {
  /** Holds every engine that the scene or a command names. */
  readonly engines: ReadonlyMap<EngineName, EngineFactory>;
  /** It is there if the scene or a command has a rule. */
  rules: RuleRuntime | undefined;
  /** While this is a list, every contact event joins it, the ongoing ones too. */
  heard: ContactEvent[] | null;
  /** While this is set, overlaps that filters keep apart are looked for, and given to it. */
  onPass: ((event: PassEvent) => void) | null;
  /** It is there while something asks for forces. */
  meter?: Meter;
  /** It is there if the world's steps come from a tape, and not from its engine. */
  readonly playback?: Playback;
}

/** The whole state of a simulation at one step. */
export interface World {
  step: number;
  readonly surroundings: Surroundings;
  /** What exists. Poses and velocities in it are stale. */
  readonly draft: Draft;
  engine: Engine;
  /** By slot. Bodies and attached sensors share the slots, so there are gaps. */
  readonly bodies: (LiveBody | undefined)[];
  readonly colliders: (LiveCollider | undefined)[];
  readonly slots: Map<string, number>;
  readonly freeSlots: number[];
  /** The ids of the joints that the engine holds. */
  readonly engineJoints: Set<string>;
  springs: readonly Spring[];
  machinery: Machinery;
  /** The slots of the sensors, attached or not. */
  sensors: readonly number[];
  /** For each of the last few steps, oldest first: the slots of the bodies that it may have moved. */
  moves: readonly (readonly number[])[];
  /** It is made when it is first needed. */
  index: ColliderIndex | undefined;
  grab: Grab | null;
  /** The codes of the keys that are held. */
  keys: readonly string[];
  rules: RuleState;
  inverses: Inverses | null;
  readonly clocks: Map<string, EmitterClock>;
  readonly contacts: PackedTracker;
  /** Pairs that are passing through each other. */
  passes: PackedTracker;
  /** The last step in which those were looked for. */
  passesStep: number | undefined;
  readonly log: ContactLog;
}

export function liveBody(world: World, id: string | undefined): LiveBody | undefined {
  const slot = id === undefined ? undefined : world.slots.get(id);
  return slot === undefined ? undefined : world.bodies[slot];
}

/** In the scene's order. */
export function liveBodies(world: World): LiveBody[] {
  return world.draft.bodies.list().map(({ id }) => liveBody(world, id)!);
}

export function logEvent(world: World, entry: LogEntry): void {
  const { acting: rule } = world.rules;
  const event = rule === undefined ? entry : { ...entry, rule };
  world.surroundings.rules?.hearEvent(world, event);
  world.log.append(event);
  world.surroundings.heard?.push(event);
}
