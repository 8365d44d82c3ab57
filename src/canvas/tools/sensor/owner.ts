import type { AttachedSensor, BodyTemplate } from '../../../scene/model/types';
import type { Edit } from '../../../scene/run/commands';
import { viewBody, type View } from '../../../scene/view/view';
import type { Part } from '../../input/pick';

/** What sensors can be attached to: a body as it stands, or the body that an emitter copies. */
export interface Owner extends BodyTemplate, Part {
  readonly label: string;
}

export function findOwner(view: View, id: string): Owner | undefined {
  const body = viewBody(view, id);
  if (body) return { ...body, kind: 'bodies' };
  const emitter = view.emitters.find((one) => one.id === id);
  return emitter && { ...emitter.body, id, label: id, kind: 'emitters' };
}

export function sensorsEdit(view: View, id: string, sensors: readonly AttachedSensor[]): Edit {
  const emitter = view.emitters.find((one) => one.id === id);
  return emitter
    ? { type: 'updateEmitter', id, patch: { body: { ...emitter.body, sensors } } }
    : { type: 'updateBody', id, patch: { sensors } };
}
