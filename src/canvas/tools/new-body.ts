import type { Shape, Vec } from '../../geometry/types';
import { newBodyFields } from '../../scene/model/defaults';
import { nextTint } from '../../scene/model/tints';
import type { Body } from '../../scene/model/types';
import type { View } from '../../scene/view/view';
import { filterForNewThings } from '../state/canvas-state';
import { optionsStore } from '../state/options';

/** `name` becomes its id, with a number if that is taken. */
export function newBody(view: View, name: string, shape: Shape, position: Vec): Body {
  const { fixed } = optionsStore.getState();
  const filter = filterForNewThings(view);
  const usual = newBodyFields(view.settings.world);
  return { ...usual, id: name, label: name, shape, position, filter, static: fixed };
}

/** A body that is drawn to be played with. Static ones stay grey, as scenery. */
export function newTintedBody(view: View, name: string, shape: Shape, position: Vec): Body {
  const body = newBody(view, name, shape, position);
  return body.static ? body : { ...body, ...nextTint(view.bodies, view.settings.filters) };
}
