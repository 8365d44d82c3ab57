import { randomId } from '../../editor/actions/open';
import type { Editor } from '../../editor/editor';
import { GameLink } from '../../editor/live/link';
import { liveMessage, type ViewerMessage } from '../../formats/tape/live';
import { fieldOf } from '../../scene/schema/unchecked';
import { recall, remember } from '../web-storage';
import { watchedStore } from './watched';

/** So that after a reload the opener is heard only if it is still at the same origin. */
const ORIGIN_KEY = 'bitslice-game-origin';
/** Looks at the game's window, a second apart, before its silence is reported. */
const PATIENCE = 5;

const AGAIN = 'Call open() in the game to watch it. Earlier recordings are in My scenes.';
const NO_GAME = `No game is connected: its window is closed, or did not open this one. ${AGAIN}`;
const NO_ANSWER = `The game has not answered. It may have been reloaded. ${AGAIN}`;

type Page = Pick<Window, 'opener' | 'addEventListener' | 'setInterval' | 'clearInterval'>;

/** Pairs with the window that opened this one, at the origin from which that first answers. */
export function watchOpener(editor: Editor, page: Page): void {
  const game = page.opener as Window | null;
  if (!game || game.closed) return editor.notify({ kind: 'warning', text: NO_GAME });
  let origin = recall('sessionStorage', ORIGIN_KEY);
  const silence = new AbortController();

  // Until the origin is known, all that is sent is "ready". That of a local file cannot be named.
  const post = (message: ViewerMessage): void =>
    game.postMessage(liveMessage(message), origin === null || origin === 'null' ? '*' : origin);
  const token = randomId();
  const link = new GameLink(editor, (message) =>
    post(message.type === 'ready' ? { ...message, token } : message),
  );

  page.addEventListener('message', (event) => {
    const isFarewell = event.source === null && fieldOf(event.data, 'token') === token;
    if ((event.source !== game && !isFarewell) || event.origin !== (origin ?? event.origin)) return;
    if (!link.hear(event.data) || silence.signal.aborted) return;
    silence.abort();
    origin = event.origin;
    remember('sessionStorage', ORIGIN_KEY, origin);
    watchedStore.setState({ watched: { link, origin } });
  });
  page.addEventListener('pagehide', () => post({ type: 'leave', token }));

  let looks = 0;
  // A window that is closing may not get its last message out.
  const timer = page.setInterval(() => {
    if (game.closed) {
      page.clearInterval(timer);
      silence.abort();
      link.end('unloaded');
    } else if (++looks === PATIENCE && !silence.signal.aborted) {
      editor.notify({ kind: 'warning', text: NO_ANSWER, expiry: silence.signal });
    }
  }, 1000);
}
