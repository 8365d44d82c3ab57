import { uiStore } from '../../canvas/state/canvas-state';
import { closeWhy } from '../../canvas/state/why';
import type { Editor } from '../../editor/editor';
import { type Player, PLAYER_DEFAULTS } from '../../scene/model/player';
import type { Scene } from '../../scene/model/types';
import { useWork } from '../page-context';

function allowed<Kind extends keyof Player>({ player }: Scene, kind: Kind): Required<Player>[Kind] {
  return { ...PLAYER_DEFAULTS, ...player }[kind];
}

/** The tools or the panels that the author gives a visitor. */
export function useAllowed<Kind extends keyof Player>(kind: Kind): Required<Player>[Kind] {
  return useWork(({ scene }) => allowed(scene, kind));
}

/** Keeps an allowed tool in hand. Move comes first, since it harms nothing, and is idle unless allowed. */
export function followAllowance(editor: Editor): void {
  editor.work.subscribe(({ workId, scene }, before) => {
    const tools = allowed(scene, 'tools');
    const isNew = workId !== before.workId;
    if (isNew) closeWhy();
    else if (scene === before.scene || tools.includes(uiStore.getState().tool)) return;
    uiStore.setState({ tool: tools.includes('move') ? 'move' : (tools[0] ?? 'move') });
  });
}
