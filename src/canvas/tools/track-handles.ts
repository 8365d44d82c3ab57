import { attempt } from '../../browser/notices';
import { edit } from '../../editor/commands/edit';
import type { Editor } from '../../editor/editor';
import { poseApply, poseUnapply } from '../../geometry/pose';
import { trackIsClosed, trackPoint, trackSpans } from '../../geometry/track';
import type { Track, Vec } from '../../geometry/types';
import { shapeProblem } from '../../geometry/validity';
import { vecAdd, vecDistance, vecScale } from '../../geometry/vec';
import { partsCount } from '../../scene/arranging/parts';
import { LIMITS } from '../../scene/model/limits';
import type { Body } from '../../scene/model/types';
import { viewBody, type View } from '../../scene/view/view';
import { pointerReach } from '../input/pick';
import { snapPoint } from '../input/snap';
import { drawGhost } from '../layers/ghost';
import { drawDot, drawRing } from '../painting/marks';
import { currentSelection } from '../state/selection';
import type { Paint, Pointer, Stage } from '../types';
import type { Drag } from './drag-tool';
import { drawJointHandle } from './move/joint-handles';

/** CSS px. Points nearer than this show only when zoomed in, or they would hide the track. */
const CLOSEST_POINTS = 14;
/** CSS px. A shorter span has no room for a plus. */
const SHORTEST_SPAN = 64;
const CROSS_OFFSET: Vec = [18, -18];

/** The selected track. A closed one's last point is left out of `points`. */
interface Edited {
  readonly body: Body;
  readonly track: Track;
  readonly points: readonly Vec[];
  readonly closed: boolean;
}

/** A point, or with a `look`, a button that adds or removes the point at `index`. */
interface Handle {
  readonly at: Vec;
  readonly index: number;
  readonly look?: '+' | '×';
}

/** The point that was last clicked. Any change to the selection or to the track lets go of it. */
let picked:
  | { readonly selection: object; readonly track: Track; readonly index: number }
  | undefined;

function editedTrack(view: View): Edited | undefined {
  const selection = currentSelection();
  const body = partsCount(selection) === 1 ? viewBody(view, selection.bodies[0] ?? '') : undefined;
  if (body?.shape.type !== 'track') return undefined;
  const [track, spans] = [body.shape, trackSpans(body.shape)];
  const closed = trackIsClosed(track);
  const starts = spans.map(([from]) => from);
  return { body, track, closed, points: closed ? starts : [...starts, spans.at(-1)![3]] };
}

function pickedIndex({ track }: Edited): number | undefined {
  return picked?.selection === currentSelection() && picked.track === track
    ? picked.index
    : undefined;
}

function handlesOf({ pixel }: Stage, edited: Edited): Handle[] {
  const { body, track, points } = edited;
  const gaps = trackSpans(track).map(([from, , , to]) => vecDistance(from, to) / pixel);
  const handles = points.flatMap((point, index): Handle[] => {
    const room = Math.max(gaps[index - 1] ?? Infinity, gaps[index] ?? Infinity);
    return room < CLOSEST_POINTS ? [] : [{ at: poseApply(body, point), index }];
  });
  gaps.forEach((gap, span) => {
    if (gap < SHORTEST_SPAN || track.points.length >= LIMITS.trackPoints) return;
    handles.push({
      at: poseApply(body, trackPoint(track, span + 0.5)),
      index: span + 1,
      look: '+',
    });
  });
  const index = pickedIndex(edited);
  if (index === undefined || points.length <= 2) return handles;
  const at = vecAdd(poseApply(body, points[index]!), vecScale(CROSS_OFFSET, pixel));
  return [...handles, { at, index, look: '×' }];
}

/** A loop that is left with two points opens. */
function trackThrough(points: readonly Vec[], { closed }: Edited): Track {
  return { type: 'track', points: closed && points.length > 2 ? [...points, points[0]!] : points };
}

async function reshape(
  editor: Editor,
  label: string,
  { body }: Edited,
  shape: Track,
): Promise<void> {
  if (shapeProblem(shape)) throw new Error('A track needs at least two points.');
  await edit(editor, label, [{ type: 'updateBody', id: body.id, patch: { shape } }]);
}

function removePoint(editor: Editor, edited: Edited, index: number): Promise<void> {
  return reshape(
    editor,
    'removing a point',
    edited,
    trackThrough(edited.points.toSpliced(index, 1), edited),
  );
}

function beginPointDrag(start: Pointer, edited: Edited, { at, index, look }: Handle): Drag {
  const { body, track, points } = edited;
  const withPointAt = (point: Vec): Track =>
    trackThrough(points.toSpliced(index, look ? 0 : 1, poseUnapply(body, point)), edited);
  let shape = withPointAt(at);
  const drop = (): Promise<void> =>
    reshape(start.editor, look ? 'new point' : 'moving a point', edited, shape);
  const pick = (): void => void (picked = { selection: currentSelection(), track, index });
  return {
    cursor: look ? 'copy' : 'pointer',
    move: (pointer) => (shape = withPointAt(snapPoint(pointer.point, pointer))),
    drop,
    click: look ? drop : pick,
    draw: (paint) => drawGhost(paint, { bodies: [{ ...body, shape }] }),
  };
}

/** The drag that a press here would begin, if it is on a handle of the selected track. */
export function trackHandleDrag(pointer: Pointer): Drag | undefined {
  const edited = editedTrack(pointer.view);
  if (!edited) return undefined;
  const away = ({ at }: Handle): number => vecDistance(at, pointer.point);
  const reach = Math.max(pointerReach(pointer), 7 * pointer.pixel);
  const [handle] = handlesOf(pointer, edited)
    .filter((one) => away(one) <= reach)
    .sort((a, b) => away(a) - away(b));
  if (handle?.look !== '×') return handle && beginPointDrag(pointer, edited, handle);
  const remove = (): Promise<void> => removePoint(pointer.editor, edited, handle.index);
  return { cursor: 'pointer', move() {}, drop: remove, click: remove };
}

/** For the Delete key. Says if a point was picked. */
export function removePickedPoint(editor: Editor): boolean {
  const edited = editedTrack(editor.live.getState().view);
  const index = edited && pickedIndex(edited);
  if (!edited || index === undefined) return false;
  attempt(removePoint(editor, edited, index));
  return true;
}

export function drawTrackHandles(paint: Paint): void {
  const edited = editedTrack(paint.view);
  if (!edited) return;
  const { accent } = paint.palette;
  for (const handle of handlesOf(paint, edited)) {
    if (handle.look) drawJointHandle(paint, handle);
    else if (handle.index === pickedIndex(edited)) drawDot(paint, handle.at, 6, accent);
    else drawRing(paint, handle.at, 4, accent);
  }
}
