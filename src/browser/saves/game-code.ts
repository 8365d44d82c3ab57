import type { GameCode } from '../../code/changes/game-code';
import { gameCodeStore, setGameCode } from '../../editor/game-code';
import { recall, remember } from '../web-storage';
import type { Saves } from './saves';

/** Another form of `GameCode` needs another number here. */
const KEY = 'bitslice.game-code.1';

/** In characters, of the five million or so that a site may keep. */
const MOST_KEPT = 2_000_000;

/** Each line is a save's id, a space and its code. The latest is first. */
function keptLines(): string[] {
  return recall('localStorage', KEY)?.split('\n') ?? [];
}

function keep(id: string, code: GameCode | undefined): void {
  const lines = keptLines().filter((line) => !line.startsWith(`${id} `));
  if (code) lines.unshift(`${id} ${JSON.stringify(code)}`);
  let size = 0;
  const kept = lines.filter(({ length }) => (size += length) <= MOST_KEPT);
  remember('localStorage', KEY, kept.length > 0 ? kept.join('\n') : null);
}

/** Keeps the code that was applied to each save, so that its changes are listed after a reload. */
export function keepGameCode(saves: Saves): void {
  const { editor } = saves;
  const store = gameCodeStore(editor);
  let last: { readonly id?: string; readonly code?: GameCode } = {};
  function catchUp(): void {
    const { workId, opening } = editor.work.getState();
    if (opening || workId === '') return;
    const { id } = saves.slot;
    const codes = store.getState();
    if (!(workId in codes)) {
      const line = keptLines().find((one) => one.startsWith(`${id} `));
      return setGameCode(editor, line ? JSON.parse(line.slice(id.length)) : undefined);
    }
    const code = codes[workId];
    if (code !== last.code || (code && id !== last.id)) keep(id, code);
    last = { id, code };
  }
  store.subscribe(catchUp);
  saves.current.subscribe(catchUp);
  editor.work.subscribe(({ opening }, old) => old.opening && !opening && catchUp());
  catchUp();
}
