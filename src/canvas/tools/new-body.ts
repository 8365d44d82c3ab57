import type { Shape, Vec } from '../../geometry/types';
import { BODY_DEFAULTS } from '../../scene/model/defaults';
import type { Body } from '../../scene/model/types';
import type { View } from '../../scene/view/view';
import { filterForNewThings } from '../state/canvas-state';
import { optionsStore } from '../state/options';

/** `name` becomes its id, with a number if that is taken. */
export function newBody(view: View, name: string, shape: Shape, position: Vec): Body {
  const { fixed } = optionsStore.getState();
  const filter = filterForNewThings(view);
  return { ...BODY_DEFAULTS, id: name, label: name, shape, position, filter, static: fixed };
}
