import { vecLength } from '../../geometry/vec';
import type { Link } from './joint-rows';
import type { Mover } from './rows';

/** Of the inertia of its swing about the anchor, the least that a body on a rope or a rod has. */
const LEAST_SHARE = 0.04;

/**
 * A light body that is pulled hard, or from far outside, turns more quickly than a substep can
 * follow, and overshoots until it is flung away. This lends such a body the inertia that it needs.
 * Others are left as they are. Returns what takes the loans back.
 */
export function steadyBodies(links: readonly Link[]): () => void {
  const needs = new Map<Mover, number>();
  for (const { joint, a, b, impulses } of links) {
    if (joint.type === 'weld' || joint.type === 'slider') continue;
    const pull = vecLength([impulses[0]!, impulses[1]!]);
    for (const [body, anchor] of [
      [a, joint.anchorA],
      [b, joint.anchorB],
    ] as const) {
      if (body.inverseInertia === 0) continue;
      const arm = vecLength(anchor);
      const swing = joint.type === 'pin' ? 0 : (LEAST_SHARE * arm * arm) / body.inverseMass;
      needs.set(body, (needs.get(body) ?? 0) + pull * arm + swing);
    }
  }
  const own = Array.from(needs.keys(), (body) => [body, body.inverseInertia] as const);
  for (const [body, need] of needs) body.inverseInertia = Math.min(body.inverseInertia, 1 / need);
  return () => {
    for (const [body, inverseInertia] of own) body.inverseInertia = inverseInertia;
  };
}
