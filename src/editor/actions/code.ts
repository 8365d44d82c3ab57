import type { Merge } from '../../code/merge';
import type { Reading } from '../../code/read/read';
import { edit } from '../commands/edit';
import type { Editor } from '../editor';

/** Merges the filters that `read` finds in some code into the scene, as one undo step. */
export async function applyFilters(
  editor: Editor,
  read: () => Reading | Promise<Reading>,
): Promise<{ readonly reading: Reading; readonly merge: Merge }> {
  let applied: { reading: Reading; merge: Merge } | undefined;
  let turn: ((direction: 'undo' | 'redo') => void) | undefined;
  await edit(
    editor,
    'paste of code',
    async (scene) => {
      const [{ planMerge, traceTurns }, { mergeEdits }] = await Promise.all([
        import('./code-plan'),
        import('../../code/merge'),
      ]);
      const reading = await read();
      applied = { reading, merge: planMerge(editor, scene, reading) };
      turn = traceTurns(editor, applied);
      return mergeEdits(scene, applied.merge);
    },
    // The bits are the game's own, wherever a later edit has moved the scene's.
    { literal: true, everyMask: true, onTurn: (direction) => turn!(direction) },
  );
  turn!('redo');
  return applied!;
}
