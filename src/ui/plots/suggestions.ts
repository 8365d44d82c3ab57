import type { Selection } from '../../canvas/state/canvas-state';
import { FORCE_KINDS, type ForceKind, subjectCovers } from '../../scene/model/measures';
import type { Joint, Scene } from '../../scene/model/types';

function isAttached({ a, b }: Joint, ids: readonly string[]): boolean {
  return ids.length === 0 || ids.some((id) => id === a || id === b);
}

/** The selected joints, or else those of the selected bodies. With nothing selected, all. */
export function nearJoints({ joints }: Scene, selection: Selection): readonly string[] {
  if (selection.joints.length > 0) return selection.joints;
  return joints.filter((joint) => isAttached(joint, selection.bodies)).map(({ id }) => id);
}

/** The forces that the scene can exert on these bodies, or with none, on all that move. */
export function likelyForces(scene: Scene, ids: readonly string[]): ForceKind[] {
  const named = scene.bodies.filter((body) => ids.some((id) => subjectCovers(body.id, id)));
  const bodies = named.length > 0 ? named : scene.bodies.filter((body) => !body.static);
  const moves = named.length === 0 || named.some((body) => !body.static);
  const joints = scene.joints.filter((joint) => isAttached(joint, ids));
  const has = (type: string): boolean => scene.forces.some((force) => force.type === type);
  const touches = scene.bodies.filter((body) => !body.sensor).length + scene.emitters.length > 1;
  const likely: Record<ForceKind, boolean> = {
    weight: moves && scene.world.gravity.some(Boolean),
    normal: touches,
    friction: touches && bodies.some(({ friction }) => friction > 0),
    tension: joints.some(({ type }) => type !== 'spring'),
    spring: joints.some(({ type }) => type === 'spring'),
    push: scene.forces.some(
      ({ type, body }) => type === 'push' && bodies.some(({ id }) => id === body),
    ),
    attraction: has('attraction'),
    buoyancy: moves && has('fluid'),
    drag: moves && (has('fluid') || bodies.some(({ airDrag }) => airDrag > 0)),
    net: true,
  };
  return FORCE_KINDS.filter((kind) => likely[kind]);
}
