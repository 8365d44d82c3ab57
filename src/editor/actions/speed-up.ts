import { ENGINES, FASTEST_ENGINE } from '../../engines/catalogue';
import type { WorldSettings } from '../../scene/model/types';
import { edit } from '../commands/edit';
import type { Editor } from '../editor';

const FASTEST = { engine: FASTEST_ENGINE, sleep: true, substeps: 1, fine: undefined } as const;

/** What `speedUp` would change, in words. Empty if there is nothing left to change. */
export function speedUpChanges({ engine, sleep, substeps, fine }: WorldSettings): string[] {
  return [
    ...(engine === FASTEST.engine ? [] : [`${ENGINES[FASTEST.engine].library} as the engine`]),
    ...(sleep ? [] : ['sleep for resting bodies']),
    ...(substeps === FASTEST.substeps ? [] : [`1 substep in place of ${substeps}`]),
    ...(fine ? ['no fine steps'] : []),
  ];
}

/** Gives the world the settings under which a step is quickest, as one undo step at most. */
export function speedUp(editor: Editor): Promise<void> {
  return edit(editor, 'faster settings', ({ world }) =>
    speedUpChanges(world).length === 0
      ? []
      : [{ type: 'updateSettings', patch: { world: { ...world, ...FASTEST } } }],
  );
}
