import { commentText, stringLiteral } from '../../code/identifier';
import { vecSub } from '../../geometry/vec';
import type { Push } from '../../scene/model/forces';
import { bodyCentroid } from '../../scene/model/materials';
import type { Emitter, Scatter, Scene } from '../../scene/model/types';
import { bodyReference, listOf, object, point } from './literals';

/** Attractions and fluids are left out. */
export function carriedPushes({ forces }: Scene): Push[] {
  return forces.filter((force) => force.type === 'push');
}

/** A moving platform's is left out: its path is written for one place. */
export function carriedScatter({ scatter, body }: Emitter): Scatter | undefined {
  return body.static && body.motion ? undefined : scatter;
}

export function pushStatements(scene: Scene): string[] {
  const bodies = new Map(scene.bodies.map((body) => [body.id, body]));
  return carriedPushes(scene).map(({ id, type: _type, body, anchor, force, keys, ...rest }) => {
    const centroid = bodyCentroid(bodies.get(body)!);
    const arm = point(vecSub(anchor ?? centroid, centroid));
    const held = keys && listOf(keys.map(stringLiteral));
    const settings = object({ force: point(force), ...rest, keys: held });
    return `addPush(${bodyReference(body)}, ${arm}, ${settings}); // ${commentText(id)}`;
  });
}
