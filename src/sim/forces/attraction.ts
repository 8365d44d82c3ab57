import type { Attraction } from '../../scene/model/forces';
import { PIXELS_PER_METRE } from '../../scene/model/units';
import { liveBody, type World } from '../world/world';
import { bounded } from './bounded';
import { targetOf, type Act, type Target } from './target';

const PIXELS_PER_CUBIC_METRE = PIXELS_PER_METRE * PIXELS_PER_METRE * PIXELS_PER_METRE;

/** px³/s² */
function strengthOf({ strength }: Attraction): number {
  return bounded(strength) * PIXELS_PER_CUBIC_METRE;
}

/** A static body is left out: nothing could move it, and a floor would outweigh all else. */
function isAttracted(target: Target, { mask }: Attraction, source: Target): boolean {
  return target !== source && target.inverseMass > 0 && (target.category & mask) !== 0;
}

/**
 * px³: the cube of the distance within which the pull fades evenly to nothing, as inside a planet.
 * That is as near as the two could come if they were solid. Where a centre lies in a hollow, so that
 * they could be one point, it is the smaller depth. And it is never so near that the pull of one
 * push, `seconds` long, would carry the two past each other.
 */
function coreCube(source: Target, target: Target, strength: number, seconds: number): number {
  const a = source.depth;
  const b = target.depth;
  const core = Math.max(a + b, Math.min(Math.abs(a), Math.abs(b)));
  const closing = Math.abs(strength) * (1 + target.mass * source.inverseMass);
  return Math.max(core * core * core, closing * seconds * seconds);
}

export function attracting(
  attraction: Attraction,
  source: Target,
  movers: () => readonly Target[],
): Act {
  const strength = strengthOf(attraction);
  return (_time, seconds) => {
    if (strength === 0) return;
    let sumX = 0;
    let sumY = 0;
    const { x: sourceX, y: sourceY } = source.motion;
    for (const target of movers()) {
      if (!isAttracted(target, attraction, source)) continue;
      const x = sourceX - target.motion.x;
      const y = sourceY - target.motion.y;
      const square = x * x + y * y;
      if (square === 0) continue;
      const cube = Math.max(
        square * Math.sqrt(square),
        coreCube(source, target, strength, seconds),
      );
      const scale = (strength / cube) * seconds * target.mass;
      target.push('attraction', x * scale, y * scale, 0);
      sumX += x * scale;
      sumY += y * scale;
    }
    source.push('attraction', -sumX, -sumY, 0);
  };
}

/** kg·px²/s², zero far apart. Velocities belong to half a push ago, so the two are taken back as far. */
function pairEnergy(source: Target, target: Target, strength: number, seconds: number): number {
  const [a, b] = [source.motion, target.motion];
  const x = a.x - b.x - ((a.vx - b.vx) * seconds) / 2;
  const y = a.y - b.y - ((a.vy - b.vy) * seconds) / 2;
  const square = x * x + y * y;
  const reach = Math.max(Math.sqrt(square), Math.cbrt(coreCube(source, target, strength, seconds)));
  return (-strength * target.mass * (3 - square / (reach * reach))) / (2 * reach);
}

/**
 * The potential energy of attraction that belongs to these bodies, kg·px²/s². Two bodies share that
 * of their pair as they share the kinetic energy that it turns into: the lighter has more, and a
 * static one none. `seconds` lie between pushes.
 */
export function attractionEnergy(world: World, ids: ReadonlySet<string>, seconds: number): number {
  const attractions = world.draft.forces.list().filter((force) => force.type === 'attraction');
  if (attractions.length === 0) return 0;
  const named = (id: string): Target => targetOf(world, liveBody(world, id)!);

  let energy = 0;
  for (const attraction of attractions) {
    const strength = strengthOf(attraction);
    if (strength === 0) continue;
    const source = named(attraction.body);
    const hasSource = ids.has(attraction.body);
    for (const id of hasSource ? world.draft.bodies.list().map((body) => body.id) : ids) {
      const target = named(id);
      if (!isAttracted(target, attraction, source)) continue;
      const ours = (hasSource ? source.inverseMass : 0) + (ids.has(id) ? target.inverseMass : 0);
      const share = ours / (source.inverseMass + target.inverseMass);
      energy += share * pairEnergy(source, target, strength, seconds);
    }
  }
  return energy;
}
