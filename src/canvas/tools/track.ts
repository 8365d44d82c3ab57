import type { Editor } from '../../editor/editor';
import { boundsCentre, boundsOfPoints } from '../../geometry/bounds';
import type { Track, Vec } from '../../geometry/types';
import { shapeProblem } from '../../geometry/validity';
import { vecSub } from '../../geometry/vec';
import { checkLimit } from '../../scene/edits/checks';
import { LIMITS } from '../../scene/model/limits';
import type { Body } from '../../scene/model/types';
import type { View } from '../../scene/view/view';
import { drawGhost } from '../layers/ghost';
import { addParts } from '../state/selection';
import type { Paint, Tool } from '../types';
import { newBody } from './new-body';
import { createPenTool, type Drawing } from './pen';
import { fitStroke } from './fit-stroke';

function drawnTrack({ points, closed }: Drawing): Track {
  return { type: 'track', points: closed ? [...points, points[0]!] : points };
}

/** The origin goes to the middle, so that the body's position reads as where it is. */
function trackBody(view: View, track: Track): Body {
  const [x, y] = boundsCentre(boundsOfPoints(track.points));
  const origin: Vec = [Math.round(x), Math.round(y)];
  const points = track.points.map((point) => vecSub(point, origin));
  return { ...newBody(view, 'track', { ...track, points }, origin), static: true };
}

function add(editor: Editor, drawing: Drawing): Promise<void> {
  const track = drawnTrack(drawing);
  return addParts(editor, 'new track', (view) => {
    checkLimit(track.points.length, LIMITS.trackPoints, 'points in a track');
    if (shapeProblem(track)) throw new Error('A track needs at least two points.');
    return { bodies: [trackBody(view, track)] };
  });
}

function draw(paint: Paint, drawing: Drawing): void {
  drawGhost(paint, { bodies: [trackBody(paint.view, drawnTrack(drawing))] });
}

export function createTrackTool(): Tool {
  return createPenTool({
    pointName: 'point',
    fewest: 2,
    finishOn: 'last',
    fit: fitStroke,
    add,
    draw,
  });
}
