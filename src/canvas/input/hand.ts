import type { Editor } from '../../editor/editor';
import type { Vec } from '../../geometry/types';
import { vecDistance } from '../../geometry/vec';
import { toScene } from '../camera/camera';
import type { Renderer } from '../painting/renderer';
import { optionsStore } from '../state/options';
import type { Paint, Pointer, Tool } from '../types';
import { createHover } from './hover';

/** Where a mouse, a finger, a pen or the crosshair is, and the keys that are held. */
export interface Sample {
  readonly client: Vec;
  readonly shift: boolean;
  readonly alt: boolean;
  readonly coarse: boolean;
}

/** CSS px. A finger that travels less has tapped. */
export const TAP_TRAVEL = 8;

/** Holds the current tool, and gives it one orderly stream of input from every kind of pointer. */
export class Hand {
  readonly #canvas: HTMLCanvasElement;
  readonly #editor: Editor;
  readonly #renderer: Renderer;
  readonly #hover = createHover();
  #tool: Tool;
  #last: Sample | null = null;
  #pressedAt: Vec | null = null;

  constructor(canvas: HTMLCanvasElement, editor: Editor, renderer: Renderer, tool: Tool) {
    this.#canvas = canvas;
    this.#editor = editor;
    this.#renderer = renderer;
    this.#tool = tool;
    this.#refresh();
  }

  get pressed(): boolean {
    return this.#pressedAt !== null;
  }

  take(tool: Tool): void {
    this.cancel();
    this.#hover.clear();
    this.#tool = tool;
    this.repeat();
    this.#refresh();
  }

  down(sample: Sample): void {
    this.interrupt();
    this.#pressedAt = sample.client;
    this.#hover.clear();
    this.#tool.down(this.#read(sample));
    this.#refresh();
  }

  move(sample: Sample): void {
    const pointer = this.#read(sample);
    if (!pointer.pressed) this.#hover.point(pointer);
    this.#tool.move(pointer);
    this.#refresh();
  }

  up(sample: Sample): void {
    if (!this.#pressedAt) return;
    const tapped = sample.coarse && vecDistance(this.#pressedAt, sample.client) < TAP_TRAVEL;
    this.#pressedAt = null;
    const pointer = this.#read(sample);
    this.#tool.up(pointer);
    if (sample.coarse) this.leave();
    // A tap is a finger's way of pointing.
    if (tapped) this.#hover.point(pointer);
    this.#refresh();
  }

  /** Sends the last position again, because the camera or the held keys have changed. */
  repeat(keys?: Pick<Sample, 'shift' | 'alt'>): void {
    if (!this.#last) return;
    this.#tool.move(this.#read({ ...this.#last, ...keys }));
    this.#refresh();
  }

  /** The bodies have moved under the pointer. */
  recheck(): void {
    // Reading the pointer makes the browser lay the page out.
    if (!this.#hover.isShown()) return;
    if (this.#last) this.#hover.recheck(this.#read(this.#last));
    else this.#hover.forgetIfGone(this.#renderer.stage().view);
  }

  leave(): void {
    if (this.pressed) return;
    this.#last = null;
    this.#hover.clear();
    this.#tool.leave?.();
    this.#refresh();
  }

  /** Says if there was a gesture to cancel. */
  cancel(): boolean {
    this.#pressedAt = null;
    const cancelled = this.#tool.cancel();
    this.#refresh();
    return cancelled;
  }

  /** Ends the press, if there is one, as if it had never been made. */
  interrupt(): void {
    if (!this.pressed) return;
    this.#pressedAt = null;
    if (this.#tool.interrupt) this.#tool.interrupt();
    else this.#tool.cancel();
    this.#refresh();
  }

  /** Says if there was a gesture to finish. */
  finish(): boolean {
    const finished = this.#tool.finish?.(this.#editor) ?? false;
    this.#refresh();
    return finished;
  }

  /** Says if the tool had something of its own to remove. */
  remove(): boolean {
    return this.#tool.remove?.(this.#editor) ?? false;
  }

  draw(paint: Paint): void {
    this.#tool.draw?.(paint);
  }

  /** What a tool would be given there. */
  pointerAt(client: Vec, coarse = false, shift = false, alt = false): Pointer {
    const point = toScene(client);
    const stage = this.#renderer.stage();
    return { ...stage, editor: this.#editor, point, pressed: this.pressed, shift, alt, coarse };
  }

  #read(sample: Sample): Pointer {
    this.#last = sample;
    const { client, coarse, shift, alt } = sample;
    return this.pointerAt(client, coarse, shift || optionsStore.getState().shift, alt);
  }

  #refresh(): void {
    this.#canvas.style.cursor = this.#tool.cursor;
    this.#renderer.redraw();
  }
}
