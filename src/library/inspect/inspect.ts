import { writeTape } from '../../formats/tape/write';
import type { Tape } from '../../scene/tape/types';
import type { LiveMatter } from '../matter/live';
import { refuse } from '../refuse';
import { checkGame, type NamingOptions } from './arguments';
import { openLink, type Host, type Link } from './live/link';
import { Overrides } from './live/overrides';
import { Pause, type Loops } from './live/pause';
import { readCategories } from './read/bits';
import type { GameEngine, GameMatter, ReadOptions } from './read/game';
import { readWorld } from './read/world';
import { hook } from './record/hook';
import { Spool } from './record/spool';
import { WorldWatch } from './record/watch';
import { report } from './report';

export interface InspectOptions<Body> extends NamingOptions<Body> {
  /** How much of the game's time to keep. The default is 30. */
  readonly seconds?: number;
  /** The address of Bitslice. The default is that of `npx bitslice`. */
  readonly url?: string | URL;
}

export interface Inspector {
  /** Shows the game in Bitslice, in another window. False if the browser blocked that. */
  open(this: void): boolean;
  /** The text of a file that Bitslice opens. It can be had after `stop` too. */
  recording(this: void): string;
  /** Ends the recording, and takes back the viewer's pause and its changes to filters. */
  stop(this: void): void;
}

type Page = Partial<Host & Pick<Window, 'document' | 'location'>>;

const SERVED_AT = 'http://127.0.0.1:4860/';

function readUrl(url: unknown, page: Page): URL {
  const wanted = 'an address that begins with http:// or https://';
  let address: URL;
  try {
    address = new URL(url as string, page.location?.href);
  } catch {
    refuse('options.url', wanted, url);
  }
  const isWeb = /^https?:/.test(address.protocol);
  return isWeb && (typeof url === 'string' || url instanceof URL)
    ? address
    : refuse('options.url', wanted, url);
}

/** `inspect`, in a given page and with a given default for `url`. */
export function inspectIn(
  page: Page,
  home: string,
  givenMatter: unknown,
  givenEngine: unknown,
  options: ReadOptions & Pick<InspectOptions<never>, 'seconds' | 'url'> = {},
): Inspector {
  checkGame(givenMatter, givenEngine, options, ['seconds', 'url']);
  const Matter = givenMatter as LiveMatter & GameMatter & Loops;
  const engine = givenEngine as GameEngine;
  if (!engine.detector?.bodies) refuse('engine', 'of Matter 0.19 or later', engine);
  const { seconds = 30 } = options;
  if (typeof seconds !== 'number' || !(seconds > 0 && seconds < Infinity)) {
    refuse('options.seconds', 'a number above 0', seconds);
  }
  const url = readUrl(options.url ?? home, page);

  const overrides = new Overrides(Matter, engine, options);
  const watch = new WorldWatch(Matter, engine, options, (body) => overrides.changeOn(body));
  const spool = new Spool(seconds);
  const pause = new Pause(Matter, engine);
  const categories = readCategories(options, watch.warn);
  let link: Link | null = null;
  let hasBegun = false;
  let isStopped = false;

  /** The game may build its world after this call, so step 0 is open until the first update. */
  const prepare = (): void => {
    if (!hasBegun && !isStopped) spool.prepare(watch.step(0));
  };

  const tape = (): Tape => {
    prepare();
    const world = readWorld(Matter, engine, watch.warn);
    return { title: page.document?.title ?? '', categories, world, steps: spool.steps() };
  };

  const end = (): void => {
    if (isStopped) return;
    isStopped = true;
    for (const one of hooks) one.remove();
    link?.end();
    overrides.clear();
  };

  /** Nothing that goes wrong here may reach the game's loop. */
  const guarded = (work: () => void) => (): void => {
    try {
      if (!isStopped) work();
    } catch (error) {
      report('Recording has stopped at an error. What came before it is kept.', error);
      end();
    }
  };

  // Each list of listeners is put in order while Matter is not going through it.
  const beforeUpdate = (): void => {
    prepare();
    hasBegun = true;
    pause.noteUpdate();
    hit.keep();
    after.keep();
  };
  const afterUpdate = (): void => {
    const { lastDelta } = engine.timing;
    hasBegun = true;
    overrides.apply();
    spool.push(watch.step(lastDelta! > 0 && lastDelta! < Infinity ? lastDelta! : 0));
    before.keep();
    refilter.keep();
    link?.flush();
  };
  const before = hook(engine, 'beforeUpdate', 0, guarded(beforeUpdate));
  const refilter = hook(
    engine,
    'beforeUpdate',
    -1,
    guarded(() => overrides.apply()),
  );
  const hit = hook(
    engine,
    'collisionStart',
    0,
    guarded(() => watch.noteHits()),
  );
  const after = hook(engine, 'afterUpdate', -1, guarded(afterUpdate));
  const hooks = [before, refilter, hit, after];
  for (const one of hooks) one.keep();

  return {
    open() {
      if (isStopped) throw new Error('This recorder has stopped. Call inspect() again.');
      if (!page.open) throw new Error('open() needs a browser page. Save recording() to a file.');
      if (link?.focus()) return true;
      link = openLink(page as Host, url, { spool, overrides, pause, seconds, tape });
      return !!link;
    },
    recording: () => writeTape(tape()),
    stop() {
      guarded(prepare)();
      end();
    },
  };
}

/**
 * Keeps the last seconds of a game, to be saved or shown in Bitslice. It never changes the game's
 * results. `Matter` is the caller's own copy, and the bodies come with its type.
 */
// As for `slice`, nothing can be inferred from Phaser's types.
// oxlint-disable-next-line typescript/no-explicit-any
export function inspect<Body extends object = any>(
  Matter: { readonly Body: { create(options: never): Body } },
  engine: { readonly world: object },
  options?: InspectOptions<Body>,
): Inspector {
  return inspectIn(globalThis, SERVED_AT, Matter, engine, options as ReadOptions);
}
