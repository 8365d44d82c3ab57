import { createStore } from 'zustand/vanilla';
import type { Recording } from '../scene/run/commands';
import { EMPTY_SCENE } from '../scene/model/defaults';
import type { Scene, Settings } from '../scene/model/types';
import type { View } from '../scene/view/view';

/** The work that is open. Only the store's actions write to it. */
export interface SceneState extends Omit<Recording, 'end'> {
  /** New for each scene that is opened, and kept through Restart. Empty until the first is open. */
  readonly workId: string;
  /** What Restart would give: the start with every edit, wherever the timeline stands. */
  readonly scene: Scene;
  /** Those in force at the cursor, which panels show. They differ from `scene` only while rewound. */
  readonly settings: Settings;
  readonly playing: boolean;
  /** Simulated seconds in a real one, 0.1 to 4. */
  readonly speed: number;
  /** The simulation cannot keep up with `speed`. */
  readonly lagging: boolean;
  /** A long seek or run of steps that is under way. `at` goes from `from` to `to`. */
  readonly travel: { readonly from: number; readonly at: number; readonly to: number } | null;
  /** What Undo and Redo would act on, such as "cut", or null if there is nothing. */
  readonly undoLabel: string | null;
  readonly redoLabel: string | null;
}

export const sceneStore = createStore<SceneState>(() => ({
  workId: '',
  start: EMPTY_SCENE,
  run: [],
  scene: EMPTY_SCENE,
  settings: EMPTY_SCENE,
  playing: false,
  speed: 1,
  lagging: false,
  travel: null,
  undoLabel: null,
  redoLabel: null,
}));

export interface FrameState {
  readonly view: View;
  /** The furthest step reached. */
  readonly end: number;
}

/** Changes with every frame. Subscribe directly, or select something that seldom changes. */
export const frameStore = createStore<FrameState>(() => ({
  view: {
    step: 0,
    settings: EMPTY_SCENE,
    bodies: [],
    indexOf: new Map(),
    motions: new Float64Array(),
    joints: [],
    emitters: [],
    touchedSensors: new Set(),
    ongoingContacts: 0,
    contactPoints: new Float32Array(),
  },
  end: 0,
}));

export function currentRecording(): Recording {
  const { start, run } = sceneStore.getState();
  return { start, run, end: frameStore.getState().end };
}
