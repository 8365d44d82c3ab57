import type { Vec } from '../../geometry/types';
import { liveArm, velocityAt, type LiveBody } from '../world/live-body';
import { liveBody, type World } from '../world/world';
import { pushBody } from './impulse';

interface End {
  readonly arm: Vec;
  readonly point: Vec;
  readonly velocity: Vec;
}

function endOf(live: LiveBody | undefined, anchor: Vec): End {
  if (!live) return { arm: [0, 0], point: anchor, velocity: [0, 0] };
  const arm = liveArm(live, anchor);
  const { motion } = live;
  return { arm, point: [motion.x + arm[0], motion.y + arm[1]], velocity: velocityAt(motion, arm) };
}

/**
 * Hooke's law, as one impulse before each substep or pass. The engines' own springs will not do: Matter's
 * period ignores mass, and Box2D's loses a third of its swing in ten periods.
 */
export function pullSprings(world: World, seconds: number): void {
  for (const spring of world.springs) {
    const [bodyA, bodyB] = [liveBody(world, spring.a)!, liveBody(world, spring.b)];
    const [a, b] = [endOf(bodyA, spring.anchorA), endOf(bodyB, spring.anchorB)];
    const [dx, dy] = [b.point[0] - a.point[0], b.point[1] - a.point[1]];
    const distance = Math.sqrt(dx * dx + dy * dy);
    if (distance === 0) continue;
    const parting =
      ((b.velocity[0] - a.velocity[0]) * dx + (b.velocity[1] - a.velocity[1]) * dy) / distance;
    const tension = spring.stiffness * (distance - spring.length) + spring.damping * parting;
    const scale = (tension * seconds) / distance;
    pushBody(world, bodyA, a.arm, dx * scale, dy * scale, 'spring');
    if (bodyB) pushBody(world, bodyB, b.arm, -dx * scale, -dy * scale, 'spring');
    world.surroundings.meter?.addTension(spring.id, tension * seconds);
  }
}
