import type { Bounds, Vec } from '../../geometry/types';
import type { Properties } from './cascade';
import { quantities } from './lengths';

/** As in SVG's `matrix(a b c d e f)`. */
export type Matrix = readonly [a: number, b: number, c: number, d: number, e: number, f: number];

export const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];

const RADIANS = Math.PI / 180;

export function matrixApply([a, b, c, d, e, f]: Matrix, [x, y]: Vec): Vec {
  return [a * x + c * y + e, b * x + d * y + f];
}

export function matrixUnapply([a, b, c, d, e, f]: Matrix, [x, y]: Vec): Vec {
  const determinant = a * d - b * c;
  return [(d * (x - e) - c * (y - f)) / determinant, (a * (y - f) - b * (x - e)) / determinant];
}

/** How much it magnifies, as a mean over its directions. */
export function matrixScale([a, b, c, d]: Matrix): number {
  return Math.sqrt(Math.abs(a * d - b * c));
}

/** The last acts first, as in a list of transforms. */
export function matrixProduct(...matrices: Matrix[]): Matrix {
  return matrices.reduce((outer, [a, b, c, d, e, f]) => {
    const linear: Matrix = [outer[0], outer[1], outer[2], outer[3], 0, 0];
    return [
      ...matrixApply(linear, [a, b]),
      ...matrixApply(linear, [c, d]),
      ...matrixApply(outer, [e, f]),
    ];
  }, IDENTITY);
}

export function translation(x: number, y: number): Matrix {
  return [1, 0, 0, 1, x, y];
}

export function scaling(x: number, y: number): Matrix {
  return [x, 0, 0, y, 0, 0];
}

/** Takes the unit square to the bounds. */
export function boundsMatrix({ minX, minY, maxX, maxY }: Bounds): Matrix {
  return [maxX - minX, 0, 0, maxY - minY, minX, minY];
}

function about([x, y]: Vec, matrix: Matrix): Matrix {
  return matrixProduct(translation(x, y), matrix, translation(-x, -y));
}

function functionMatrix(name: string, values: number[]): Matrix {
  const [first = 0, second, third = 0, fourth = 1, fifth = 0, sixth = 0] = values;
  const angle = first * RADIANS;
  switch (name.toLowerCase()) {
    case 'matrix':
      return [first, second ?? 0, third, fourth, fifth, sixth];
    case 'translate':
    case 'translatex':
      return translation(first, second ?? 0);
    case 'translatey':
      return translation(0, first);
    case 'scale':
      return scaling(first, second ?? first);
    case 'scalex':
      return scaling(first, 1);
    case 'scaley':
      return scaling(1, first);
    case 'rotate': {
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
      return about([second ?? 0, third], [cos, sin, -sin, cos, 0, 0]);
    }
    case 'skew':
    case 'skewx':
      return [1, Math.tan((second ?? 0) * RADIANS), Math.tan(angle), 1, 0, 0];
    case 'skewy':
      return [1, Math.tan(angle), 0, 1, 0, 0];
    default:
      return IDENTITY;
  }
}

const ORIGIN_WORDS = new Map([
  ['left', '0%'],
  ['top', '0%'],
  ['center', '50%'],
  ['right', '100%'],
  ['bottom', '100%'],
]);

function originOf(text: string, viewport: Vec): Vec {
  const [first = '0', second = 'center'] = text.split(/\s+/);
  const swapped = /top|bottom/.test(first) || /left|right/.test(second);
  const place = (word: string, whole: number): number =>
    quantities(ORIGIN_WORDS.get(word) ?? word, whole)[0] ?? 0;
  return [
    place(swapped ? second : first, viewport[0]),
    place(swapped ? first : second, viewport[1]),
  ];
}

/** An element's own transform, in SVG's spelling or in that of CSS. */
export function transformOf(properties: Properties, viewport: Vec): Matrix {
  const calls = (properties.get('transform') ?? '').matchAll(/\b(\w+)\s*\(([^()]*)\)/g);
  let matrix = IDENTITY;
  for (const [, name, values] of calls) {
    matrix = matrixProduct(matrix, functionMatrix(name!, quantities(values)));
  }
  const origin = properties.get('transform-origin');
  return origin ? about(originOf(origin, viewport), matrix) : matrix;
}
