import { ENGINES } from '../../engines/catalogue';
import type { Quantity } from '../../scene/model/measures';
import type { WorldSettings } from '../../scene/model/types';

/**
 * Whether the engine always has a true figure for a quantity: of a moving body, of a static one, or
 * of a joint that the engine solves. Where it has none, the sample is null.
 */
export function isTruthful(
  { engine }: WorldSettings,
  quantity: Quantity,
  of: 'moving' | 'static' | 'joint' = 'moving',
): boolean {
  const solved = /^(normal|friction|tension|pressure)/.test(quantity);
  return (
    ENGINES[engine].reportsImpulses ?? !(solved || (of === 'static' && quantity.startsWith('net')))
  );
}
