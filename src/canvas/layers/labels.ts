import { memoize } from '../../geometry/memo';
import { shapeBounds, shapeContains, shapeProperties } from '../../geometry/shape';
import type { Vec } from '../../geometry/types';
import { vecDistance } from '../../geometry/vec';
import type { Body } from '../../scene/model/types';
import { placesInBoth } from '../../scene/view/near';
import { bodyMoves } from '../../scene/view/travel';
import { viewCentre, viewPose, type View } from '../../scene/view/view';
import { colliderInk } from '../painting/ink';
import { atScreenScale } from '../painting/marks';
import type { Paint } from '../types';
import { visibleBodies, type Opacity } from './bodies';
import { createLabelRoom, type LabelPlace } from './label-room';

/** Past this many, labels are clutter, and pointing at a body names it instead. */
const MOST_LABELS = 30;
/** A label that does not fit its body is written beside it, in scenes this sparse. */
const MOST_OUTSIDE = 8;
/** brick-1, brick-2 and so on say nothing once there are more than this. */
const MOST_ALIKE = 3;
/** CSS px. */
const LINE_HEIGHT = 14;

/** The label without its number. Null for a piece or a copy. */
const stemOf = memoize(({ id, label, emitter }: Body): string | null =>
  emitter === undefined && !/\.\d+$/.test(id) ? label.replace(/[\s\d_-]+$/, '') : null,
);

/** The places of those that someone placed and that are told apart by name: no pieces, copies or bricks. */
const bodiesWorthLabels = memoize((bodies: readonly Body[]): readonly number[] => {
  const stems = bodies.map(stemOf);
  const alike = new Map<string | null, number>();
  for (const stem of stems) alike.set(stem, (alike.get(stem) ?? 0) + 1);
  return [...stems.keys()].filter(
    (at) => stems[at] !== null && alike.get(stems[at]!)! <= MOST_ALIKE,
  );
});

/** The turn that lays text along a box's longer side, and never upside down. */
function readingAngle({ shape }: Body, angle: number): number {
  if (shape.type !== 'box') return 0;
  const period = shape.width > 1.5 * shape.height || shape.height > 1.5 * shape.width ? 1 : 0.5;
  const along = angle + (shape.height > 1.5 * shape.width ? Math.PI / 2 : 0) + 0.01;
  return along - Math.round(along / (period * Math.PI)) * period * Math.PI - 0.01;
}

/** Whether a line of text, turned and centred on the centre of mass, lies inside the body. */
function textFits({ shape }: Body, turn: number, halfWidth: number, halfHeight: number): boolean {
  const [x, y] = shapeProperties(shape).centroid;
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  return [-halfWidth, 0, halfWidth].every((dx) =>
    [-halfHeight, halfHeight].every((dy) =>
      shapeContains(shape, [x + dx * cos - dy * sin, y + dx * sin + dy * cos]),
    ),
  );
}

/** A joint on the centre would cross the label, which then goes under the body or nowhere. */
function hasJointAt({ joints }: View, body: Body, reach: number): boolean {
  const { centroid } = shapeProperties(body.shape);
  const near = (anchor: Vec): boolean => vecDistance(anchor, centroid) < reach;
  return joints.some(
    ({ a, b, anchorA, anchorB }) =>
      (a === body.id && near(anchorA)) || (b === body.id && near(anchorB)),
  );
}

/** So would an overlay's arrow or sign, and the label then goes over the body or nowhere. */
function hasOverlay({ settings: { overlays } }: View, body: Body): boolean {
  return bodyMoves(body) && (overlays.velocity || overlays.centres);
}

interface Place extends LabelPlace {
  readonly inside: boolean;
  /** CSS px. */
  readonly halfWidth: number;
}

/** Where the body's label could go, best first. */
function labelPlaces(paint: Paint, index: number, mayBeOutside: boolean): Place[] {
  const { context, view, pixel } = paint;
  const body = view.bodies[index]!;
  const pose = viewPose(view, index);
  const centre = viewCentre(view, index);
  let halfWidth = 0;
  atScreenScale(paint, centre, () => (halfWidth = context.measureText(body.label).width / 2 + 3));
  const [width, height] = [2 * halfWidth * pixel, LINE_HEIGHT * pixel];
  const line = { shape: { type: 'box', width, height }, halfWidth } as const;
  const turn = readingAngle(body, pose.angle);
  const crossed = hasJointAt(view, body, width / 2);
  const covered = crossed || hasOverlay(view, body);
  if (!covered && textFits(body, turn - pose.angle, width / 2, height / 2)) {
    return [{ ...line, position: centre, angle: turn, inside: true }];
  }
  if (!mayBeOutside || (body.static && !body.sensor)) return [];
  const { minY, maxY } = shapeBounds(body.shape, pose);
  const [first, onwards] = crossed ? [maxY + 11 * pixel, 1] : [minY - 10 * pixel, -1];
  // The second row is for neighbours that stand closer than their names are long.
  return [first, first + onwards * (height + pixel)].map((y) => ({
    ...line,
    position: [centre[0], y],
    angle: 0,
    inside: false,
  }));
}

function drawLabel(paint: Paint, body: Body, { position, angle, inside, halfWidth }: Place): void {
  const { context, view, palette } = paint;
  const ink = colliderInk(body, view.settings.filters, palette);
  atScreenScale(paint, position, () => {
    context.rotate(angle);
    if (body.static && !body.sensor) {
      context.fillStyle = ink.wash;
      context.fillRect(-halfWidth, 1 - LINE_HEIGHT / 2, 2 * halfWidth, LINE_HEIGHT - 2);
    }
    context.fillStyle = inside && !body.static && !body.sensor ? ink.text : ink.edge;
    context.fillText(body.label, 0, 0.5);
  });
}

/** A label that would overprint another is left out. Those that lie on their bodies come first. */
export function drawLabels(paint: Paint, opacity?: Opacity): void {
  const { context, view } = paint;
  const worthy = bodiesWorthLabels(view.bodies);
  if (worthy.length === 0) return;
  const visible = visibleBodies(paint);
  // Arrows would cross the name of the free-body diagram's body, which its card gives.
  const diagrammed = view.diagram && view.indexOf.get(view.diagram.id);
  const indices = placesInBoth(worthy, visible).filter((at) => at !== diagrammed);
  if (indices.length > MOST_LABELS) return;
  const labels = indices.map((index) => {
    const places = labelPlaces(paint, index, visible.length <= MOST_OUTSIDE);
    return { body: view.bodies[index]!, places, rank: places[0]?.inside ? 0 : 1 };
  });
  const takeRoom = createLabelRoom();
  for (const { body, places } of labels.sort((a, b) => a.rank - b.rank)) {
    const place = takeRoom(places);
    if (!place) continue;
    if (opacity) context.globalAlpha = opacity(body);
    drawLabel(paint, body, place);
  }
}
