import type { Vec } from '../../geometry/types';
import { vecAdd, vecScale, vecSub } from '../../geometry/vec';
import { panBy, toScene, toScreen, visibleCentre } from '../camera/camera';
import { drawDot, strokePath } from '../painting/marks';
import { traceLine } from '../painting/trace';
import type { Paint } from '../types';
import type { Hand, Sample } from './hand';

/** CSS px. Pushed nearer than this to an edge, the crosshair pans the scene instead. */
const EDGE = 24;
const ARMS: readonly Vec[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/** The keyboard's pointer. */
export class Crosshair {
  readonly #canvas: HTMLCanvasElement;
  readonly #hand: Hand;
  /** Client coordinates. */
  #at: Vec | null = null;
  #shown = false;

  constructor(canvas: HTMLCanvasElement, hand: Hand) {
    this.#canvas = canvas;
    this.#hand = hand;
  }

  get shown(): boolean {
    return this.#shown;
  }

  /** In the scene, while it shows. */
  get point(): Vec | undefined {
    return this.#shown && this.#at ? toScene(this.#at) : undefined;
  }

  show(): void {
    this.#shown = true;
    this.#canvas.toggleAttribute('data-aiming', true);
    this.#canvas.style.outlineStyle = '';
    this.#at = this.#onCanvas(this.#at ?? toScreen(visibleCentre()));
    this.#hand.move({ client: this.#at, shift: false, alt: false, coarse: false });
  }

  hide(): void {
    // The focus ring goes with it, or every shortcut would frame the scene for a mouse user.
    this.#canvas.style.outlineStyle = 'none';
    if (!this.#shown) return;
    this.#shown = false;
    this.#canvas.toggleAttribute('data-aiming', false);
    this.#hand.interrupt();
    this.#hand.leave();
  }

  moveBy(shift: Vec, event: KeyboardEvent): void {
    if (!this.#shown) this.show();
    const wanted = vecAdd(this.#at!, shift);
    this.#at = this.#onCanvas(wanted);
    const overshoot = vecSub(this.#at, wanted);
    if (overshoot[0] !== 0 || overshoot[1] !== 0) panBy(overshoot);
    this.#hand.move(this.#sample(event));
  }

  /** Presses, or releases. */
  toggle(event: KeyboardEvent): void {
    if (!this.#shown) this.show();
    if (this.#hand.pressed) this.#hand.up(this.#sample(event));
    else this.#hand.down(this.#sample(event));
  }

  draw(paint: Paint): void {
    const { context, palette, pixel, crosshair: centre } = paint;
    if (!centre) return;
    context.beginPath();
    for (const arm of ARMS) {
      traceLine(
        context,
        [6, 15].map((length) => vecAdd(centre, vecScale(arm, length * pixel))),
      );
    }
    strokePath(paint, palette.background, 5);
    strokePath(paint, palette.text, 2);
    drawDot(paint, centre, this.#hand.pressed ? 4.5 : 1.5, palette.accent);
  }

  #sample({ shiftKey }: KeyboardEvent): Sample {
    return { client: this.#at!, shift: shiftKey, alt: false, coarse: false };
  }

  #onCanvas([x, y]: Vec): Vec {
    const { left, top, right, bottom } = this.#canvas.getBoundingClientRect();
    return [
      Math.max(left + EDGE, Math.min(x, right - EDGE)),
      Math.max(top + EDGE, Math.min(y, bottom - EDGE)),
    ];
  }
}
