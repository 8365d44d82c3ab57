import { shapeProperties } from '../../geometry/shape';
import type { Vec } from '../../geometry/types';
import { bodyCentroid } from './materials';
import type { Body, Joint, Spring } from './types';
import { STEPS_PER_SECOND } from './units';

/** 1/kg: how readily the anchor moves when pushed in its easiest direction. */
function mobility(body: Body | undefined, anchor: Vec): number {
  if (!body || body.static) return 0;
  const { area, moment } = shapeProperties(body.shape);
  const centroid = bodyCentroid(body);
  // A game's body may turn more easily than its shape would.
  const least = moment * Math.min(1, body.matter?.inertiaScale ?? 1);
  const [x, y] = [anchor[0] - centroid[0], anchor[1] - centroid[1]];
  return (1 / area + (x * x + y * y) / least) / body.density;
}

/**
 * The springs as they are simulated: no stiffer, and no more damped, than is stable.
 *
 * A spring pushes once in each substep h. With w the mobility of its ends, that is stable while
 * k·w·h² + 2·c·w·h < 4. Keeping k·w·h² and c·w·h at 1 or less leaves a margin, and a body's
 * mobility counts once for each spring on it, because their pushes add up.
 */
export function stableSprings(
  joints: readonly Joint[],
  bodyOf: (id: string) => Body | undefined,
  substeps: number,
): Spring[] {
  const springs = joints.filter((joint) => joint.type === 'spring');
  const counts = new Map<string | undefined, number>();
  for (const id of springs.flatMap(({ a, b }) => [a, b])) counts.set(id, (counts.get(id) ?? 0) + 1);
  const share = (id: string | undefined, anchor: Vec): number =>
    id === undefined ? 0 : counts.get(id)! * mobility(bodyOf(id), anchor);

  const rate = STEPS_PER_SECOND * substeps;
  return springs.map((spring) => {
    const mostDamping = rate / (share(spring.a, spring.anchorA) + share(spring.b, spring.anchorB));
    return {
      ...spring,
      stiffness: Math.min(spring.stiffness, mostDamping * rate),
      damping: Math.min(spring.damping, mostDamping),
    };
  });
}
