import { createStore, type StoreApi } from 'zustand/vanilla';
import { followNames, type GameCode } from '../code/changes/game-code';
import type { Editor } from './editor';

/** By work id. Older ones stay, because undoing an open brings their work back. */
type GameCodes = Readonly<Record<string, GameCode | undefined>>;

const stores = new WeakMap<Editor['work'], StoreApi<GameCodes>>();

/** The code that was last applied to each piece of work. It is in no scene, file or link. */
export function gameCodeStore(editor: Editor): StoreApi<GameCodes> {
  if (stores.has(editor.work)) return stores.get(editor.work)!;
  const store = createStore<GameCodes>(() => ({}));
  stores.set(editor.work, store);
  editor.work.subscribe(({ workId, scene }, old) => {
    const code = store.getState()[workId];
    if (code && (scene.filters !== old.scene.filters || scene.categories !== old.scene.categories))
      setGameCode(editor, code);
  });
  return store;
}

/** For the work that is open. */
export function setGameCode(editor: Editor, code: GameCode | undefined): void {
  const { workId, scene } = editor.work.getState();
  gameCodeStore(editor).setState({ [workId]: code && followNames(code, scene) });
}
