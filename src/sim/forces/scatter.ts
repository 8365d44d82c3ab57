import { shapeProperties } from '../../geometry/shape';
import { vecAdd, vecRotate, vecScale, vecSub } from '../../geometry/vec';
import { LIMITS } from '../../scene/model/limits';
import type { Body, Scatter } from '../../scene/model/types';
import { bounded } from './bounded';

/** From −1 to 1, evenly. Each character is stirred into all 32 bits, so like texts give unlike numbers. */
function noise(text: string): number {
  let hash = 0;
  for (let at = 0; at < text.length; at++) {
    hash = (hash + text.charCodeAt(at)) | 0;
    hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
    hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
    hash ^= hash >>> 16;
  }
  return (hash + 0.5) / 0x80000000;
}

/** The copy that an emitter makes at this step. It turns about its centre, and its velocity with it. */
export function scattered(body: Body, scatter: Scatter, emitterId: string, step: number): Body {
  const { seed, elapsed = 0 } = scatter;
  const draw = (name: string): number => noise(`${seed} ${step + elapsed} ${name} ${emitterId}`);
  const turn = Math.min(scatter.angle, Math.PI) * draw('angle');
  const arm = vecRotate(shapeProperties(body.shape).centroid, body.angle);
  const shift = vecScale([draw('x'), draw('y')], scatter.position);
  const [x, y] = vecAdd(vecAdd(body.position, shift), vecSub(arm, vecRotate(arm, turn)));
  return {
    ...body,
    position: [bounded(x, LIMITS.extent), bounded(y, LIMITS.extent)],
    angle: body.angle + turn,
    velocity: vecScale(vecRotate(body.velocity, turn), 1 + scatter.speed * draw('speed')),
  };
}
