import { boundsCentre, boundsGrow, boundsOverlap, boundsSize } from '../../../geometry/bounds';
import { shapeRadius } from '../../../geometry/shape';
import type { Bounds, Vec } from '../../../geometry/types';
import { vecDistance, vecScale, vecSub } from '../../../geometry/vec';
import type { ForceKind } from '../../../scene/model/measures';
import { viewCentre } from '../../../scene/view/view';
import { isLight } from '../../painting/ink';
import { atScreenScale, drawDot, drawLine, strokePath } from '../../painting/marks';
import { traceLine } from '../../painting/trace';
import type { Layer, Paint } from '../../types';
import { diagramFigures, FORCE_NAMES, largestSize, newtonsText, type Figure } from './figures';
import { fullToFit, gapTo, LABEL_HEIGHT, layArrows, layLabels, type Arrow } from './layout';
import { steadyScale, type Scale } from './scale';

/** On a light canvas and on a dark one. Each has a contrast of 4.5 there, to serve for text. */
const COLORS: Readonly<Record<ForceKind, readonly [light: string, dark: string]>> = {
  weight: ['#1a5fcc', '#7db4ff'],
  normal: ['#14703f', '#6bd79b'],
  friction: ['#be2438', '#ff8c98'],
  tension: ['#8a5200', '#f3c266'],
  spring: ['#5c6b00', '#c3d65a'],
  push: ['#8a2fc4', '#d5a0ff'],
  attraction: ['#b01f7c', '#ff94d6'],
  buoyancy: ['#006e80', '#5fd6e8'],
  drag: ['#b04300', '#ffa56b'],
  net: ['#1c1d26', '#e9eaf1'],
};

/** CSS px. The longest arrow is a share of the canvas's shorter side, within these limits. */
const REACH = { share: 0.42, least: 70, most: 190 };
/** CSS px: half of the shaft's width, half of the head's, and the head's length. */
const SOLID = { shaft: 1.5, barb: 5.5, head: 12 };
const HOLLOW = { shaft: 3, barb: 8, head: 13 };
/** CSS px. A label that is further than this from its arrow gets a line to it. */
const LEADER_FROM = 12;
/** CSS px between a label and the canvas's side. */
const EDGE = 4;

function colorOf({ palette }: Paint, { kind }: Figure): string {
  return COLORS[kind][isLight(palette.background) ? 0 : 1];
}

/** The net force is no force of its own, so it is hollow. An edge keeps each clear of any body. */
function drawForceArrow(paint: Paint, { figure, from, to, way, broken }: Arrow): void {
  const { context, palette } = paint;
  const length = vecDistance(from, to);
  if (length < 1) return;
  const hollow = figure.kind === 'net';
  const { shaft, barb, head } = hollow ? HOLLOW : SOLID;
  const shrink = Math.min(1, length / head);
  const neck = length - head * shrink;
  const side: Vec[] = [
    [0, shaft * shrink],
    [neck, shaft * shrink],
    [neck, barb * shrink],
  ];
  const color = colorOf(paint, figure);
  context.save();
  context.translate(...from);
  context.rotate(Math.atan2(way[1], way[0]));
  context.beginPath();
  traceLine(context, [...side, [length, 0], ...side.map(([x, y]): Vec => [x, -y]).reverse()]);
  context.closePath();
  strokePath(paint, palette.background, hollow ? 4 : 2.5);
  context.fillStyle = hollow ? palette.background : color;
  context.fill();
  if (hollow) strokePath(paint, color, 1.5);
  if (broken) {
    const slash = (x: number): Vec[] => [
      [x - 3, 7],
      [x + 3, -7],
    ];
    const at = 0.7 * length;
    drawLine(paint, slash(at), palette.background, 5);
    for (const edge of [-3, 3]) drawLine(paint, slash(at + edge), color, 1.5);
  }
  context.restore();
}

function labelText({ kind, size }: Figure): string {
  return `${FORCE_NAMES[kind]} ${newtonsText(size, 3)} N`;
}

function drawLabel(paint: Paint, { figure }: Arrow, box: Bounds): void {
  const { context, palette } = paint;
  const color = colorOf(paint, figure);
  context.beginPath();
  context.roundRect(box.minX, box.minY, ...boundsSize(box), LABEL_HEIGHT / 3);
  context.fillStyle = palette.background;
  context.fill();
  if (figure.kind === 'net') strokePath(paint, color, 1);
  const [x, y] = boundsCentre(box);
  context.fillStyle = color;
  context.fillText(labelText(figure), x, y + 0.5);
}

/** The forces on one body, as labelled arrows to one scale. */
function drawDiagram(scenePaint: Paint, kept: { scale?: Scale }): void {
  const { context, view, palette, pixel, visible, clearTop, clearBottom } = scenePaint;
  if (!view.diagram) return;
  const { id } = view.diagram;
  const figures = diagramFigures(view, view.diagram);
  const index = view.indexOf.get(id)!;
  const centre = viewCentre(view, index);
  const canvas = {
    minX: (visible.minX - centre[0]) / pixel,
    minY: (visible.minY - centre[1]) / pixel,
    maxX: (visible.maxX - centre[0]) / pixel,
    maxY: (visible.maxY - centre[1]) / pixel,
  };
  const radius = shapeRadius(view.bodies[index]!.shape) / pixel;
  if (!boundsOverlap(canvas, { minX: -radius, minY: -radius, maxX: radius, maxY: radius })) return;
  const wanted = REACH.share * Math.min(...boundsSize(canvas));
  const reach = Math.max(REACH.least, Math.min(REACH.most, wanted));
  const clear = {
    ...boundsGrow(canvas, -EDGE),
    minY: (clearTop - centre[1]) / pixel,
    maxY: (clearBottom - centre[1]) / pixel,
  };
  const room = { reach, radius, clear };
  kept.scale = steadyScale(
    kept.scale,
    id,
    view.step,
    largestSize(figures),
    fullToFit(figures, room),
  );
  const arrows = layArrows(figures, kept.scale.full, room);

  const paint = { ...scenePaint, pixel: 1 };
  atScreenScale(scenePaint, centre, () => {
    context.font = `600 12px ${palette.font}`;
    // With every digit as wide as a 0, a label keeps its place while its value runs.
    const widths = figures.map(
      (figure) => context.measureText(labelText(figure).replace(/\d/g, '0')).width + 10,
    );
    const handles = paint.handles.map((at) => vecScale(vecSub(at, centre), 1 / pixel));
    const boxes = layLabels(arrows, widths, clear, handles);
    const labelled = arrows.flatMap((arrow, at) => (boxes[at] ? [{ arrow, box: boxes[at] }] : []));
    for (const { arrow, box } of labelled) {
      const { at, distance } = gapTo(box, arrow.to);
      if (distance > LEADER_FROM && arrow.figure.size > 0)
        drawLine(paint, [arrow.to, at], colorOf(paint, arrow.figure), 0.75);
    }
    for (const arrow of arrows) drawForceArrow(paint, arrow);
    drawDot(paint, [0, 0], 3.5, palette.text);
    strokePath(paint, palette.background, 1);
    for (const { arrow, box } of labelled) drawLabel(paint, arrow, box);
  });
}

/** A layer keeps its scale from picture to picture, so each timeline that is drawn needs its own. */
export function createFreeBodyLayer(): Layer {
  const kept = {};
  return (paint) => drawDiagram(paint, kept);
}

export const drawFreeBody = createFreeBodyLayer();
