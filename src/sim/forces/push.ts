import { sin } from '../../geometry/trig';
import type { Vec } from '../../geometry/types';
import { vecScale, vecSub } from '../../geometry/vec';
import type { Push } from '../../scene/model/forces';
import { PIXELS_PER_METRE } from '../../scene/model/units';
import { keyedDrive } from '../../scene/run/keys';
import { bounded } from './bounded';
import type { Act, Target } from './target';

/** s. The integral of the push's share of its full strength, so that no impulse depends on the passes. */
function actingTime(push: Push, time: number, seconds: number): number {
  const { from, until = Infinity, period, phase = 0 } = push;
  const begin = Math.max(time, from);
  const length = Math.min(time + seconds, until) - begin;
  if (length <= 0) return 0;
  if (period === undefined) return length;
  const middle = ((begin + length / 2) / period + phase) % 1;
  return sin(2 * Math.PI * middle) * sin((Math.PI * length) / period) * (period / Math.PI);
}

/** `centroid` is that of the target's shape, and `held` has the codes of the keys that are down. */
export function pushing(push: Push, target: Target, centroid: Vec, held: readonly string[]): Act {
  const drive = push.keys ? keyedDrive(push.keys, held) : 1;
  const [forceX, forceY] = vecScale(
    [bounded(push.force[0]), bounded(push.force[1])],
    PIXELS_PER_METRE,
  );
  const torque = bounded(push.torque) * PIXELS_PER_METRE * PIXELS_PER_METRE;
  const [armX, armY] = vecSub(push.anchor ?? centroid, centroid);
  return (time, seconds) => {
    const span = drive * actingTime(push, time, seconds);
    if (span === 0) return;
    target.turn();
    const { cos: c, sin: s } = target;
    const x = span * (push.local ? forceX * c - forceY * s : forceX);
    const y = span * (push.local ? forceX * s + forceY * c : forceY);
    const twist = (armX * c - armY * s) * y - (armX * s + armY * c) * x;
    target.push('push', x, y, twist + span * torque);
  };
}
