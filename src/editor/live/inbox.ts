import type { GameMessage, PauseState } from '../../formats/tape/live';
import { TAPE_LIMITS } from '../../scene/tape/limits';
import { reelEnd } from '../../scene/tape/reel';
import type { Editor } from '../editor';
import type { Game } from '../state';
import { appendToTape } from '../tape/growing';
import { watchGame } from './actions';
import { keptSteps } from './kept-steps';

type Delivery = GameMessage & { readonly type: 'tape' | 'steps' };

interface Link {
  getState(): { readonly workId: string; readonly pause: PauseState };
}

interface Listener {
  /** There is room for more. */
  taken(): void;
  /** A whole tape has been opened. */
  opened(): void;
  failed(error: unknown): void;
}

/**
 * Holds what a game has sent until the editor can take it. The game sends no more meanwhile, so a
 * moment that the user has paused at is never pushed off the tape.
 */
export class Inbox {
  hasOpened = false;
  isOpening = false;
  readonly #editor: Editor;
  readonly #link: Link;
  readonly #game: Game;
  readonly #listener: Listener;
  #waiting: Delivery[] = [];
  #isBusy = false;
  #seconds = 0;

  constructor(editor: Editor, link: Link, game: Game, listener: Listener) {
    this.#editor = editor;
    this.#link = link;
    this.#game = game;
    this.#listener = listener;
  }

  /** The next tape is new work. */
  reset(): void {
    this.hasOpened = false;
    this.#waiting = [];
  }

  add(message: Delivery): void {
    if (message.type === 'tape') this.#waiting = [];
    const count = this.#waiting.reduce((sum, { steps }) => sum + steps.length, 0);
    if (count > TAPE_LIMITS.steps) throw new Error('It does not wait for its steps to be taken.');
    this.#waiting.push(message);
    this.deliver();
  }

  /** Call it whenever what was held back may have become welcome. */
  deliver(): void {
    const [next] = this.#waiting;
    const handing = next && !this.#isBusy && this.#hand(next);
    if (!handing) return;
    this.#isBusy = true;
    handing.then(
      (isTaken) => {
        this.#isBusy = false;
        if (isTaken && this.#waiting[0] === next) {
          this.#waiting.shift();
          this.#listener.taken();
        }
        this.deliver();
      },
      (error: unknown) => {
        this.#isBusy = false;
        this.#waiting = [];
        this.#listener.failed(error);
      },
    );
  }

  /** Null if it has to wait. */
  #hand(message: Delivery): Promise<boolean> | null {
    const editor = this.#editor;
    const { workId, tape, playing } = editor.work.getState();
    const link = this.#link.getState();
    const isShown = workId === link.workId;
    if (message.type === 'tape')
      return !this.hasOpened || (isShown && playing) ? this.#open(message) : null;
    if (!isShown || !tape) return null;
    const kept = keptSteps(tape.steps.concat(message.steps), this.#seconds);
    const losesCursor =
      reelEnd(tape) + message.steps.length - kept > editor.live.getState().view.step;
    if (!playing && (losesCursor || link.pause === 'unstoppable')) return null;
    return appendToTape(editor, tape.id, message.steps, kept);
  }

  async #open(tape: Delivery & { type: 'tape' }): Promise<boolean> {
    this.#seconds = tape.seconds;
    this.isOpening = true;
    try {
      await watchGame(this.#editor, this.#link.getState().workId, tape, this.#game);
    } finally {
      this.isOpening = false;
    }
    this.hasOpened = true;
    this.#listener.opened();
    return true;
  }
}
