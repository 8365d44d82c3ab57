import type { LogEntry } from '../../contacts/types';
import { Draft } from '../../scene/edits/draft';
import { copyRuleState } from '../rules/state';
import type { World } from '../world/world';

export interface Snapshot {
  readonly step: number;
  /** An estimate from above of what it alone keeps alive. */
  readonly bytes: number;
  /** Shared with other snapshots, and so counted apart. */
  readonly logChunks: readonly (readonly LogEntry[])[];
  /** Ends the life of the world that was running. It can be called any number of times. */
  restore(): World;
}

const BYTES_PER_SLOT = 500;
const BYTES_PER_CONTACT = 400;

type OwnState = Omit<World, 'draft' | 'engine'>;

function copyState(state: OwnState): OwnState {
  return {
    ...state,
    bodies: state.bodies.map((live) => live && { ...live, motion: { ...live.motion } }),
    colliders: [...state.colliders],
    slots: new Map(state.slots),
    freeSlots: [...state.freeSlots],
    engineJoints: new Set(state.engineJoints),
    rules: copyRuleState(state.rules),
    clocks: new Map(state.clocks),
    contacts: state.contacts.clone(),
    passes: state.passes.clone(),
    log: state.log.clone(),
  };
}

/** Poses and velocities alone would not do: engines carry contact impulses from step to step. */
export function takeSnapshot({ draft, engine, ...running }: World): Snapshot {
  const state = copyState(running);
  const scene = draft.toScene();
  const saved = engine.save();
  return {
    step: state.step,
    bytes:
      saved.bytes +
      state.colliders.length * BYTES_PER_SLOT +
      (state.contacts.size + state.rules.memories.size) * BYTES_PER_CONTACT,
    logChunks: state.log.chunks,
    restore: () => ({ ...copyState(state), draft: new Draft(scene), engine: saved.restore() }),
  };
}
