import simplify from 'simplify-js';
import { attempt, notify } from '../../browser/notices';
import type { Editor } from '../../editor/editor';
import type { Vec } from '../../geometry/types';
import { vecDistance } from '../../geometry/vec';
import { pointerReach } from '../input/pick';
import { snapDirection, snapPoint } from '../input/snap';
import { colliderInk } from '../painting/ink';
import { dashed, drawDot, drawLine, drawRing, drawTag } from '../painting/marks';
import { filterForNewThings } from '../state/canvas-state';
import { addParts } from '../state/selection';
import { unfinishedStore } from '../state/unfinished';
import type { Paint, Pointer, Tool } from '../types';
import { hasTravelled } from './drag-tool';
import { outlineBodies } from './outline-bodies';
import { offerUnfinished } from './unfinished-part';

/** CSS px. A hand wobbles by about this much. */
const WOBBLE = 1.5;

function simplified(stroke: readonly Vec[], pixel: number): Vec[] {
  const points = stroke.map(([x, y]) => ({ x, y }));
  const tidy = (value: number): number => Math.round(value * 8) / 8;
  return simplify(points, WOBBLE * pixel, true).map(({ x, y }) => [tidy(x), tidy(y)]);
}

function addOutline(editor: Editor, outline: readonly Vec[]): Promise<void> {
  return addParts(editor, 'new shape', async (view) => {
    const { bodies, repaired } = await outlineBodies(view, outline);
    if (repaired && bodies.length > 1) {
      notify('info', `The outline crossed itself, so its loops became ${bodies.length} bodies.`);
    }
    return { bodies };
  });
}

/** The Draw tool. One drag draws a whole outline by hand, and clicks draw it corner by corner. */
export function createOutlineTool(): Tool {
  let corners: readonly Vec[] = [];
  let press: { readonly start: Pointer; readonly stroke: Vec[]; moved: boolean } | null = null;
  let hover: Pointer | null = null;

  const isOn = (corner: Vec | undefined, pointer: Pointer): boolean =>
    corner !== undefined && vecDistance(corner, pointer.point) <= 1.6 * pointerReach(pointer);
  const closes = (pointer: Pointer): boolean => corners.length >= 3 && isOn(corners[0], pointer);
  const nextCorner = (pointer: Pointer): Vec =>
    corners.length > 0
      ? snapDirection(corners.at(-1)!, pointer)
      : snapPoint(pointer.point, pointer);

  function clear(): void {
    corners = [];
    unfinishedStore.setState({ last: null });
  }

  /** What one click or stroke adds is taken back together. */
  function extend(more: readonly Vec[]): void {
    const before = corners;
    corners = [...before, ...more];
    offerUnfinished(more.length > 1 ? 'stroke' : 'corner', () => (corners = before));
  }

  function finish(editor: Editor): boolean {
    if (corners.length === 0) return false;
    attempt(addOutline(editor, corners));
    clear();
    return true;
  }

  function move(pointer: Pointer): void {
    hover = pointer;
    if (!press) return;
    press.stroke.push(pointer.point);
    press.moved ||= hasTravelled(press.start, pointer);
  }

  function up(pointer: Pointer): void {
    move(pointer);
    if (!press) return;
    const { stroke, moved } = press;
    press = null;
    if (moved) {
      const whole = corners.length === 0;
      extend(simplified(stroke, pointer.pixel));
      if (whole || closes(pointer)) finish(pointer.editor);
    } else if (!closes(pointer) && !isOn(corners.at(-1), pointer)) {
      extend([nextCorner(pointer)]);
    } else if (corners.length >= 3) {
      finish(pointer.editor);
    }
  }

  function draw(paint: Paint): void {
    const { context, palette, view } = paint;
    const ahead = hover && corners.length > 0 && !closes(hover) ? [nextCorner(hover)] : [];
    const points = corners.concat(press?.moved ? press.stroke : ahead);
    const [first] = points;
    if (!first) return;
    drawLine(paint, points, palette.accent, 2);
    const ink = colliderInk({ filter: filterForNewThings(view) }, view.settings.filters, palette);
    context.fillStyle = `${ink.color}55`;
    context.fill();
    dashed(paint, () => drawLine(paint, [points.at(-1)!, first], palette.accent, 1));
    for (const corner of corners) drawDot(paint, corner, 3, palette.accent);
    if (corners.length < 3) return;
    drawRing(paint, first, hover && closes(hover) ? 8 : 5, palette.accent);
    drawTag(paint, 'Finish here', first);
  }

  return {
    cursor: 'crosshair',
    down(pointer) {
      press = { start: pointer, stroke: [pointer.point], moved: false };
    },
    move,
    up,
    finish,
    cancel() {
      const drawing = press !== null || corners.length > 0;
      press = null;
      clear();
      return drawing;
    },
    interrupt() {
      press = null;
    },
    leave() {
      hover = null;
    },
    draw,
  };
}
