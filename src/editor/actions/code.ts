import type { FilterTable } from '../../code/types';
import { edit } from '../commands/edit';
import type { Editor } from '../editor';

/** Merges the filters that `read` finds in some code into the scene, as one undo step. */
export function applyFilters(
  editor: Editor,
  read: () => FilterTable | Promise<FilterTable>,
): Promise<void> {
  return edit(
    editor,
    'paste of code',
    async (scene) => {
      const { mergeEdits, mergeFilters } = await import('../../code/merge');
      const merge = editor.work.getState().tape
        ? (await import('../../code/merge-names')).mergeNames
        : mergeFilters;
      return mergeEdits(scene, merge(scene, await read()));
    },
    // The bits are the game's own, wherever a later edit has moved the scene's.
    { literal: true, everyMask: true },
  );
}
