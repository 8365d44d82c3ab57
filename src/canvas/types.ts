import type { Editor } from '../editor/editor';
import type { Bounds, Vec } from '../geometry/types';
import type { View } from '../scene/view/view';
import type { Samples } from '../sim/measure/sample';

/** What is on screen. */
export interface Stage {
  /** As last drawn. */
  readonly view: View;
  readonly playing: boolean;
  /** It is a game's tape, in which nothing can be changed. */
  readonly recorded?: boolean;
  /** The size of one CSS pixel, in scene px. */
  readonly pixel: number;
  readonly visible: Bounds;
}

/** The theme's colours as #rrggbb, read from its CSS tokens. */
export interface Palette {
  readonly background: string;
  readonly text: string;
  readonly muted: string;
  readonly grid: string;
  readonly accent: string;
  readonly danger: string;
  readonly font: string;
  /** How many times their usual size lines, marks and text are drawn. */
  readonly boldness: number;
}

export interface Paint extends Stage {
  /** Set up for scene coordinates, and saved and restored around each layer. */
  readonly context: CanvasRenderingContext2D;
  readonly palette: Palette;
  /** For trails. */
  readonly samples: Samples;
  /** The scene's y above and below which the page's controls may float over the canvas. */
  readonly clearTop: number;
  readonly clearBottom: number;
  /** Where handles have been drawn in this picture, for later text to keep clear of. */
  readonly handles: Vec[];
  /** ms, on the clock of `performance.now`. */
  readonly now: number;
  readonly reducedMotion: boolean;
  /** Where the keyboard's crosshair is, while it shows. */
  readonly crosshair?: Vec;
  /** Asks for one more picture. Nothing is drawn unless something changes or asks. */
  readonly animate: () => void;
}

export type Layer = (paint: Paint) => void;

/** A mouse, a finger, a pen or the keyboard's crosshair. */
export interface Pointer extends Stage {
  /** What it acts on. */
  readonly editor: Editor;
  /** Scene coordinates. */
  readonly point: Vec;
  readonly pressed: boolean;
  /** Shift, or its on-screen switch. */
  readonly shift: boolean;
  readonly alt: boolean;
  /** A finger, which needs larger targets and cannot hover. */
  readonly coarse: boolean;
}

/** A small state machine, made when its tool is picked. The canvas redraws after every call. */
export interface Tool {
  /** A CSS cursor. */
  readonly cursor: string;
  down(pointer: Pointer): void;
  /** Also while nothing is pressed. */
  move(pointer: Pointer): void;
  up(pointer: Pointer): void;
  /** Escape or another tool. Rolls the gesture back, and says if there was one. */
  cancel(): boolean;
  /** A second finger. Forgets this press and keeps earlier clicks. Without it, `cancel` is called. */
  interrupt?(): void;
  /** Enter. Completes a gesture of several clicks, and says if there was one. */
  finish?(editor: Editor): boolean;
  /** Delete. Removes what the tool itself has hold of, if anything, instead of the selection. */
  remove?(editor: Editor): boolean;
  /** The pointer has left the canvas. */
  leave?(): void;
  draw?(paint: Paint): void;
}
