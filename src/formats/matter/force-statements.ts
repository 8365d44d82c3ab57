import { commentText, stringLiteral } from '../../code/identifier';
import { shapeProperties } from '../../geometry/shape';
import { vecSub } from '../../geometry/vec';
import type { Push } from '../../scene/model/forces';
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
  const shapes = new Map(scene.bodies.map(({ id, shape }) => [id, shape]));
  return carriedPushes(scene).map(({ id, type: _type, body, anchor, force, keys, ...rest }) => {
    const { centroid } = shapeProperties(shapes.get(body)!);
    const arm = point(vecSub(anchor ?? centroid, centroid));
    const held = keys && listOf(keys.map(stringLiteral));
    const settings = object({ force: point(force), ...rest, keys: held });
    return `addPush(${bodyReference(body)}, ${arm}, ${settings}); // ${commentText(id)}`;
  });
}
