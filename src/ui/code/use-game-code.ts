import { useStore } from 'zustand';
import type { GameCode } from '../../code/changes/game-code';
import { gameCodeStore } from '../../editor/game-code';
import { useEditor, useWork } from '../page-context';

/** The code that the open scene's filters came from, if any. */
export function useGameCode(): GameCode | undefined {
  const workId = useWork((work) => work.workId);
  return useStore(gameCodeStore(useEditor()), (codes) => codes[workId]);
}
