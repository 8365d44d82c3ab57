import { boundsSize } from '../../geometry/bounds';
import { shapePieces } from '../../geometry/pieces';
import { polygonMapped } from '../../geometry/polygon';
import { shapeBounds, shapeScaled } from '../../geometry/shape';
import type { Shape, Vec } from '../../geometry/types';
import { shapeProblem } from '../../geometry/validity';
import { vecAdd, vecLength, vecScale, vecSub } from '../../geometry/vec';
import { checkOptions, refuse } from '../refuse';
import {
  readAmount,
  readPoint,
  readShape,
  type Pair,
  type SliceableCompound,
  type SliceableShape,
} from './read-shape';

export interface ShapePiece {
  type: 'polygon';
  outline: [x: number, y: number][];
  holes: [x: number, y: number][][];
}

/** A piece of a compound that is more than one polygon. */
export interface CompoundPiece {
  type: 'compound';
  parts: { shape: SliceableShape; offset: [x: number, y: number]; angle: number }[];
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

/** A box or a circle holds its origin, and so is never moved. */
function shapeMoved(shape: Shape, by: Vec): Shape {
  if (shape.type === 'compound') {
    const parts = shape.parts.map((part) => ({ ...part, offset: vecAdd(part.offset, by) }));
    return { ...shape, parts };
  }
  if (shape.type !== 'polygon') return shape;
  return { ...shape, ...polygonMapped(shape, (ring) => ring.map((point) => vecAdd(point, by))) };
}

/**
 * Cuts a shape, in any unit, along a stroke in the shape's own coordinates. Gives the pieces in
 * those coordinates, or `[]` if it stays whole.
 */
export function sliceShape(
  shape: SliceableShape,
  from: Pair,
  to: Pair,
  options?: SliceShapeOptions,
): ShapePiece[];
/** A compound's pieces keep the parts that were not cut. */
export function sliceShape(
  shape: SliceableShape | SliceableCompound,
  from: Pair,
  to: Pair,
  options?: SliceShapeOptions,
): (ShapePiece | CompoundPiece)[];
// `Parameters` and `ReturnType` read the last signature, and a call with `any` takes the first.
export function sliceShape(
  shape: SliceableShape,
  from: Pair,
  to: Pair,
  options?: SliceShapeOptions,
): ShapePiece[];
export function sliceShape(
  shape: SliceableShape | SliceableCompound,
  from: Pair,
  to: Pair,
  options: SliceShapeOptions = {},
): (ShapePiece | CompoundPiece)[] {
  const given = readShape(shape);
  const { origin, scale } = workingFrame(given);
  const working = shapeScaled(shapeMoved(given, vecSub([0, 0], origin)), [scale, scale]);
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
  const pieces = shapePieces(working, ...stroke, {
    minArea: readAmount('options.minArea', options.minArea) * scale * scale,
    minWidth: Math.max(rounding, readAmount('options.minWidth', options.minWidth) * scale),
  });
  const restored = pieces.map((piece) =>
    shapeMoved(shapeScaled(piece, [1 / scale, 1 / scale]), origin),
  );
  return restored as (ShapePiece | CompoundPiece)[];
}
