import { attempt } from '../../browser/notices';
import { vecDistance } from '../../geometry/vec';
import type { Paint, Pointer, Tool } from '../types';

/** One press of the pointer, until it is released or cancelled. */
export interface Drag {
  readonly cursor?: string;
  /** Not called until the pointer has travelled far enough to mean it. */
  move(pointer: Pointer): void;
  /** Ends a drag. Its preview stays until the promise settles, so that the picture never jumps back. */
  drop(): Promise<unknown> | void;
  /** Ends a press that never moved. */
  click?(): Promise<unknown> | void;
  cancel?(): void;
  draw?(paint: Paint): void;
}

interface DragToolSpec {
  readonly begin: (pointer: Pointer) => Drag;
  /** Between drags. A crosshair by default. */
  readonly cursor?: (hover: Pointer) => string;
  /** Between drags. `hover` is null for a finger, and off the canvas. */
  readonly drawIdle?: (paint: Paint, hover: Pointer | null) => void;
}

export function hasTravelled(from: Pointer, to: Pointer): boolean {
  return vecDistance(from.point, to.point) > (to.coarse ? 8 : 3) * to.pixel;
}

/** The state machine of every tool that works by one click or drag: idle, pressed, dragging. */
export function createDragTool({ begin, cursor, drawIdle }: DragToolSpec): Tool {
  let hover: Pointer | null = null;
  let held: { readonly drag: Drag; readonly start: Pointer; moved: boolean } | null = null;
  let settling: Drag | null = null;
  let redraw: (() => void) | undefined;

  function move(pointer: Pointer): void {
    hover = pointer;
    if (!held) return;
    held.moved ||= hasTravelled(held.start, pointer);
    if (held.moved) held.drag.move(pointer);
  }

  function up(pointer: Pointer): void {
    move(pointer);
    if (!held) return;
    const { drag, moved } = held;
    held = null;
    const outcome = moved ? drag.drop() : drag.click?.();
    if (!outcome) return;
    settling = drag;
    attempt(
      outcome.finally(() => {
        if (settling === drag) settling = null;
        redraw?.();
      }),
    );
  }

  return {
    get cursor() {
      return held?.drag.cursor ?? (hover && cursor ? cursor(hover) : 'crosshair');
    },
    down(pointer) {
      held = { drag: begin(pointer), start: pointer, moved: false };
    },
    move,
    up,
    cancel() {
      const drag = held?.drag;
      held = null;
      drag?.cancel?.();
      return drag !== undefined;
    },
    leave() {
      hover = null;
    },
    draw(paint) {
      redraw = paint.animate;
      if (held?.moved) held.drag.draw?.(paint);
      else if (settling) settling.draw?.(paint);
      else drawIdle?.(paint, hover);
    },
  };
}
