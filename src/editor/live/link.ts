import { createStore } from 'zustand/vanilla';
import type { Filter, FilterBits } from '../../filters/types';
import {
  withChange,
  type FilterChange,
  type GameMessage,
  type PauseState,
  type ViewerMessage,
} from '../../formats/tape/live';
import { GameMessageReader } from '../../formats/tape/live-reader';
import { gameFilterKey, type GameFilter } from '../../scene/tape/filters';
import { TAPE_LIMITS } from '../../scene/tape/limits';
import { castFilters, type Reel } from '../../scene/tape/reel';
import { randomId } from '../actions/open';
import { edit } from '../commands/edit';
import type { Editor } from '../editor';
import type { Game, Notice } from '../state';
import { attachGame } from '../tape/growing';
import { changedFilters } from './filters';
import { Inbox } from './inbox';

export interface LinkState {
  readonly phase: 'waiting' | 'live' | 'ended';
  /** Of the work that shows the game. */
  readonly workId: string;
  readonly pause: PauseState;
  /** They outlast the game, which a developer reloads to put them in its code. */
  readonly changes: readonly FilterChange[];
}

const KEPT = 'What was recorded is kept. Call open() in the game to watch it again.';
const ENDINGS = {
  stopped: 'The game has stopped its recorder. What was recorded is kept.',
  unloaded: `The game was reloaded or closed. ${KEPT}`,
};
const UNSTOPPABLE =
  'This game cannot be paused, because its loop keeps its own copy of Engine.update. It goes on, and this picture stands still.';
const SET_ASIDE = 'The game is not on show, and goes on by itself.';

/** The viewer's side of the live protocol. Whoever makes it decides whose messages it hears. */
export class GameLink {
  readonly state = createStore<LinkState>(() => ({
    phase: 'waiting',
    workId: randomId(),
    pause: 'running',
    changes: [],
  }));
  readonly #editor: Editor;
  readonly #post: (message: ViewerMessage) => void;
  readonly #reader = new GameMessageReader();
  readonly #inbox: Inbox;
  /** Requests whose `status` is still to come. An earlier one would undo what has been shown since. */
  #unanswered = 0;
  #notice = new AbortController();

