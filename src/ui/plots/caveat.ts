import { ENGINES } from '../../engines/catalogue';
import { partsTemplates } from '../../scene/arranging/parts';
import { subjectJoint } from '../../scene/model/measures';
import type { Scene } from '../../scene/model/types';
import { isMetered } from '../../sim/measure/sample';
import { isTruthful } from '../../sim/measure/truthful';
import type { Line } from './lines';

/** One line on what the scene's engine gets wrong in such a scene, if anything. */
export function engineCaveat(scene: Scene): string | undefined {
  const { caveats } = ENGINES[scene.world.engine];
  if (scene.joints.some(({ type }) => type !== 'spring')) return caveats?.joints;
  return partsTemplates(scene).some(({ restitution }) => restitution > 0)
    ? caveats?.bounces
    : caveats?.friction;
}

/** Of all forces, a tape has only the net one. */
export function unrecordedLabels(lines: readonly Line[]): string[] {
  return lines
    .filter(({ quantity }) => isMetered(quantity) && !/^(net|acceleration)/.test(quantity))
    .map(({ shown }) => shown.label);
}

/** The labels of the quantities in these lines for which the scene's engine has no true figure. */
export function untrueLabels(lines: readonly Line[], scene: Scene): string[] {
  const isTrue = ({ subject, quantity }: Line): boolean => {
    const joint = scene.joints.find(({ id }) => id === subjectJoint(subject));
    if (joint) return joint.type === 'spring' || isTruthful(scene.world, quantity, 'joint');
    const fixed = scene.bodies.some((body) => body.id === subject && body.static);
    return isTruthful(scene.world, quantity, fixed ? 'static' : 'moving');
  };
  return lines.filter((line) => !isTrue(line)).map(({ shown }) => shown.label);
}
