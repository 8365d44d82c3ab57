import { boundsOfPoints, boundsUnion } from '../../geometry/bounds';
import { shapeBounds } from '../../geometry/shape';
import type { Bounds } from '../../geometry/types';
import { jointFixedPoints } from '../joints/path';
import type { BodyTemplate, Scene } from '../model/types';
import type { Edit } from '../run/commands';
import { placesOf } from '../view/near';
import { viewBodyAt, type View } from '../view/view';

/** Some of a scene's contents, or things that are about to join it. */
export type Parts = Pick<Scene, PartKind> & Partial<Pick<Scene, 'forces'>>;

/** What can be chosen. A force goes with its body. */
export type PartKind = 'bodies' | 'joints' | 'emitters';

export type PartIds = Readonly<Record<PartKind, readonly string[]>>;

export const NO_PARTS: Parts = { bodies: [], joints: [], emitters: [] };

export function partsCount({ bodies, joints, emitters }: Parts | PartIds): number {
  return bodies.length + joints.length + emitters.length;
}

export function partsIds({ bodies, joints, emitters }: Parts): PartIds {
  const ids = (items: readonly { id: string }[]): string[] => items.map(({ id }) => id);
  return { bodies: ids(bodies), joints: ids(joints), emitters: ids(emitters) };
}

/** The bodies, then the body that each emitter copies. */
export function partsTemplates({ bodies, emitters }: Parts): BodyTemplate[] {
  return [...bodies, ...emitters.map(({ body }) => body)];
}

/** Those of the ids that exist, back to front, with the bodies as they are at this step. */
export function viewParts(view: View, ids: PartIds): Parts {
  const among = <T extends { id: string }>(items: readonly T[], wanted: readonly string[]): T[] => {
    const set = new Set(wanted);
    return set.size === 0 ? [] : items.filter(({ id }) => set.has(id));
  };
  return {
    bodies: placesOf(view, ids.bodies).map((index) => viewBodyAt(view, index)),
    joints: among(view.joints, ids.joints),
    emitters: among(view.emitters, ids.emitters),
  };
}

/** Of the bodies, the emitters, pulleys and anchors on the world. Null if there are none. */
export function partsBounds(parts: Parts): Bounds | null {
  const all = [
    ...partsTemplates(parts).map((body) => shapeBounds(body.shape, body)),
    ...parts.joints.flatMap(jointFixedPoints).map((point) => boundsOfPoints([point])),
  ];
  return all.length > 0 ? all.reduce((a, b) => boundsUnion(a, b)) : null;
}

export function addPartsEdits({ bodies, joints, emitters, forces = [] }: Parts): Edit[] {
  return [
    ...bodies.map((body): Edit => ({ type: 'addBody', body })),
    ...joints.map((joint): Edit => ({ type: 'addJoint', joint })),
    ...emitters.map((emitter): Edit => ({ type: 'addEmitter', emitter })),
    ...forces.map((force): Edit => ({ type: 'addForce', force })),
  ];
}

export function removePartsEdits({ bodies, joints, emitters }: Parts): Edit[] {
  // Joints go first, because a body takes its joints with it.
  return [
    ...joints.map(({ id }): Edit => ({ type: 'removeJoint', id })),
    ...bodies.map(({ id }): Edit => ({ type: 'removeBody', id })),
    ...emitters.map(({ id }): Edit => ({ type: 'removeEmitter', id })),
  ];
}
