import { edit } from '../../editor/commands/edit';
import type { Editor } from '../../editor/editor';
import { boundsSize } from '../../geometry/bounds';
import { shapeBounds } from '../../geometry/shape';
import type { Bounds } from '../../geometry/types';
import { newAttraction, newFluid, newPush } from '../../scene/arranging/new-forces';
import type { Force } from '../../scene/model/forces';
import type { Body } from '../../scene/model/types';
import { viewBody, type View } from '../../scene/view/view';
import { addParts } from './selection';

export function forceOn<T extends Force['type']>(
  { forces }: View,
  body: string,
  type: T,
): Extract<Force, { type: T }> | undefined {
  return forces.find(
    (one): one is Extract<Force, { type: T }> => one.body === body && one.type === type,
  );
}

/** px at which a new attraction is as strong as gravity: well outside its body, and well inside the picture. */
export function usualReach({ shape, position }: Body, visible: Bounds): number {
  const thickness = Math.min(...boundsSize(shapeBounds(shape, { position, angle: 0 })));
  return Math.max(thickness, Math.min(...boundsSize(visible)) / 4);
}

/** A body may have many pushes, but one field of each type is enough. */
export function forceTypesOffered(view: View, body: Body): Force['type'][] {
  const fields = body.sensor ? (['attraction', 'fluid'] as const) : (['attraction'] as const);
  const pushes = body.static ? [] : (['push'] as const);
  return [...pushes, ...fields.filter((type) => !forceOn(view, body.id, type))];
}

export function usualForce(view: View, body: Body, type: Force['type'], visible: Bounds): Force {
  if (type === 'attraction') return newAttraction(view, body, usualReach(body, visible));
  return type === 'push' ? newPush(view, body) : newFluid(view, body);
}

/** Selects its body. `isTwin` finds one that makes it needless, as after half a double click. */
export function addForce(
  editor: Editor,
  force: Force,
  isTwin: (other: Force) => boolean = () => false,
): Promise<void> {
  return addParts(editor, `new ${force.type}`, (view) => {
    const { body, type } = force;
    // Time runs on while the pointer is down, and the body may have been removed.
    if (!viewBody(view, body)) return {};
    const needless = view.forces.some(
      (one) => one.body === body && one.type === type && isTwin(one),
    );
    return { forces: needless ? [] : [force], owner: body };
  });
}

export function removeForce(editor: Editor, { id, type }: Force): Promise<void> {
  return edit(editor, `${type} removal`, [{ type: 'removeForce', id }]);
}
