import { sameBits } from '../../filters/rule';
import type { FilterBits } from '../../filters/types';
import { gameFilterKey, type GameFilter } from '../../scene/tape/filters';
import type { Tape, TapeStep } from '../../scene/tape/types';

// What a game and its viewer say to each other by `postMessage`. The game opens the viewer, which
// says `ready` to its opener. The game answers with a `tape` and a `status`, and from then on sends
// `steps`, but nothing more of the tape until the last that it sent has had its `ack`.
// A message from a page that is unloading has no `source`, so `end` and `leave` prove theirs with
// the `token` of the viewer's `ready`.
// A game has no zod, so its validator is here. The viewer's is in `live-reader.ts`.

/** Every message has this in its field `bitslice`. */
export const LIVE_VERSION = 1;
/** In the viewer's query. It names nothing to connect to: only an opener can answer. */
export const LIVE_PARAMETER = 'live';

/** Bodies that the game gives `filter` have `bits` instead. */
export interface FilterChange {
  readonly filter: GameFilter;
  readonly bits: FilterBits;
}

/** It takes the place of any for the same filter. A filter's own bits take its change back. */
export function withChange(changes: readonly FilterChange[], change: FilterChange): FilterChange[] {
  const byKey = new Map([...changes, change].map((one) => [gameFilterKey(one.filter), one]));
  return [...byKey.values()].filter(({ filter, bits }) => !sameBits(filter, bits));
}

export const PAUSE_STATES = [
  'running',
  /** Matter is held, and so are the Phaser scenes that its bodies belong to. */
  'paused',
  /** Matter and its Runner are held. Any other loop of the game's goes on. */
  'physics',
  /** The viewer asked for a pause, and the engine is still being updated. */
  'unstoppable',
] as const;
export type PauseState = (typeof PAUSE_STATES)[number];

export type GameMessage<Step = TapeStep> =
  /** All that the game holds. Any later one replaces it: the viewer fell too far behind. */
  | (Omit<Tape, 'steps'> & {
      readonly type: 'tape';
      /** How much the game keeps, s. */
      readonly seconds: number;
      readonly steps: readonly Step[];
    })
  | { readonly type: 'steps'; readonly steps: readonly Step[] }
  | {
      readonly type: 'status';
      readonly pause: PauseState;
      readonly changes: readonly FilterChange[];
    }
  | { readonly type: 'end'; readonly reason: 'stopped' | 'unloaded'; readonly token?: string };

export type ViewerMessage =
  /** With `leave`, the viewer's page is going. */
  | { readonly type: 'ready' | 'leave'; readonly token?: string }
  | { readonly type: 'ack' }
  | { readonly type: 'pause'; readonly paused: boolean }
  /** A filter's own bits take its change back. */
  | ({ readonly type: 'filter' } & FilterChange);

export function liveMessage<Message extends GameMessage | ViewerMessage>(
  message: Message,
): Message & { readonly bitslice: number } {
  return { bitslice: LIVE_VERSION, ...message };
}

type Unread = Partial<Record<string, unknown>>;

function readBits(input: unknown): FilterBits | null {
  const { category, mask, group } = Object(input) as Unread;
  const isWord = (value: unknown): value is number =>
    typeof value === 'number' && value === value >>> 0;
  const isGroup = typeof group === 'number' && group === (group | 0);
  return isWord(category) && isWord(mask) && isGroup ? { category, mask, group } : null;
}

/** A copy that holds only what is known, or null. */
export function readViewerMessage(input: unknown): ViewerMessage | null {
  const { bitslice, type, paused, filter, bits, token } = Object(input) as Unread;
  if (bitslice !== LIVE_VERSION) return null;
  if (type === 'ack') return { type };
  if (type === 'ready' || type === 'leave')
    return typeof token === 'string' ? { type, token } : { type };
  if (type === 'pause') return typeof paused === 'boolean' ? { type, paused } : null;
  const [from, to, { name }] = [readBits(filter), readBits(bits), Object(filter) as Unread];
  if (type !== 'filter' || !from || !to || typeof name !== 'string') return null;
  return { type, filter: { name, ...from }, bits: to };
}
