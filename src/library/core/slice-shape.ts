import { boundsSize } from '../../geometry/bounds';
import { shapeBounds, shapeScaled } from '../../geometry/shape';
import { shapeSlice } from '../../geometry/slice';
import type { Ring, Shape, Vec } from '../../geometry/types';
import { shapeProblem } from '../../geometry/validity';
import { vecAdd, vecLength, vecScale, vecSub } from '../../geometry/vec';
import { checkOptions, refuse } from '../refuse';

/** `[x, y]`. Any list of numbers passes the compiler, so that a literal needs no `as const`. */
export type Pair = readonly number[];

/** As in the scene format. Boxes and circles are centred on the origin. */
export type SliceableShape =
  | { readonly type: 'box'; readonly width: number; readonly height: number }
  | { readonly type: 'circle'; readonly radius: number; readonly innerRadius?: number }
  | {
      readonly type: 'polygon';
      readonly outline: readonly Pair[];
      readonly holes?: readonly (readonly Pair[])[];
    };

export interface ShapePiece {
  type: 'polygon';
  outline: [x: number, y: number][];
  holes: [x: number, y: number][][];
}

export interface SliceShapeOptions {
  /** A piece with less area stays on its neighbour. Default 0. */
  readonly minArea?: number;
  /** So does a piece that fits between parallel lines this far apart. Default 0. */
  readonly minWidth?: number;
}

/** The geometry's tolerances are in px, so a shape is scaled until its size is between these. */
const SMALLEST = 16;
const LARGEST = 8192;

/** px, once scaled. The product of two such lengths must not overflow. */
const FURTHEST = 1e150;

/** px, once scaled. A piece this thin is a rounding error, as when a stroke follows an old cut. */
const ROUNDING = 1e-9;

function readPoint(name: string, value: unknown): Vec {
  const isPoint = Array.isArray(value) && value.length === 2;
  if (isPoint && Number.isFinite(value[0]) && Number.isFinite(value[1]))
    return [value[0], value[1]];
  return refuse(name, 'a point [x, y] of finite numbers', value);
}

function readList<T>(name: string, value: unknown, read: (name: string, item: unknown) => T): T[] {
  if (!Array.isArray(value)) refuse(name, 'an array', value);
  return Array.from(value, (item, index) => read(`${name}[${index}]`, item));
}

function readRing(name: string, value: unknown): Ring {
  const ring = readList(name, value, readPoint);
  return ring.length < 3 ? refuse(name, 'at least 3 points', value) : ring;
}

function readSize(name: string, value: number): number {
  return Number.isFinite(value) && value > 0 ? value : refuse(name, 'a number above 0', value);
}

function readAmount(name: string, value = 0): number {
  return Number.isFinite(value) && value >= 0 ? value : refuse(name, 'a number, 0 or more', value);
}

/** A copy, because what is derived from a shape is remembered, and the caller may change theirs. */
function readShape(shape: SliceableShape): Shape {
  if (typeof shape !== 'object' || !shape) refuse('shape', 'an object', shape);
  const { type } = shape;
  switch (type) {
    case 'box': {
      const width = readSize('shape.width', shape.width);
      return { type, width, height: readSize('shape.height', shape.height) };
    }
    case 'circle': {
      const radius = readSize('shape.radius', shape.radius);
      const innerRadius = readAmount('shape.innerRadius', shape.innerRadius);
      if (innerRadius >= radius) refuse('shape.innerRadius', 'less than the radius', innerRadius);
      return { type, radius, innerRadius };
    }
    case 'polygon': {
      const outline = readRing('shape.outline', shape.outline);
      return { type, outline, holes: readList('shape.holes', shape.holes ?? [], readRing) };
    }
    default:
      return refuse('shape.type', '"box", "circle" or "polygon"', type);
  }
}

/** An origin to measure from and a factor, both chosen so that no point is rounded. */
function workingFrame(shape: Shape): { origin: Vec; scale: number } {
  const bounds = shapeBounds(shape);
  const size = Math.max(...boundsSize(bounds));
  if (size > FURTHEST || (size > 0 && size < 1 / FURTHEST)) {
    refuse('shape', `between ${1 / FURTHEST} and ${FURTHEST} across`, size);
  }
  let scale = 1;
  while (size > 0 && size * scale < SMALLEST) scale *= 2;
  while (size * scale > LARGEST) scale /= 2;
  const ifFar = (start: number): number => (Math.abs(start) > 2 * size ? start : 0);
  return { origin: [ifFar(bounds.minX), ifFar(bounds.minY)], scale };
}

function shapeFrom(origin: Vec, shape: Shape): Shape {
  if (shape.type !== 'polygon') return shape;
  const moved = (ring: Ring): Ring => ring.map((point) => vecSub(point, origin));
  return { ...shape, outline: moved(shape.outline), holes: shape.holes.map(moved) };
}

/**
 * Cuts a shape, in any unit, along a stroke in the shape's own coordinates. Gives the pieces in
 * those coordinates, or `[]` if it stays whole.
 */
export function sliceShape(
  shape: SliceableShape,
  from: Pair,
  to: Pair,
  options: SliceShapeOptions = {},
): ShapePiece[] {
  const given = readShape(shape);
  const { origin, scale } = workingFrame(given);
  const working = shapeScaled(shapeFrom(origin, given), [scale, scale]);
  const problem = shapeProblem(working);
  if (problem) throw new TypeError(`shape is not valid: ${problem}.`);

  const strokeEnd = (name: string, value: Pair): Vec => {
    const point = vecScale(vecSub(readPoint(name, value), origin), scale);
    const isInReach = point.every((coordinate) => Math.abs(coordinate) < FURTHEST);
    return isInReach ? point : refuse(name, 'nearer to a shape of this size', value);
  };
  const stroke = [strokeEnd('from', from), strokeEnd('to', to)] as const;
  checkOptions(options, ['minArea', 'minWidth']);
  const rounding = ROUNDING + 4 * Number.EPSILON * vecLength(origin) * scale;
  const cut = shapeSlice(working, ...stroke, {
    minArea: readAmount('options.minArea', options.minArea) * scale * scale,
    minWidth: Math.max(rounding, readAmount('options.minWidth', options.minWidth) * scale),
  });

  const restored = (ring: Ring): ShapePiece['outline'] =>
    ring.map((point) => [...vecAdd(vecScale(point, 1 / scale), origin)]);
  return (cut?.pieces ?? []).map(({ outline, holes }) => ({
    type: 'polygon',
    outline: restored(outline),
    holes: holes.map(restored),
  }));
}
