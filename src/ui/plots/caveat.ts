import { ENGINES } from '../../engines/catalogue';
import { partsTemplates } from '../../scene/arranging/parts';
import type { Scene } from '../../scene/model/types';

/** One line on what the scene's engine gets wrong in such a scene, if anything. */
export function engineCaveat(scene: Scene): string | undefined {
  const { caveats } = ENGINES[scene.world.engine];
  if (scene.joints.some(({ type }) => type !== 'spring')) return caveats?.joints;
  return partsTemplates(scene).some(({ restitution }) => restitution > 0)
    ? caveats?.bounces
    : caveats?.friction;
}
