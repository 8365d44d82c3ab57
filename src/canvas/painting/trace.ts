import { shapeIslands } from '../../geometry/islands';
import { poseApplyRing } from '../../geometry/pose';
import { trackSpans } from '../../geometry/track';
import type { Pose, Ring, Shape, Vec } from '../../geometry/types';

export const TURN = 2 * Math.PI;

/** A polygon's holes may wind either way, and a compound's islands may overlap. */
export function fillRule(shape: Shape): CanvasFillRule {
  return shape.type === 'compound' ? 'nonzero' : 'evenodd';
}

/** Adds the shape's true outlines and holes to the current path. Fill it by `fillRule`, unless it is a track. */
export function traceShape(path: CanvasPath, shape: Shape, { position, angle }: Pose): void {
  const [x, y] = position;
  if (shape.type === 'circle') {
    path.moveTo(x + shape.radius, y);
    path.arc(x, y, shape.radius, 0, TURN);
    if (!shape.innerRadius) return;
    path.moveTo(x + shape.innerRadius, y);
    path.arc(x, y, shape.innerRadius, 0, TURN);
  } else if (shape.type === 'track') {
    trackSpans(shape).forEach((span, index) => {
      const [from, out, back, to] = poseApplyRing({ position, angle }, span);
      if (index === 0) path.moveTo(...from!);
      path.bezierCurveTo(...out!, ...back!, ...to!);
    });
  } else if (shape.type === 'compound') {
    for (const island of shapeIslands(shape)) traceShape(path, island, { position, angle });
  } else if (shape.type === 'box') {
    traceCorners(path, shape, x, y, angle);
    path.closePath();
  } else {
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    traceRing(path, shape.outline, x, y, cos, sin);
    for (const hole of shape.holes) traceRing(path, hole, x, y, cos, sin);
  }
}

/**
 * A box's four corners, left open, as a fill needs no more. It allocates nothing and leaves the
 * context's transform alone, since it runs for a whole crowd in every frame.
 */
export function traceCorners(
  path: CanvasPath,
  shape: { readonly width: number; readonly height: number },
  x: number,
  y: number,
  angle: number,
): void {
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  const acrossX = (cos * shape.width) / 2;
  const acrossY = (sin * shape.width) / 2;
  const downX = (-sin * shape.height) / 2;
  const downY = (cos * shape.height) / 2;
  path.moveTo(x - acrossX - downX, y - acrossY - downY);
  path.lineTo(x + acrossX - downX, y + acrossY - downY);
  path.lineTo(x + acrossX + downX, y + acrossY + downY);
  path.lineTo(x - acrossX + downX, y - acrossY + downY);
}

function traceRing(
  path: CanvasPath,
  ring: Ring,
  x: number,
  y: number,
  cos: number,
  sin: number,
): void {
  for (let i = 0; i < ring.length; i++) {
    const point = ring[i]!;
    const pointX = x + point[0] * cos - point[1] * sin;
    const pointY = y + point[0] * sin + point[1] * cos;
    if (i === 0) path.moveTo(pointX, pointY);
    else path.lineTo(pointX, pointY);
  }
  path.closePath();
}

/** Adds an open line through the points to the current path. */
export function traceLine(path: CanvasPath, points: readonly Vec[]): void {
  points.forEach((point, i) => (i === 0 ? path.moveTo(...point) : path.lineTo(...point)));
}
