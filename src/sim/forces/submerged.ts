import { AreaSum } from './area-sum';
import type { Figure } from './figure';
import { Outline } from './outline';
import type { Target } from './target';

type Lie = 'inside' | 'outside' | 'across';

const [near, part] = [new Outline(), new Outline()];
const sum = new AreaSum();

/** px. More than rounding, so that the quick test never disagrees with the full one. */
const CLEAR = 1e-6;

/** How a disc at x, y lies to a figure. */
function discLie({ discs, rings, box }: Figure, x: number, y: number, radius: number): Lie {
  if (box && Math.abs(x) + radius + CLEAR < box[0] && Math.abs(y) + radius + CLEAR < box[1])
    return 'inside';
  let winding = 0;
  for (const disc of discs) {
    const gap = Math.sqrt(x * x + y * y) - Math.abs(disc);
    if (Math.abs(gap) < radius) return 'across';
    if (gap < 0) winding += Math.sign(disc);
  }
  for (const ring of rings) {
    let from = ring[ring.length - 1]!;
    for (const to of ring) {
      const ax = from[0] - x;
      const ay = from[1] - y;
      const bx = to[0] - x;
      const by = to[1] - y;
      from = to;
      if (Math.min(ay, by) >= radius || Math.max(ay, by) <= -radius) continue;
      const cross = ax * by - ay * bx;
      if (ay > 0 !== by > 0 && cross > 0 === by > 0) winding += by > 0 ? 1 : -1;
      if (Math.min(ax, bx) >= radius || Math.max(ax, bx) <= -radius) continue;
      const square = (bx - ax) * (bx - ax) + (by - ay) * (by - ay);
      if (cross * cross < radius * radius * square) return 'across';
    }
  }
  return winding !== 0 ? 'inside' : 'outside';
}

/** The region's centroid is at x, y from that of the body, which is round. Axes are the scene's. */
function sumRound({ discs, reach }: Figure, region: Target, x: number, y: number): void {
  for (const other of region.figure.discs) for (const own of discs) sum.addLens(own, other, x, y);
  for (const ring of region.figure.rings) {
    near.place(ring, region.cos, region.sin, x, y);
    near.clipToSquare(reach);
    for (const own of discs) sum.addOutlineInDisc(near, own);
  }
}

/** Likewise for a body that is a polygon. It is worked out along the body's axes. */
function sumPolygon(body: Target, region: Target, sceneX: number, sceneY: number): void {
  body.turn();
  const { cos, sin, figure } = body;
  const x = sceneX * cos + sceneY * sin;
  const y = sceneY * cos - sceneX * sin;
  for (const radius of region.figure.discs) {
    for (const ring of figure.layers) {
      near.place(ring, 1, 0, -x, -y);
      sum.addOutlineInDisc(near, radius);
    }
  }
  sum.shift(x, y);
  for (const ring of region.figure.rings) {
    near.place(
      ring,
      region.cos * cos + region.sin * sin,
      region.sin * cos - region.cos * sin,
      x,
      y,
    );
    near.clipToSquare(figure.reach);
    for (const convex of figure.parts) {
      part.copy(near);
      part.clipToConvex(convex);
      sum.addOutline(part);
    }
  }
  sum.turn(cos, sin);
}

/**
 * The area of a body that lies in a region, and its first moment about the body's centre of mass.
 * The result is good until the next call.
 */
export function submerged(body: Target, region: Target): Readonly<AreaSum> {
  region.turn();
  const { cos, sin } = region;
  const x = region.motion.x - body.motion.x;
  const y = region.motion.y - body.motion.y;
  sum.clear();
  const lie = discLie(region.figure, -x * cos - y * sin, x * sin - y * cos, body.reach);
  if (lie === 'inside') sum.area = body.area;
  if (lie !== 'across') return sum;
  if (body.figure.discs.length > 0) sumRound(body.figure, region, x, y);
  else sumPolygon(body, region, x, y);
  return sum;
}
