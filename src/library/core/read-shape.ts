import type { CompoundPart, PartShape, Ring, Shape, Vec } from '../../geometry/types';
import { LIMITS } from '../../scene/model/limits';
import { refuse } from '../refuse';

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

/** As in the scene format. Its parts need not touch, and may overlap. */
export interface SliceableCompound {
  readonly type: 'compound';
  readonly parts: readonly {
    readonly shape: SliceableShape;
    readonly offset?: Pair;
    readonly angle?: number;
  }[];
}

export function readPoint(name: string, value: unknown): Vec {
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

export function readAmount(name: string, value = 0): number {
  return Number.isFinite(value) && value >= 0 ? value : refuse(name, 'a number, 0 or more', value);
}

function readPartShape(name: string, shape: SliceableShape, types: string): PartShape {
  if (typeof shape !== 'object' || !shape) refuse(name, 'an object', shape);
  const { type } = shape;
  switch (type) {
    case 'box': {
      const width = readSize(`${name}.width`, shape.width);
      return { type, width, height: readSize(`${name}.height`, shape.height) };
    }
    case 'circle': {
      const radius = readSize(`${name}.radius`, shape.radius);
      const innerRadius = readAmount(`${name}.innerRadius`, shape.innerRadius);
      if (innerRadius >= radius) refuse(`${name}.innerRadius`, 'less than the radius', innerRadius);
      return { type, radius, innerRadius };
    }
    case 'polygon': {
      const outline = readRing(`${name}.outline`, shape.outline);
      return { type, outline, holes: readList(`${name}.holes`, shape.holes ?? [], readRing) };
    }
    default:
      return refuse(`${name}.type`, types, type);
  }
}

function readPart(name: string, value: unknown): CompoundPart {
  if (typeof value !== 'object' || !value) refuse(name, 'an object', value);
  const { shape, offset = [0, 0], angle = 0 } = value as SliceableCompound['parts'][number];
  return {
    shape: readPartShape(`${name}.shape`, shape, '"box", "circle" or "polygon"'),
    offset: readPoint(`${name}.offset`, offset),
    angle: Number.isFinite(angle) ? angle : refuse(`${name}.angle`, 'a finite number', angle),
  };
}

/** A copy, because what is derived from a shape is remembered, and the caller may change theirs. */
export function readShape(shape: SliceableShape | SliceableCompound): Shape {
  if (shape?.type !== 'compound')
    return readPartShape('shape', shape, '"box", "circle", "polygon" or "compound"');
  const parts = readList('shape.parts', shape.parts, readPart);
  if (parts.length === 0 || parts.length > LIMITS.compoundParts)
    refuse('shape.parts.length', `from 1 to ${LIMITS.compoundParts}`, parts.length);
  return { type: 'compound', parts };
}
