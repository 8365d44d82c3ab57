import type { Vec } from '../../geometry/types';
import type { Properties } from './cascade';
import { lengthOf, quantities } from './lengths';

type Length = (name: string) => number | undefined;

/** A missing radius takes the other's value. */
function radiiOf(length: Length): Vec {
  const [rx, ry] = ['rx', 'ry'].map(length).map((r) => (r !== undefined && r >= 0 ? r : undefined));
  return [rx ?? ry ?? 0, ry ?? rx ?? 0];
}

function ellipsePath(length: Length, [rx, ry]: Vec): string {
  if (!(rx > 0 && ry > 0)) return '';
  const [x, y] = [length('cx') ?? 0, length('cy') ?? 0];
  const half = `A${rx} ${ry} 0 0 1`;
  return `M${x + rx} ${y} ${half} ${x - rx} ${y} ${half} ${x + rx} ${y}Z`;
}

function rectPath(length: Length): string {
  const [x = 0, y = 0, width = 0, height = 0] = ['x', 'y', 'width', 'height'].map(length);
  if (!(width > 0 && height > 0)) return '';
  const [right, bottom] = [x + width, y + height];
  const radii = radiiOf(length);
  const [rx, ry] = [Math.min(radii[0], width / 2), Math.min(radii[1], height / 2)];
  if (rx === 0 || ry === 0) return `M${x} ${y} H${right} V${bottom} H${x}Z`;
  const corner = `A${rx} ${ry} 0 0 1`;
  return [
    `M${x + rx} ${y}`,
    `H${right - rx} ${corner} ${right} ${y + ry}`,
    `V${bottom - ry} ${corner} ${right - rx} ${bottom}`,
    `H${x + rx} ${corner} ${x} ${bottom - ry}`,
    `V${y + ry} ${corner} ${x + rx} ${y}Z`,
  ].join(' ');
}

function pointsPath(text: string | undefined, end: string): string {
  const numbers = quantities(text);
  const paired = numbers.slice(0, numbers.length & ~1);
  return paired.length === 0 ? '' : `M${paired.join(' ')}${end}`;
}

/** The path data of a shape, or undefined for an element that is no shape. */
export function shapePathData(
  name: string,
  properties: Properties,
  viewport: Vec,
): string | undefined {
  const length: Length = (property) => lengthOf(properties, property, viewport);
  switch (name) {
    case 'path':
      return properties.get('d')?.replace(/^path\(\s*["']|["']\s*\)$/g, '') ?? '';
    case 'rect':
      return rectPath(length);
    case 'circle':
      return ellipsePath(length, [length('r') ?? 0, length('r') ?? 0]);
    case 'ellipse':
      return ellipsePath(length, radiiOf(length));
    case 'polygon':
    case 'polyline':
      return pointsPath(properties.get('points'), name === 'polygon' ? 'Z' : '');
    case 'line':
      return `M${['x1', 'y1', 'x2', 'y2'].map((end) => length(end) ?? 0).join(' ')}`;
    default:
      return undefined;
  }
}
