import { vecCross, vecDot } from '../../geometry/vec';
import type { Engine, Gauge } from '../engine';
import { ropeSpan, type JointOf } from '../joint-geometry';
import { anchorOf, inverseInertiaOf, type Bodies } from './tracked';

/** The share of its stretch that a rope takes back in one pull. */
const RECOVERY = 0.2;
/** px/s. A rope that is made too short hauls no faster than this. */
const FASTEST_RECOVERY = 300;

/** Box2D 3 has no pulleys. Applies and gives the impulse that keeps a rope's length for `seconds`. */
export function pullOverPulleys(
  rope: JointOf<'rope'>,
  bodies: Bodies,
  seconds: number,
  engine: Pick<Engine, 'setVelocity'>,
  gauge?: Gauge,
): number {
  const a = anchorOf(bodies, rope.a, rope.anchorA);
  const b = anchorOf(bodies, rope.b, rope.anchorB);
  const { length, pullA, pullB } = ropeSpan(a.point, rope.pulleys, b.point);
  const pulls = [
    [a, pullA],
    [b, pullB],
  ] as const;

  let paying = 0;
  let mobility = 0;
  for (const [{ body, arm }, pull] of pulls) {
    if (!body) continue;
    const lever = vecCross(arm, pull);
    paying -= body.vx * pull[0] + body.vy * pull[1] + body.spin * lever;
    if (body.definition.static) continue;
    mobility += vecDot(pull, pull) / body.definition.mass + lever * lever * inverseInertiaOf(body);
  }
  const stretch = (length - rope.length) / seconds;
  const excess = paying + Math.min(stretch, RECOVERY * stretch, FASTEST_RECOVERY);
  if (excess <= 0 || mobility === 0) return 0;

  const impulse = excess / mobility;
  for (const [{ body, arm }, pull] of pulls) {
    if (!body) continue;
    gauge?.add(body.slot, 'tension', pull[0] * impulse, pull[1] * impulse);
    if (body.definition.static) continue;
    const change = impulse / body.definition.mass;
    const spin = body.spin + impulse * vecCross(arm, pull) * inverseInertiaOf(body);
    engine.setVelocity(body.slot, body.vx + pull[0] * change, body.vy + pull[1] * change, spin);
  }
  return impulse;
}
