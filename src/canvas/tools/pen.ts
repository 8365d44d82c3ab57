import simplify from 'simplify-js';
import { attempt } from '../../browser/notices';
import type { Editor } from '../../editor/editor';
import type { Vec } from '../../geometry/types';
import { vecDistance } from '../../geometry/vec';
import { pointerReach } from '../input/pick';
import { snapDirection, snapPoint } from '../input/snap';
import { drawDot, drawRing, drawTag } from '../painting/marks';
import { unfinishedStore } from '../state/unfinished';
import type { Paint, Pointer, Tool } from '../types';
import { hasTravelled } from './drag-tool';
import { offerUnfinished } from './unfinished-part';

/** What has been drawn so far, and would be made if the pointer finished here. */
export interface Drawing {
  readonly points: readonly Vec[];
  /** It ends on its first point. */
  readonly closed: boolean;
}

interface PenSpec {
  /** What one click places, for Undo. */
  readonly pointName: string;
  /** With fewer points, a click on the last one does not finish. */
  readonly fewest: number;
  /** The point to name as the one to finish on. */
  readonly finishOn: 'first' | 'last';
  /** The points that stand for a stroke by hand. */
  readonly fit: (stroke: readonly Vec[], pixel: number) => Vec[];
  readonly add: (editor: Editor, drawing: Drawing) => Promise<void>;
  readonly draw: (paint: Paint, drawing: Drawing) => void;
}

/** The points of a stroke that keep it within `tolerance` px. */
export function simplified(stroke: readonly Vec[], tolerance: number): Vec[] {
  const points = stroke.map(([x, y]) => ({ x, y }));
  const tidy = (value: number): number => Math.round(value * 8) / 8 + 0;
  return simplify(points, tolerance, true).map(({ x, y }) => [tidy(x), tidy(y)]);
}

function isOn(point: Vec | undefined, pointer: Pointer): boolean {
  return point !== undefined && vecDistance(point, pointer.point) <= 1.6 * pointerReach(pointer);
}

function closes(points: readonly Vec[], pointer: Pointer): boolean {
  return points.length >= 3 && isOn(points[0], pointer);
}

/** One drag draws a whole thing by hand, and clicks draw it point by point. */
export function createPenTool(spec: PenSpec): Tool {
  let placed: readonly Vec[] = [];
  let press: { readonly start: Pointer; readonly stroke: Vec[]; moved: boolean } | null = null;
  let hover: Pointer | null = null;

  /** With what the pointer is about to add. */
  function drawingAt(pointer: Pointer | null): Drawing {
    if (!pointer) return { points: placed, closed: false };
    if (press?.moved) {
      const points = placed.concat(spec.fit(press.stroke, pointer.pixel));
      const open = points.slice(0, -1);
      return closes(open, pointer) ? { points: open, closed: true } : { points, closed: false };
    }
    const [last, closed] = [placed.at(-1), closes(placed, pointer)];
    if (closed || isOn(last, pointer)) return { points: placed, closed };
    const next = last ? snapDirection(last, pointer) : snapPoint(pointer.point, pointer);
    return { points: [...placed, next], closed };
  }

  function clear(): void {
    placed = [];
    unfinishedStore.setState({ last: null });
  }

  function finish(editor: Editor, drawing = drawingAt(null)): boolean {
    if (drawing.points.length === 0) return false;
    attempt(spec.add(editor, drawing));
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
    const [before, drawing, { moved }] = [placed, drawingAt(pointer), press];
    press = null;
    const added = drawing.points.length - before.length;
    const isDone = moved ? before.length === 0 : added === 0 && before.length >= spec.fewest;
    if (isDone || drawing.closed) {
      finish(pointer.editor, drawing);
    } else if (added > 0) {
      placed = drawing.points;
      // What one click or stroke adds is taken back together.
      offerUnfinished(added > 1 ? 'stroke' : spec.pointName, () => (placed = before));
    }
  }

  function draw(paint: Paint): void {
    const { accent } = paint.palette;
    if (placed.length === 0 && !press?.moved) return;
    spec.draw(paint, drawingAt(hover));
    for (const point of placed) drawDot(paint, point, 3, accent);
    if (placed.length < spec.fewest) return;
    const end = placed.at(spec.finishOn === 'first' ? 0 : -1)!;
    drawRing(paint, end, hover && isOn(end, hover) ? 8 : 5, accent);
    drawTag(paint, 'Finish here', end);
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
      const drawing = press !== null || placed.length > 0;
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
