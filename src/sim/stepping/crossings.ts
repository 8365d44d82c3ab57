import type { Impact } from '../../contacts/types';
import type { Motion } from '../../engines/engine';
import { memoize } from '../../geometry/memo';
import { poseApply, poseUnapply } from '../../geometry/pose';
import { shapeDistance, shapeProperties, shapeRadius } from '../../geometry/shape';
import type { Shape } from '../../geometry/types';
import { vecLength } from '../../geometry/vec';
import { colliderPose, type LiveCollider } from '../world/collider';
import { placedImpact, type Placed } from '../world/impact';
import type { World } from '../world/world';

/** px of travel between looks at two shapes that are close. A briefer graze can go unseen. */
const LONGEST_STRIDE = 0.5;
/** In one leg. Past this, looks spread out, so that an absurd speed or spin cannot stall a step. */
const MOST_LOOKS = 2000;

/** A stretch of a collider's path, along which it is taken to move evenly. */
interface Leg extends Placed {
  readonly from: Motion;
  readonly to: Motion;
}

function legOf({ bodies, engine }: World, collider: LiveCollider, index: number): Leg {
  const carrier = bodies[collider.carrier]!;
  const path = engine.pathOf(carrier.slot);
  const { motion } = carrier;
  return { collider, carrier, from: path[index] ?? motion, to: path[index + 1] ?? motion };
}

/** px. The most that turning moves any of its outline. A ball's own spin moves none. */
function swing({ collider: { shape, reach }, from, to }: Leg): number {
  const arm = shape.type === 'circle' ? reach - shape.radius : reach;
  return Math.abs(to.angle - from.angle) * arm;
}

/** px. The gap between the two shrinks by no more than this. */
function mostClosing(a: Leg, b: Leg): number {
  const x = a.to.x - a.from.x - (b.to.x - b.from.x);
  const y = a.to.y - a.from.y - (b.to.y - b.from.y);
  return vecLength([x, y]) + swing(a) + swing(b);
}

function placedAt({ collider, carrier, from, to }: Leg, share: number): Placed {
  const x = from.x + (to.x - from.x) * share;
  const y = from.y + (to.y - from.y) * share;
  const angle = from.angle + (to.angle - from.angle) * share;
  // Not the velocity: a bounce at the end of the leg has changed that at once.
  const motion = { x, y, angle, vx: from.vx, vy: from.vy, spin: from.spin };
  return { collider, carrier: { ...carrier, motion } };
}

/** px, from one shape to the circle around the other. The true gap is no smaller. */
function gapToCircle(one: Placed, other: Placed): number {
  const { shape } = other.collider;
  const centre = poseApply(
    colliderPose(other.collider, other.carrier),
    shapeProperties(shape).centroid,
  );
  const local = poseUnapply(colliderPose(one.collider, one.carrier), centre);
  return Math.max(0, shapeDistance(one.collider.shape, local) - shapeRadius(shape));
}

/** px. From every side, the shape is at least this thick. */
const thickness: (shape: Shape) => number = memoize((shape: Shape): number =>
  shape.type === 'compound'
    ? Math.max(...shape.parts.map((part) => thickness(part.shape)))
    : shapeProperties(shape).area / (2 * shapeRadius(shape)),
);

/**
 * The overlaps that began and were over again inside the last substep, each as it began.
 * `before` and `after` say whether the two overlapped as the substep began, and as it ended.
 */
export function findCrossings(
  world: World,
  a: LiveCollider,
  b: LiveCollider,
  before: boolean,
  after: boolean,
): Impact[] {
  const crossings: Impact[] = [];
  // What lies in a sensor is the common case, and must cost nothing more.
  if (before && after) return crossings;
  const { engine } = world;
  const legs = Math.max(engine.pathOf(a.carrier).length, engine.pathOf(b.carrier).length);
  if (legs === 0) return crossings;
  const stride = Math.min(LONGEST_STRIDE, (thickness(a.shape) + thickness(b.shape)) / 2);

  let inside = before;
  let entry: Impact | null = null;
  // px of closing from the start of the leg to the next look. Slow pairs never get that far.
  let next = stride;
  for (let index = 0; index < legs; index++) {
    const [legA, legB] = [legOf(world, a, index), legOf(world, b, index)];
    const closing = mostClosing(legA, legB);
    while (next < closing) {
      const [hereA, hereB] = [placedAt(legA, next / closing), placedAt(legB, next / closing)];
      const gap = gapToCircle(hereA, hereB) || gapToCircle(hereB, hereA);
      const impact = gap > 0 ? null : placedImpact(hereA, hereB);
      if (impact && !inside) entry = impact;
      if (!impact && entry) {
        crossings.push(entry);
        entry = null;
      }
      inside = impact !== null;
      next += Math.max(gap + stride, closing / MOST_LOOKS);
    }
    next -= closing;
  }
  if (entry && !after) crossings.push(entry);
  return crossings;
}
