import {
  LIVE_PARAMETER,
  liveMessage,
  readViewerMessage,
  type GameMessage,
  type ViewerMessage,
} from '../../../formats/tape/live';
import type { Tape } from '../../../scene/tape/types';
import type { Spool } from '../record/spool';
import { report } from '../report';
import type { Overrides } from './overrides';
import type { Pause } from './pause';

/** What a link uses of the game's window. */
export type Host = Pick<Window, 'open' | 'addEventListener' | 'setInterval' | 'clearInterval'>;

export interface Linked {
  readonly spool: Spool;
  readonly overrides: Overrides;
  readonly pause: Pause;
  readonly seconds: number;
  tape(): Tape;
}

export interface Link {
  /** Whether the viewer is still there. If so, it comes to the front. */
  focus(): boolean;
  /** Sends whatever is new, unless the viewer is still busy. */
  flush(): void;
  end(): void;
}

/** A window and not a tab: a browser stops a game whose tab is hidden. */
const FEATURES = 'popup,width=1200,height=800';
/** Looks at the viewer, a second apart, before its silence is reported. */
const PATIENCE = 10;
const KEPT = 'Recording goes on.';

/** Opens the viewer and streams to it. Null if the browser would not open it. */
export function openLink(host: Host, url: URL, game: Linked): Link | null {
  const address = new URL(url);
  address.searchParams.set(LIVE_PARAMETER, '');
  const viewer = host.open(address.href, '_blank', FEATURES);
  if (!viewer) {
    report(`The pop-up was blocked. Allow pop-ups, or call open() from a click. ${KEPT}`);
    return null;
  }
  const { spool, overrides, pause, seconds } = game;
  const hearing = new AbortController();
  let isPaired = false;
  let isBusy = false;
  /** The number of the last step that the viewer was sent. */
  let sent = -1;
  let silence = 0;
  let token: string | undefined;
  let toldPause = pause.state;

  const send = (message: GameMessage): void => {
    if (isPaired) viewer.postMessage(liveMessage(message), url.origin);
  };

  const sendStatus = (): void =>
    send({ type: 'status', pause: (toldPause = pause.state), changes: overrides.list() });

  const flush = (): void => {
    if (pause.state !== toldPause) sendStatus();
    if (!isPaired || isBusy || sent === spool.count) return;
    // Step 0 may change until there is a step 1.
    send(
      sent < Math.max(spool.first, 1)
        ? { type: 'tape', seconds, ...game.tape() }
        : { type: 'steps', steps: spool.after(sent) },
    );
    sent = spool.count;
    isBusy = true;
  };

  /** A game must not stay frozen with nobody to free it. */
  const unpair = (): void => {
    isPaired = false;
    pause.set(false);
  };

  const close = (): void => {
    unpair();
    hearing.abort();
    host.clearInterval(watch);
  };

  const hear = (message: ViewerMessage): void => {
    if (message.type === 'ready') {
      unpair();
      token = message.token;
      [isPaired, isBusy, sent, silence, toldPause] = [true, false, -1, PATIENCE, pause.state];
      flush();
    }
    if (!isPaired) return;
    if (message.type === 'ack') {
      isBusy = false;
      return flush();
    }
    if (message.type === 'leave') {
      unpair();
      return report(`The viewer was reloaded or left. ${KEPT}`);
    }
    if (message.type === 'pause') pause.set(message.paused);
    if (message.type === 'filter') overrides.change(message);
    sendStatus();
  };

  const watch = host.setInterval(() => {
    if (viewer.closed) {
      close();
      // A Cross-Origin-Opener-Policy makes a window that is open look closed.
      report(
        silence < PATIENCE
          ? `The viewer was closed before it answered, or Cross-Origin-Opener-Policy cut it off. ${KEPT}`
          : `The viewer was closed. ${KEPT} Call open() to see it again.`,
      );
    } else if (++silence === PATIENCE) {
      report(`No answer from ${url.href}. Run "npx bitslice", or set options.url. ${KEPT}`);
    }
  }, 1000);

  host.addEventListener(
    'message',
    ({ source, origin, data }) => {
      const message = origin === url.origin && readViewerMessage(data);
      if (!message) return;
      const isFarewell = !source && message.type === 'leave' && token && message.token === token;
      if (source === viewer || isFarewell) hear(message);
    },
    hearing,
  );
  host.addEventListener(
    'pagehide',
    () => {
      send({ type: 'end', reason: 'unloaded', token });
      close();
    },
    hearing,
  );

  return {
    focus() {
      // A window that has gone on to another page, or never had the app, is of no more use.
      if (viewer.closed || (!isPaired && silence >= PATIENCE)) close();
      if (hearing.signal.aborted) return false;
      viewer.focus();
      return true;
    },
    flush,
    end() {
      send({ type: 'end', reason: 'stopped' });
      close();
    },
  };
}
