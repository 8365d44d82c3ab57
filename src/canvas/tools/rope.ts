import { attempt, notify } from '../../browser/notices';
import type { Editor } from '../../editor/editor';
import type { Vec } from '../../geometry/types';
import { vecDistance } from '../../geometry/vec';
import { ropePathLength } from '../../scene/joints/freedom';
import { LIMITS } from '../../scene/model/limits';
import type { Rope } from '../../scene/model/types';
import type { View } from '../../scene/view/view';
import { pointerReach } from '../input/pick';
import { snapDirection } from '../input/snap';
import { drawGhost } from '../layers/ghost';
import { drawPulley } from '../layers/joints';
import { dashed, drawHandle, drawLine, drawTag } from '../painting/marks';
import { addParts } from '../state/selection';
import { unfinishedStore } from '../state/unfinished';
import type { Paint, Pointer, Tool } from '../types';
import { hasTravelled } from './drag-tool';
import { endName, endPoint, endUnder, jointBetween, looseBody, type JointEnd } from './joint-end';
import { lengthText } from './readouts';
import { offerUnfinished } from './unfinished-part';

/** ms. The second half of a double click on a rope's end does not begin another rope. */
const DOUBLE_CLICK = 500;

/** A rope from the first stop to the last, over pulleys at the others. Null if those make none. */
function ropeThrough(view: View, stops: readonly JointEnd[]): Rope | null {
  const [first, last] = [stops[0], stops.at(-1)];
  const between = first && last && first.body !== last.body && jointBetween(first, last);
  if (!between) return null;
  const laid = stops.slice(1, -1).map((stop) => endPoint(view, stop));
  const length = ropePathLength([endPoint(view, first), endPoint(view, last)], laid);
  const pulleys = first.body === undefined ? laid.toReversed() : laid;
  return length < 1 ? null : { id: 'rope', type: 'rope', ...between, length, pulleys };
}

/**
 * One drag makes a plain rope. Clicks lay one stop by stop: a loose body ends it, and anywhere else
 * takes a pulley, or the rope's end if it is clicked again.
 */
export function createRopeTool(): Tool {
  let stops: readonly JointEnd[] = [];
  let press: { readonly start: Pointer; readonly end: JointEnd; moved: boolean } | null = null;
  let hover: Pointer | null = null;
  let tied: { readonly at: Vec; readonly time: number } | null = null;

  const isOn = (at: Vec, pointer: Pointer): boolean =>
    vecDistance(at, pointer.point) <= 1.6 * pointerReach(pointer);
  const isOnLast = (pointer: Pointer): boolean =>
    stops.length > 0 && isOn(endPoint(pointer.view, stops.at(-1)!), pointer);

  /** The stops so far, counting the one at which a drag began. */
  const begun = (): readonly JointEnd[] =>
    stops.length === 0 && press?.moved ? [press.end] : stops;

  function withNext(from: readonly JointEnd[], pointer: Pointer): JointEnd[] {
    const aim = snapDirection(endPoint(pointer.view, from.at(-1)!), pointer);
    return [...from, endUnder(pointer, from[0]!.body, aim)];
  }

  function clear(): void {
    stops = [];
    unfinishedStore.setState({ last: null });
  }

  function extend(next: readonly JointEnd[]): void {
    const before = stops;
    stops = next;
    offerUnfinished(before.length > 0 ? 'pulley' : 'rope', () => (stops = before));
  }

  function tie(editor: Editor, view: View, all: readonly JointEnd[]): void {
    const rope = ropeThrough(view, all);
    if (!rope) return notify('info', 'A rope needs a body at one end, at least.');
    attempt(addParts(editor, 'new rope', () => ({ joints: [rope] })));
    clear();
  }

  function place(pointer: Pointer): void {
    const { editor, view, point } = pointer;
    const again = isOnLast(pointer);
    if (again && stops.length === 1) return;
    const next = again ? stops : withNext(stops, pointer);
    if (again || looseBody(view, next.at(-1)!)) {
      tied = { at: point, time: performance.now() };
      tie(editor, view, next);
    } else if (stops.length > LIMITS.pulleys) {
      notify('info', `A rope has at most ${LIMITS.pulleys} pulleys, so it ends here.`);
      tie(editor, view, next);
    } else {
      extend(next);
    }
  }

  function move(pointer: Pointer): void {
    hover = pointer;
    if (press) press.moved ||= hasTravelled(press.start, pointer);
  }

  function up(pointer: Pointer): void {
    move(pointer);
    if (!press) return;
    const { end, moved } = press;
    press = null;
    const doubled = tied && performance.now() - tied.time < DOUBLE_CLICK && isOn(tied.at, pointer);
    if (stops.length > 0) place(pointer);
    else if (moved) tie(pointer.editor, pointer.view, withNext([end], pointer));
    else if (!doubled) extend([end]);
  }

  function draw(paint: Paint): void {
    const { view, palette } = paint;
    const pointer = hover && { ...hover, view };
    const from = begun();
    if (from.length === 0) {
      const end = pointer && endUnder(pointer);
      if (end?.body !== undefined) drawHandle(paint, endPoint(view, end));
      return;
    }
    const all = pointer && !isOnLast(pointer) ? withNext(from, pointer) : from;
    const points = all.map((stop) => endPoint(view, stop));
    const ends = all !== from && (stops.length === 0 || looseBody(view, all.at(-1)!));
    const rope = ends && ropeThrough(view, all);
    if (rope) {
      drawGhost(paint, { joints: [rope] });
      const names = `${endName(view, all[0]!)} to ${endName(view, all.at(-1)!)}`;
      return drawTag(paint, `${names} · ${lengthText(rope.length)}`, points.at(-1)!);
    }
    drawLine(paint, points.slice(0, from.length), palette.accent, 1.5);
    dashed(paint, () => drawLine(paint, points.slice(from.length - 1), palette.accent, 1.5));
    drawHandle(paint, points[0]!);
    if (stops.length > 0) for (const at of points.slice(1)) drawPulley(paint, at, palette.accent);
    if (stops.length > 1) drawTag(paint, 'Again to tie it here', points[stops.length - 1]!);
  }

  return {
    cursor: 'crosshair',
    down(pointer) {
      press = { start: pointer, end: endUnder(pointer), moved: false };
    },
    move,
    up,
    finish(editor) {
      if (stops.length < 2) return false;
      tie(editor, editor.live.getState().view, stops);
      return true;
    },
    cancel() {
      const laying = press !== null || stops.length > 0;
      press = null;
      clear();
      return laying;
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
