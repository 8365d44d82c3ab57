import type { Shape, Vec } from '../../geometry/types';
import { BODY_DEFAULTS } from '../../scene/model/defaults';
import type { Body } from '../../scene/model/types';
import { sceneStore } from '../../editor/state';
import { uiStore } from '../state/canvas-state';
import { filterOrDefault } from '../painting/ink';
import { optionsStore } from '../state/options';

/** The current filter, or `default` if that has been deleted. */
export function filterForNewThings(): string {
  const { filters } = sceneStore.getState().settings;
  return filterOrDefault(filters, uiStore.getState().currentFilter).name;
}

/** `name` becomes its id, with a number if that is taken. */
export function newBody(name: string, shape: Shape, position: Vec): Body {
  const { fixed } = optionsStore.getState();
  const filter = filterForNewThings();
  return { ...BODY_DEFAULTS, id: name, label: name, shape, position, filter, static: fixed };
}
