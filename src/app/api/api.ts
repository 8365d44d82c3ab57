import { toScreen } from '../../canvas/camera/camera';
import { unusedFilterColor } from '../../filters/palette';
import { viewBodyStates } from '../../scene/view/body-state';
import { planCut } from '../../scene/cutting/plan';
import { DEFAULT_FILTER } from '../../scene/model/defaults';
import { explainColliders } from '../../scene/diagnosis/explain';
import { lintScene } from '../../scene/diagnosis/lint';
import { parseBody, parseBodyPatch, parseFilterPatch } from '../../scene/schema/parse';
import type { Scene } from '../../scene/model/types';
import type { View } from '../../scene/view/view';
import { exportFilters, importFilters } from '../../store/code';
import { edit } from '../../store/edit';
import { traverse } from '../../store/history';
import { makeLink } from '../../store/links';
import { attempt } from '../../store/notices';
import { cut } from '../../store/play';
import { enqueue } from '../../store/simulation/connection';
import { listening } from '../../store/simulation/listening';
import { openSource } from '../../store/sources';
import { frameStore, sceneStore } from '../../store/state';
import { importSvg } from '../../store/svg';
import { cancelTravel, pause, play, seek, step } from '../../store/time';
import { restart } from '../../store/work';
import {
  patchArgument,
  scenePointArgument,
  pointArgument,
  stepsArgument,
  switchArgument,
  textArgument,
} from './arguments';
import { contactCalls } from './contacts';
import { cuttingIn, holdingTurn, inTurn, sharingTurn, whenFree } from './order';
import type { Bitslice } from './types';

/** Waits for earlier calls, and answers with a copy that a script is free to change. */
function ask<T>(question: (scene: Scene, view: View) => T): Promise<T> {
  return enqueue(() => {
    const answer = question(sceneStore.getState().scene, frameStore.getState().view);
    return JSON.parse(JSON.stringify(answer)) as T;
  });
}

function open(source: unknown): Promise<void> {
  const opening = openSource(source);
  // A refused file or link is shown on the page, however it came.
  if (typeof source === 'string' || source instanceof Uint8Array) attempt(opening);
  return opening;
}

function setFilter(name: string, patch: unknown): Promise<void> {
  return edit('change filter', ({ filters, categories }) => {
    const old = filters.find((filter) => filter.name === name) ?? {
      ...DEFAULT_FILTER,
      name,
      color: unusedFilterColor(filters),
    };
    return [{ type: 'putFilter', filter: { ...old, ...parseFilterPatch(patch, categories) } }];
  });
}

/** `window.bitslice`: each call checks its arguments, then uses the same action as the UI. */
export const api: Bitslice = {
  ...contactCalls,
  open: holdingTurn(open),
  link: holdingTurn((kind) => makeLink(kind)),
  scene: inTurn(() => ask((scene) => scene)),
  state: inTurn(() =>
    ask((_scene, view) => {
      const { playing } = sceneStore.getState();
      return { step: view.step, playing, bodies: viewBodyStates(view) };
    }),
  ),
  play: inTurn(play),
  pause() {
    // It may have to wait behind the very run that it is to stop.
    cancelTravel();
    return inTurn(pause)();
  },
  restart: cuttingIn(restart),
  undo: inTurn(() => traverse('undo')),
  redo: inTurn(() => traverse('redo')),
  step(n = 1) {
    const call = async (): Promise<void> => step(stepsArgument('n', n));
    return listening.listeners.size > 0 ? sharingTurn(call) : whenFree(call)();
  },
  seek: cuttingIn((to) => seek(stepsArgument('step', to))),
  slice: inTurn((from, to) => {
    const stroke = [scenePointArgument('from', from), scenePointArgument('to', to)] as const;
    return cut((view) => planCut(view, ...stroke));
  }),
  addBody: inTurn((body) => edit('add body', [{ type: 'addBody', body: parseBody(body) }])),
  updateBody: inTurn((id, patch) =>
    edit('change body', [
      {
        type: 'updateBody',
        id: textArgument('id', id),
        patch: parseBodyPatch(patchArgument('id', id, patch)),
      },
    ]),
  ),
  removeBody: inTurn((id) => edit('delete', [{ type: 'removeBody', id: textArgument('id', id) }])),
  setFilter: inTurn((name, patch) =>
    setFilter(textArgument('name', name), patchArgument('name', name, patch)),
  ),
  explain: inTurn((a, b) =>
    ask((_scene, view) => explainColliders(view, textArgument('a', a), textArgument('b', b))),
  ),
  lint: inTurn(() =>
    ask((scene) => lintScene(scene).map(({ rule, names, text }) => ({ rule, names, text }))),
  ),
  importFilters: holdingTurn((text) => importFilters(textArgument('text', text))),
  exportFilters: holdingTurn(exportFilters),
  exportMatter: holdingTurn(async (options = {}) => {
    const portableTrig = switchArgument('portableTrig', options);
    const { writeMatterModule } = await import('../../formats/matter/module');
    return writeMatterModule(sceneStore.getState().scene, { portableTrig });
  }),
  importSvg: holdingTurn((text) => importSvg(textArgument('text', text))),
  toScreen: (point) => toScreen(pointArgument('point', point)),
};
