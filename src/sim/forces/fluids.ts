import type { Vec } from '../../geometry/types';
import { vecLength } from '../../geometry/vec';
import type { Fluid } from '../../scene/model/forces';
import { PIXELS_PER_METRE } from '../../scene/model/units';
import type { AreaSum } from './area-sum';
import { bounded } from './bounded';
import { RegionTree, type Region } from './region-tree';
import { submerged } from './submerged';
import type { Act, Target } from './target';

/** A submerged share below this is rounding, and its centroid could lie anywhere. */
const LEAST_SHARE = 1e-7;
/** A fluid that is up to this many times as dense as a body always counts in full. */
const SAFE_DENSITY_RATIO = 4;
/** px/s. It would carry a body out of the scene in one step. */
const FASTEST_FLOW = 1e8;

/** kg/s: the drag on a whole body for each px/s of its speed. */
function resistance({ drag, quadraticDrag }: Fluid, squaredSpeed: number): number {
  return bounded(drag) + (bounded(quadraticDrag) * Math.sqrt(squaredSpeed)) / PIXELS_PER_METRE;
}

/**
 * Acts at the submerged centroid, so that a current turns a wheel which dips into it. Spin is slowed
 * as if the drag were spread over the body. Each impulse at most stops the motion that it is against.
 */
function drag(target: Target, fluid: Fluid, wet: Readonly<AreaSum>, seconds: number): void {
  const { motion, inverseMass, inverseInertia } = target;
  const exposure = (wet.area / target.area) * seconds;
  const armX = wet.x / wet.area;
  const armY = wet.y / wet.area;
  const vx = motion.vx - motion.spin * armY - bounded(fluid.flow[0], FASTEST_FLOW);
  const vy = motion.vy + motion.spin * armX - bounded(fluid.flow[1], FASTEST_FLOW);
  const squaredSpeed = vx * vx + vy * vy;
  const mostGrip = 1 / (inverseMass + (armX * armX + armY * armY) * inverseInertia);
  const grip = Math.min(resistance(fluid, squaredSpeed) * exposure, mostGrip);
  const twist = grip * (armY * vx - armX * vy);

  const spin = motion.spin + twist * inverseInertia;
  const squaredRadius = target.inertia * inverseMass;
  const spread = resistance(fluid, squaredSpeed + spin * spin * squaredRadius) * squaredRadius;
  const spinGrip = Math.min(spread * exposure, 1 / inverseInertia);
  target.drag(-grip * vx, -grip * vy, twist - spinGrip * spin);
}

/**
 * kg/px². At the surface a fluid is a spring, and one stiffer than this would fling the body about.
 * So it floats at least as deep as it would `fall` in one push, which is a small part of a pixel.
 */
function mostDensity({ mass, reach, area }: Target, fall: number): number {
  return mass * Math.max(1 / (2 * reach * fall), SAFE_DENSITY_RATIO / area);
}

export function immersing(
  regions: readonly Region[],
  movers: () => readonly Target[],
  gravity: Vec,
): Act {
  const tree = new RegionTree(regions);
  const [gravityX, gravityY] = gravity;
  const pull = vecLength(gravity);
  let span = 0;

  const immerse = (target: Target, region: Region): void => {
    const fluid = region[0];
    if (target === region[1] || (target.category & fluid.mask) === 0) return;
    const wet = submerged(target, region[1]);
    if (wet.area <= LEAST_SHARE * target.area) return;
    if (fluid.drag + fluid.quadraticDrag > 0) drag(target, fluid, wet, span);
    const density = Math.min(bounded(fluid.density), mostDensity(target, pull * span * span));
    const x = -density * span * gravityX;
    const y = -density * span * gravityY;
    target.push('buoyancy', x * wet.area, y * wet.area, wet.x * y - wet.y * x);
  };
  return (_time, seconds) => {
    span = seconds;
    tree.fit();
    for (const target of movers()) tree.forEachNear(target, immerse);
  };
}
