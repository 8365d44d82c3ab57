import { changeSetting } from '../../editor/actions/settings';
import type { Editor } from '../../editor/editor';
import { PANEL_NAMES, type Player, PLAYER_DEFAULTS, TOOL_NAMES } from '../../scene/model/player';
import type { Scene } from '../../scene/model/types';

export type Grants = Required<Player>;

export const GRANTABLE: Grants = { tools: TOOL_NAMES, panels: PANEL_NAMES };

/** Whether the author has made plots that a visitor would not get. */
export function hidesPlots({ plots, player }: Scene): boolean {
  return plots.length > 0 && !(player?.panels ?? PLAYER_DEFAULTS.panels).includes('plots');
}

/** Gives a visitor one tool or panel, or takes it away. The others keep the author's order. */
export function grant<List extends keyof Grants>(
  editor: Editor,
  list: List,
  name: Grants[List][number],
  granted: boolean,
): Promise<void> {
  return changeSetting(editor, `change of the visitor's ${list}`, 'player', (player) => {
    const old: readonly string[] = player?.[list] ?? PLAYER_DEFAULTS[list];
    const others = old.filter((one) => one !== name);
    return { ...player, [list]: granted ? [...others, name] : others };
  });
}
