import fc from 'fast-check';
import type { Force } from '../../scene/model/forces';
import type { Scatter } from '../../scene/model/types';
import { anyBits, anyKeys, anyVec, between, named, optional } from './any-value';

const KINDS: Record<Force['type'], fc.Arbitrary<object>> = {
  push: optional({
    force: anyVec,
    torque: between(-100, 100),
    anchor: anyVec,
    local: fc.boolean(),
    from: between(0, 5),
    until: between(0, 60),
    period: between(0.05, 60),
    phase: between(0.001, 1),
    keys: anyKeys,
  }),
  attraction: fc.record(
    { strength: between(-100, 100), mask: anyBits },
    { requiredKeys: ['strength'] },
  ),
  fluid: fc.record(
    {
      density: between(0, 0.02),
      drag: between(0, 50),
      quadraticDrag: between(0, 50),
      flow: anyVec,
      mask: anyBits,
    },
    { requiredKeys: ['density'] },
  ),
};

/** As it is written, but for its id. */
export function anyForce(body: fc.Arbitrary<string>): fc.Arbitrary<Pick<Force, 'type' | 'body'>> {
  return fc
    .tuple(body, named('type', KINDS))
    .map(([id, own]) => ({ ...(own as Pick<Force, 'type'>), body: id }));
}

export const anyScatter = optional({
  position: between(0, 100),
  angle: between(0, 4),
  speed: between(0, 1),
  seed: fc.nat(),
  elapsed: fc.integer({ min: 1 }),
} satisfies Record<keyof Scatter, unknown>);
