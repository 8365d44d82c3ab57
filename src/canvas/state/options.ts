import { createStore } from 'zustand/vanilla';

/** The switches of the editing tools. None of them belongs to the scene, or to undo. */
export interface EditorOptions {
  readonly snap: boolean;
  /** Stands in for the Shift key, for fingers. */
  readonly shift: boolean;
  /** New bodies are static. */
  readonly fixed: boolean;
  /** New balls are hoops. */
  readonly hoop: boolean;
  /** Of a regular polygon. */
  readonly sides: number;
  readonly sensorShape: 'box' | 'circle';
}

export const optionsStore = createStore<EditorOptions>(() => ({
  snap: false,
  shift: false,
  fixed: false,
  hoop: false,
  sides: 6,
  sensorShape: 'box',
}));
