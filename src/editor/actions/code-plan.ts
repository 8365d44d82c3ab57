import { traceMerge } from '../../code/changes/trace';
import { mergeFilters, type Merge } from '../../code/merge';
import { mergeNames } from '../../code/merge-names';
import type { Reading } from '../../code/read/read';
import { buildTestScene } from '../../code/test-scene';
import { EMPTY_SCENE } from '../../scene/model/defaults';
import { isSame } from '../../scene/model/same';
import type { Editor } from '../editor';
import { gameCodeStore, setGameCode } from '../game-code';
import type { Direction } from '../history/history';
import type { WorkState } from '../state';
import { openSample } from './open';

type Work = Pick<WorkState, 'sample' | 'start' | 'scene' | 'tape'>;

/** Its filters came with the app, and say nothing about the user's game. */
export function isUntouchedExample({ sample, start, scene }: Work): boolean {
  return (
    sample && isSame(start.filters, scene.filters) && isSame(start.categories, scene.categories)
  );
}

/** What Apply would do. Throws if the scene has no room for it. */
export function planMerge(work: Work, reading: Reading): Merge {
  if (work.tape) return mergeNames(work.scene, reading);
  return mergeFilters(work.scene, reading, { isExample: isUntouchedExample(work) });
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
