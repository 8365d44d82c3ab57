import { strokeRings, type Line, type Pen } from '../../geometry/stroke';
import { ringsAreTangled } from '../../geometry/tangle';
import type { Ring, Vec } from '../../geometry/types';
import type { Budget } from './budget';
import type { Properties } from './cascade';
import type { SvgElement } from './document';
import type { Detail } from './flatten';
import { IDENTITY, matrixApply, matrixScale, type Matrix } from './matrix';
import { keyword, paintOf, type Paint, type Style, type Styled } from './paint';
import { dashesOf, penOf } from './pen';
import { regionFilled, regionJoined, ringPlaced, ringsJoined, type Region } from './regions';
import type { Note } from './report';

/** What an element paints, or a part of it. */
export interface Painted extends Paint {
  readonly polygons: Region;
  /** An `outline` is the inside of a closed hairline. A `hairline` is an open one. */
  readonly kind: 'fill' | 'stroke' | 'outline' | 'hairline';
  /** Whether it is wider than the file has it. */
  readonly widened?: boolean;
  /** The element's id. */
  readonly name?: string;
}

/** What holds throughout one reading of a file. Widths are in px of the result. */
export interface Reading {
  readonly styled: Styled;
  readonly detail: Detail;
  readonly budget: Budget;
  readonly notes: Note[];
  /** A narrower stroke is a hairline. */
  readonly hairline: number;
  /** An open hairline is made at least this wide. */
  readonly thinnest: number;
  /** The width of a browser's pixel. */
  readonly pixel: number;
}

/** What an element takes from those around it. */
export interface Context {
  readonly matrix: Matrix;
  readonly style: Style;
  readonly viewport: Vec;
  /** The elements that lead here, through references too. */
  readonly path: readonly SvgElement[];
  /** A clip takes every shape whatever its paint, and a mask takes hairlines as they are. */
  readonly purpose: 'bodies' | 'clip' | 'mask' | 'bounds';
}

const SCRIBBLE = 'A stroke crosses itself too often to make a shape of.';

const MARKERS = ['marker', 'marker-start', 'marker-mid', 'marker-end'];

function filled(lines: readonly Line[], { matrix, style, purpose }: Context): Region {
  const rule = keyword(style, purpose === 'clip' ? 'clip-rule' : 'fill-rule');
  const rings = lines.map(({ points }) => points).filter(({ length }) => length > 2);
  return regionFilled(rings, matrix, rule === 'evenodd' ? 'evenodd' : 'nonzero');
}

function stroked(lines: Iterable<Line>, pen: Pen, matrix: Matrix, budget: Budget): Region {
  const paid: Line[] = [];
  for (const line of lines) {
    budget.spend('strokes', line.points.length);
    paid.push(line);
  }
  // Widening a scribble is slow, and so is widening by an endless pen.
  if (ringsAreTangled(paid.map(({ points }) => ringPlaced(points, matrix))))
    throw new Error(SCRIBBLE);
  ringPlaced([[pen.width, pen.width]], matrix);
  const rings: Ring[] = [];
  for (const line of paid) {
    for (const ring of strokeRings(line, pen)) {
      budget.spend('points', ring.length);
      rings.push(ringPlaced(ring, matrix));
    }
  }
  return ringsJoined(rings);
}

function moved(lines: readonly Line[], matrix: Matrix): Line[] {
  return lines.map((line) => ({ ...line, points: line.points.map((p) => matrixApply(matrix, p)) }));
}

function isLoop({ points, closed }: Line): boolean {
  const [first, last] = [points[0]!, points.at(-1)!];
  // Relative steps that lead back to the start miss it by a rounding error.
  const gap = Math.hypot(last[0] - first[0], last[1] - first[1]);
  return points.length > 2 && (closed || gap <= 1e-9 * Math.hypot(...first, ...points[1]!));
}

/** A closed hairline only marks an edge, so its inside is the shape. An open one is a thin bar. */
function hairlineParts(
  lines: readonly Line[],
  pen: Pen,
  context: Context,
  { thinnest, budget }: Reading,
): Omit<Painted, keyof Paint>[] {
  const open = lines.filter((line) => !isLoop(line));
  const wide = { ...pen, width: Math.max(pen.width, thinnest) };
  return [
    { kind: 'outline', polygons: filled(lines.filter(isLoop), context) },
    {
      kind: 'hairline',
      polygons: stroked(moved(open, context.matrix), wide, IDENTITY, budget),
      widened: wide.width > pen.width,
    },
  ];
}

/** Whether the first paint is strong enough beside the second to count as the same material. */
function standsUpTo(paint: Paint, other: Paint): boolean {
  return paint.opacity > other.opacity / 2;
}

function partsOf(lines: Line[], own: Properties, context: Context, reading: Reading): Painted[] {
  const { style, matrix, viewport, purpose } = context;
  const { styled, notes, budget } = reading;
  if (purpose === 'clip') {
    return [{ kind: 'fill', polygons: filled(lines, context), color: '#000000', opacity: 1 }];
  }
  if (MARKERS.some((name) => keyword(style, name)?.startsWith('url('))) notes.push('marker');
  const fill = paintOf(styled, style, 'fill', notes);
  const polygons = fill ? filled(lines, context) : [];
  const inside: Painted[] =
    fill && polygons.length > 0 ? [{ ...fill, kind: 'fill', polygons }] : [];
  const stroke = paintOf(styled, style, 'stroke', notes);
  const pen = penOf(style, viewport, reading.detail.turn);
  if (!stroke || pen.width === 0) return inside;

  const scales = keyword(own, 'vector-effect') !== 'non-scaling-stroke';
  const onPage = { ...pen, width: pen.width * (scales ? matrixScale(matrix) : reading.pixel) };
  const solid = inside.find((paint) => standsUpTo(paint, stroke));
  if (purpose === 'bodies' && onPage.width < reading.hairline) {
    if (solid) notes.push('hairline');
    const parts = solid ? [] : hairlineParts(lines, onPage, context, reading);
    return [...inside, ...parts.map((part) => ({ ...stroke, ...part }))];
  }
  const edge = scales
    ? stroked(dashesOf(lines, own, style, viewport), pen, matrix, budget)
    : stroked(dashesOf(moved(lines, matrix), own, style, viewport), onPage, IDENTITY, budget);
  // An outline is part of its shape. As two bodies, one would rattle inside the other.
  if (purpose === 'bodies' && solid && standsUpTo(stroke, solid)) {
    return [{ ...solid, polygons: regionJoined([...polygons, ...edge]) }];
  }
  return [...inside, { ...stroke, kind: 'stroke', polygons: edge }];
}

/** The fill and the stroke of one element, back to front. */
export function shapePainted(
  lines: Line[],
  own: Properties,
  context: Context,
  reading: Reading,
): Painted[] {
  return partsOf(lines, own, context, reading)
    .filter(({ polygons }) => polygons.length > 0)
    .map((part) => ({ ...part, name: own.get('id') }));
}
