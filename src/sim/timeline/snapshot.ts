import type { LogEntry } from '../../contacts/types';
import type { EngineSnapshot } from '../../engines/engine';
import { MOTION_LENGTH, packMotion, unpackMotion } from '../../engines/motion';
import { paginate, type Page, type Shared } from '../../engines/pages';
import { memoize } from '../../geometry/memo';
import { Draft } from '../../scene/edits/draft';
import type { Scene } from '../../scene/model/types';
import { copyRuleState } from '../rules/state';
import type { LiveBody } from '../world/live-body';
import type { World } from '../world/world';

export interface Snapshot {
  readonly step: number;
  /** An estimate from above of what it alone keeps alive. */
  readonly bytes: number;
  /** What other snapshots may keep alive too. */
  readonly shared: readonly Shared[];
  /** Ends the life of the world that was running. It can be called any number of times. */
  restore(): World;
}

/** In the lists that each snapshot copies. */
const OWN_BYTES = { slot: 80, contact: 120, memory: 400 };
/** In the records that those point to. */
const SHARED_BYTES = { body: 500, contact: 300, logEntry: 240 };

type OwnState = Omit<World, 'draft' | 'engine' | 'bodies' | 'slots' | 'index'>;

function copyState(state: OwnState): OwnState {
  return {
    ...state,
    moves: [],
    colliders: [...state.colliders],
    freeSlots: [...state.freeSlots],
    engineJoints: new Set(state.engineJoints),
    rules: copyRuleState(state.rules),
    clocks: new Map(state.clocks),
    contacts: state.contacts.clone(),
    passes: state.passes.clone(),
    log: state.log.clone(),
  };
}

interface Pages {
  /** They are the world's own records, so their motions do not count. */
  bodies?: Page<LiveBody | undefined>[];
  /** Only for counting their memory. */
  starts?: Page<object | undefined>[];
}

/** Those of the world's last snapshot, for the next to share. */
const lastPages = memoize((_world: World): Pages => ({}));

const weighChunk = memoize((chunk: readonly LogEntry[]): Shared => ({
  bytes: chunk.length * SHARED_BYTES.logEntry,
}));

/** Poses and velocities alone would not do: engines carry contact impulses from step to step. */
export function takeSnapshot(world: World): Snapshot {
  const { draft, engine, bodies, slots: _slots, index: _index, ...running } = world;
  const state = copyState(running);
  const scene = draft.toScene();
  const saved = engine.save();
  const motions = new Float64Array(bodies.length * MOTION_LENGTH);
  bodies.forEach((live, slot) => live && packMotion(live.motion, motions, slot * MOTION_LENGTH));
  const last = lastPages(world);
  const pages = (last.bodies = paginate(bodies, () => SHARED_BYTES.body, last.bodies));
  last.starts = paginate<object>(state.contacts.starts, () => SHARED_BYTES.contact, last.starts);
  return {
    step: state.step,
    bytes:
      saved.bytes +
      bodies.length * OWN_BYTES.slot +
      state.contacts.starts.length * OWN_BYTES.contact +
      state.rules.memories.size * OWN_BYTES.memory,
    shared: [
      ...(saved.shared ?? []),
      ...pages,
      ...last.starts,
      ...state.log.chunks.map(weighChunk),
    ],
    restore: restorer(state, scene, saved, pages, motions),
  };
}

/** A function of its own, so that the closure keeps nothing else of the running world alive. */
function restorer(
  state: OwnState,
  scene: Scene,
  saved: EngineSnapshot,
  pages: readonly Page<LiveBody | undefined>[],
  motions: Float64Array,
): () => World {
  const revive = (live: LiveBody | undefined, slot: number): LiveBody | undefined =>
    live && { ...live, motion: unpackMotion(motions, slot * MOTION_LENGTH) };
  return () => ({
    ...copyState(state),
    draft: new Draft(scene),
    engine: saved.restore(),
    bodies: pages.flatMap(({ items }) => items).map(revive),
    slots: new Map(state.colliders.flatMap((one) => (one ? [[one.party.id, one.slot]] : []))),
    index: undefined,
  });
}
