import { traceMerge } from '../../code/changes/trace';
import { mergeFilters, type Merge } from '../../code/merge';
import { mergeNames } from '../../code/merge-names';
import type { Reading } from '../../code/read/read';
import { buildTestScene } from '../../code/test-scene';
import { EMPTY_SCENE } from '../../scene/model/defaults';
import type { Scene } from '../../scene/model/types';
import { hasSameFilters } from '../../scene/model/same';
import type { Editor } from '../editor';
import { gameCodeStore, setGameCode } from '../game-code';
import type { Direction } from '../history/history';
import { openSample } from './open';

/** Its filters came with the app, and say nothing about the user's game. */
export function isUntouchedExample(editor: Editor, scene: Scene): boolean {
  const { sample, start, workId } = editor.work.getState();
  return sample && hasSameFilters(start, scene) && !gameCodeStore(editor).getState()[workId];
}

/** What Apply would do. Throws if the scene has no room for it. */
export function planMerge(editor: Editor, scene: Scene, reading: Reading): Merge {
  if (editor.work.getState().tape) return mergeNames(scene, reading);
  return mergeFilters(scene, reading, { isExample: isUntouchedExample(editor, scene) });
}

/** Gives what ties the scene to this code once the merge is made, or unties it when that is undone. */
export function traceTurns(
  editor: Editor,
  { reading, merge }: { readonly reading: Reading; readonly merge: Merge },
): (direction: Direction) => void {
  const { workId, tape } = editor.work.getState();
  const store = gameCodeStore(editor);
  const before = store.getState()[workId];
  const isEmpty = reading.categories.length + reading.filters.length === 0;
  const after = (tape || isEmpty ? undefined : traceMerge(reading, merge)) ?? before;
  return (direction) => store.setState({ [workId]: direction === 'undo' ? before : after });
}

/** Opens a running scene of just these filters. Undo brings the present one back. */
export async function openTestScene(editor: Editor, reading: Reading): Promise<void> {
  await openSample(editor, buildTestScene(reading), { playing: true });
  setGameCode(editor, traceMerge(reading, mergeFilters(EMPTY_SCENE, reading)));
}
