import { hoopOfRadius } from '../../geometry/hoop';
import { cos, sin } from '../../geometry/trig';
import type { Ring, Shape, Vec } from '../../geometry/types';
import { vecAdd, vecDistance, vecScale, vecSub } from '../../geometry/vec';
import { snapLength } from '../input/snap';
import type { Pointer } from '../types';

/** The shape that a drag from one point to another stands for, and where its origin lies. */
export type Sketch = (
  from: Vec,
  to: Vec,
  pointer: Pick<Pointer, 'shift' | 'pixel'>,
) => { readonly shape: Shape; readonly position: Vec };

/** px. Anything thinner sinks through floors. */
export const THINNEST = 4;

/** From corner to corner. Shift makes a square. */
export const sketchBox: Sketch = (from, to, { shift }) => {
  const [dx, dy] = vecSub(to, from);
  const least = shift ? Math.max(Math.abs(dx), Math.abs(dy), THINNEST) : THINNEST;
  const side = (span: number): number => Math.round(Math.max(Math.abs(span), least) * 10) / 10;
  const [width, height] = [side(dx), side(dy)];
  const diagonal: Vec = [dx < 0 ? -width : width, dy < 0 ? -height : height];
  return { shape: { type: 'box', width, height }, position: vecAdd(from, vecScale(diagonal, 0.5)) };
};

const sketchRadius = (...[from, to, pointer]: Parameters<Sketch>): number =>
  Math.max(THINNEST, snapLength(vecDistance(from, to), pointer));

/** From the centre outwards. */
export const sketchCircle: Sketch = (from, to, pointer) => {
  const radius = sketchRadius(from, to, pointer);
  return { shape: { type: 'circle', radius }, position: from };
};

export const sketchHoop: Sketch = (from, to, pointer) => ({
  shape: hoopOfRadius(sketchRadius(from, to, pointer)),
  position: from,
});

/** It stands on a side, so that it stays as it was drawn. */
function regularOutline(sides: number, radius: number): Ring {
  const tidy = (value: number): number => Math.round(value * 1000) / 1000 + 0;
  return Array.from({ length: sides }, (_, corner) => {
    const angle = Math.PI / 2 + ((2 * corner + 1) * Math.PI) / sides;
    return [tidy(radius * cos(angle)), tidy(radius * sin(angle))];
  });
}

/** From the centre outwards. */
export function sketchPolygon(sides: number): Sketch {
  return (from, to, pointer) => {
    const radius = sketchRadius(from, to, pointer);
    const outline = regularOutline(sides, radius);
    return { shape: { type: 'polygon', outline, holes: [] }, position: from };
  };
}

/** What a click makes: a shape of a handy size, centred on the point. */
export function sketchAt(sketch: Sketch, point: Vec, pixel: number): ReturnType<Sketch> {
  const to: Vec = sketch === sketchBox ? [40, 40] : [20, 0];
  return { shape: sketch([0, 0], to, { shift: false, pixel }).shape, position: point };
}
