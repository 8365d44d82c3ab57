import { liveArm, velocityAt } from '../world/live-body';
import { liveBody, type World } from '../world/world';
import { pushBody } from './impulse';

/** 1/s: the held point heads for the pointer at this many times its distance. */
const FOLLOW_RATE = 20;
/** 1/s: how quickly it takes up that velocity. Four times the above is critical damping. */
const GRIP_RATE = 4 * FOLLOW_RATE;
/** px/s², 30 g: lively, yet too weak to force a body through a floor. */
const MOST_ACCELERATION = 30_000;
/** 1/s: keeps a body that is held by a corner from whirling. */
const SPIN_DAMPING = 5;

/** Pulls the held body towards the pointer. It is no engine joint, so no mask can refuse it. */
export function pullGrabbed(world: World, seconds: number): void {
  const { grab } = world;
  const live = liveBody(world, grab?.id);
  if (!grab || !live || live.body.static) return;
  const { motion, mass } = live;
  motion.spin *= 1 - SPIN_DAMPING * seconds;

  const arm = liveArm(live, grab.anchor);
  const velocity = velocityAt(motion, arm);
  const share = Math.min(1, GRIP_RATE * seconds);
  const wantX = share * ((grab.target[0] - motion.x - arm[0]) * FOLLOW_RATE - velocity[0]);
  const wantY = share * ((grab.target[1] - motion.y - arm[1]) * FOLLOW_RATE - velocity[1]);

  // Solves K · impulse = want, where K gives the held point's change of velocity for an impulse.
  const turn = 1 / (live.inertia * world.engine.inertiaScale(live.slot));
  const xx = 1 / mass + turn * arm[1] * arm[1];
  const yy = 1 / mass + turn * arm[0] * arm[0];
  const xy = -turn * arm[0] * arm[1];
  const determinant = xx * yy - xy * xy;
  const x = (yy * wantX - xy * wantY) / determinant;
  const y = (xx * wantY - xy * wantX) / determinant;

  const scale = Math.min(1, (mass * MOST_ACCELERATION * seconds) / Math.sqrt(x * x + y * y));
  pushBody(world, live, arm, x * scale, y * scale, 'push');
}