  readonly #game: Game = {
    filters: (tape) => [...this.#listed(tape).values()],
    changeFilters: (filters) => {
      for (const filter of filters) {
        const source = castFilters(this.#tape!.cast).origin(filter.name);
        if (source) this.#change(source, filter);
      }
    },
    setPlaying: (playing) => {
      this.#ask({ type: 'pause', paused: !playing });
      this.#inbox.deliver();
    },
  };

  constructor(editor: Editor, post: (message: ViewerMessage) => void) {
    this.#editor = editor;
    this.#post = post;
    this.#inbox = new Inbox(editor, this.state, this.#game, {
      taken: () => this.#send({ type: 'ack' }),
      opened: () => this.#attach(),
      failed: (error) => this.#report(error),
    });
    let wasShown = false;
    editor.work.subscribe(({ opening, workId }, before) => {
      const isShown = workId === this.state.getState().workId;
      if (opening || !before.opening || isShown === wasShown) return;
      wasShown = isShown;
      if (isShown) this.#comeBack();
      else this.#setAside();
    });
    this.#begin();
  }

  /** Whether it was a message of the protocol, right or wrong. */
  hear(data: unknown): boolean {
    if (this.#phase === 'ended') return false;
    try {
      const message = this.#reader.read(data);
      if (message) this.#take(message);
      return message !== null;
    } catch (error) {
      this.#report(error);
      return true;
    }
  }

  /** The game has gone. */
  end(reason: keyof typeof ENDINGS): void {
    if (this.#phase === 'ended') return;
    this.state.setState({ phase: 'ended', pause: 'running' });
    this.#say({ kind: 'warning', text: ENDINGS[reason] });
    this.#attach();
  }

  /** As an edit, so that it can be undone, unless no body on the tape has that filter. */
  async takeBack({ filter: source }: FilterChange): Promise<void> {
    const listed = this.#listed(this.#tape!).get(gameFilterKey(source));
    if (!listed) return this.#change(source, source);
    const filter = { ...listed, ...source, name: listed.name };
    await edit(this.#editor, 'take back', [{ type: 'putFilter', filter }]);
  }

  get #phase(): LinkState['phase'] {
    return this.state.getState().phase;
  }

  /** The game's, if that is on show. */
  get #tape(): Reel | undefined {
    const { workId, tape } = this.#editor.work.getState();
    return workId === this.state.getState().workId ? tape : undefined;
  }

  #listed(tape: Reel): Map<string, Filter> {
    return changedFilters(tape, this.state.getState().changes);
  }

  #send(message: ViewerMessage): void {
    if (this.#phase !== 'ended') this.#post(message);
  }

  #ask(message: ViewerMessage): void {
    this.#unanswered++;
    this.#send(message);
  }

  /** Asks for all that the game holds. That lifts any pause. */
  #begin(): void {
    this.#unanswered = 0;
    this.state.setState({ phase: 'waiting' });
    this.#ask({ type: 'ready' });
  }

  #take(message: GameMessage): void {
    if (message.type === 'end') return this.end(message.reason);
    if (message.type === 'status') return this.#noteStatus(message);
    if (message.type === 'tape' && this.#phase === 'waiting') {
      this.state.setState({ phase: 'live' });
      if (this.#tape && !this.#editor.work.getState().playing) this.#game.setPlaying(false);
    }
    // Steps that were on their way when it began again follow a tape that is being replaced.
    if (this.#phase === 'live') this.#inbox.add(message);
  }

  #noteStatus({ pause, changes }: GameMessage & { type: 'status' }): void {
    const old = this.state.getState().pause;
    this.state.setState({ pause });
    if (pause === 'unstoppable' && old !== pause) this.#say({ kind: 'warning', text: UNSTOPPABLE });
    else if (old === 'unstoppable' && old !== pause && this.#tape) this.#notice.abort();
    this.#unanswered = Math.max(0, this.#unanswered - 1);
    if (this.#unanswered > 0) return;
    this.state.setState({ changes });
    this.#attach();
    this.#inbox.deliver();
  }

  #change(filter: GameFilter, { category, mask, group }: FilterBits): void {
    const change = { filter, bits: { category, mask, group } };
    this.#ask({ type: 'filter', ...change });
    const changes = withChange(this.state.getState().changes, change);
    this.state.setState({ changes });
    if (changes.length <= TAPE_LIMITS.changes) return;
    const text = `A game takes changes to at most ${TAPE_LIMITS.changes} filters. Take one back first.`;
    this.#editor.notify({ kind: 'error', text });
  }

  /** Brings the listed filters up to date too. */
  #attach(): void {
    const { phase, workId } = this.state.getState();
    attachGame(this.#editor, workId, phase === 'ended' ? undefined : this.#game).catch(() => {});
  }

  /** A game must not stay frozen with no Play to free it. */
  #setAside(): void {
    if (this.#phase === 'ended') return;
    this.#ask({ type: 'pause', paused: false });
    const run = (): void => {
      this.#notice.abort();
      this.#inbox.reset();
      this.state.setState({ workId: randomId() });
      this.#begin();
    };
    this.#say({ kind: 'warning', text: SET_ASIDE, action: { label: 'Watch it again', run } });
  }

  #comeBack(): void {
    if (this.#inbox.isOpening) return;
    this.#attach();
    if (this.#phase === 'ended') return;
    this.#notice.abort();
    this.#game.setPlaying(false);
  }

  /** Steps may have been lost, so it begins again, but only once for each tape that was sound. */
  #report(error: unknown): void {
    const cause = error instanceof Error ? error.message : String(error);
    const recovers = this.#phase === 'live' && this.#inbox.hasOpened;
    const text = `What the game sent was not used. ${cause}`;
    this.#editor.notify({ kind: recovers ? 'warning' : 'error', text });
    if (recovers) this.#begin();
  }

  /** Each takes the place of the one before. */
  #say(notice: Notice): void {
    this.#notice.abort();
    this.#notice = new AbortController();
    this.#editor.notify({ ...notice, expiry: this.#notice.signal });
  }
}
