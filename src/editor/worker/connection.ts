import { isSame } from '../../scene/model/same';
import type { Scene } from '../../scene/model/types';
import type { Recording, ReplayCheck } from '../../scene/run/commands';
import { SIMULATION_REVISION } from '../../sim/revision';
import type { Calls, Message, Watch } from '../../sim/worker/protocol';
import type { Notice } from '../state';
import type { Stores } from '../stores';
import { Client, type Port } from './client';
import { announce, type ContactListener } from './listeners';

const MAY_DIFFER =
  'This was recorded by another version of the simulation, so the playback may differ.';
const CLOSED = 'The sandbox has been closed.';

/** Keeps a worker in step with the work. The worker is only a cache, so a lost one is rebuilt. */
export class Connection {
  readonly listeners = new Set<ContactListener>();
  watchesPasses = false;
  selected: string | undefined;
  readonly #port: Port;
  readonly #stores: Stores;
  readonly #notify: (notice: Notice) => void;
  readonly #onLost: () => void;
  #client: Client | null;
  /** What the worker's session was last told, or null while it has no session. */
  #watching: Watch | null = null;
  /** Where to rebuild to, once a worker has been lost. */
  #resumeStep: number | null = null;
  /** The call that is being answered has reported progress. */
  #travelling = false;
  /** Aborts when other work is opened, which older complaints would seem to be about. */
  #opened = new AbortController();
  #closed = false;

  /** `onLost` asks for a turn in which to call `catchUp`. */
  constructor(port: Port, stores: Stores, notify: (notice: Notice) => void, onLost: () => void) {
    this.#port = port;
    this.#stores = stores;
    this.#notify = notify;
    this.#onLost = onLost;
    this.#client = this.#startClient();
  }

  async call<K extends Exclude<keyof Calls, 'open'>>(
    name: K,
    args: Parameters<Calls[K]>,
    signal?: AbortSignal,
  ): Promise<ReturnType<Calls[K]>> {
    this.#checkOpen();
    if (this.#client && this.#watching) return this.#client.call(name, args, signal);
    throw new Error('The simulation is not running. Open another scene, or undo.');
  }

  /** `scene` is the recording with its edits folded in. */
  async open(recording: Recording, scene: Scene, check?: ReplayCheck): Promise<void> {
    // A fault during start-up explains why the first work is not what was asked for.
    if (this.#stores.work.getState().workId !== '') {
      this.#opened.abort();
      this.#opened = new AbortController();
    }
    const current = check?.revision === SIMULATION_REVISION;
    await this.#startSession(recording, scene, current ? check.hash : undefined);
    if (check && !current) this.#complain('warning', MAY_DIFFER);
  }

  /** Rebuilds a worker that was lost, and tells it what is now to be watched. */
  async catchUp(): Promise<void> {
    this.#checkOpen();
    if (this.#resumeStep !== null) await this.#rebuild(this.#resumeStep);
    const watch = this.#watchFor(this.#stores.work.getState().scene);
    if (!this.#watching || isSame(watch, this.#watching)) return;
    await this.call('watch', [watch]);
    this.#watching = watch;
  }

  close(): void {
    this.#closed = true;
    this.#client?.close(CLOSED);
  }

  #checkOpen(): void {
    if (this.#closed) throw new Error(CLOSED);
  }

  #watchFor({ overlays, plots }: Scene): Watch {
    return {
      events: this.listeners.size > 0,
      passes: this.watchesPasses,
      contactPoints: overlays.contacts,
      trails: overlays.trails,
      plots,
      diagram: overlays.forces ? { selected: this.selected } : undefined,
    };
  }

  #startClient(): Client {
    return new Client(this.#port, {
      message: (message) => this.#receive(message),
      fault: (text, soundStep) => this.#recover(text, soundStep),
    });
  }

  async #startSession(recording: Recording, scene: Scene, hash?: string): Promise<void> {
    this.#checkOpen();
    const watch = this.#watchFor(scene);
    this.#client ??= this.#startClient();
    await this.#client.call('open', [recording, watch, hash]);
    this.#watching = watch;
  }

  #complain(kind: Notice['kind'], text: string): void {
    this.#notify({ kind, text, expiry: this.#opened.signal });
  }

  #receive(message: Message): void {
    const { work } = this.#stores;
    if ('frame' in message && message.frame) {
      this.#stores.receive(message.frame);
      announce(this.listeners, message.frame.heard);
      if (message.frame.halt) this.#complain('warning', message.frame.halt);
    }
    if (message.type === 'progress') work.setState({ travel: message.progress });
    if (message.type === 'reply' && this.#travelling) work.setState({ travel: null });
    if (message.type === 'progress' || message.type === 'reply')
      this.#travelling = message.type === 'progress';
    if (message.type === 'lagging') work.setState({ lagging: message.lagging });
    // A game that is being watched plays on, and the cursor follows its steps as they come.
    if (message.type === 'ended')
      work.setState(({ game, playing }) => ({
        playing: playing && game !== undefined,
        lagging: false,
      }));
    if (message.type === 'warning') this.#complain('warning', message.text);
    if (message.type === 'diverged') this.#complain('warning', MAY_DIFFER);
  }

  #recover(text: string, soundStep = this.#stores.live.getState().view.step): void {
    const rebuilding = this.#resumeStep !== null;
    this.#client = this.#watching = null;
    this.#resumeStep = soundStep;
    this.#stores.work.setState({ playing: false, lagging: false, travel: null });
    if (rebuilding) return;
    const hasWork = this.#stores.work.getState().workId !== '';
    const outcome = hasWork ? ' It is paused before the fault, and nothing is lost.' : '';
    this.#complain('error', text + outcome);
    this.#onLost();
  }

  /** If the way back to `step` fails too, step 0 will do. */
  async #rebuild(step: number): Promise<void> {
    const { workId, scene } = this.#stores.work.getState();
    for (const target of workId ? new Set([step, 0]) : []) {
      try {
        await this.#startSession(this.#stores.recording, scene);
        await this.call('seek', [target]);
        break;
      } catch {
        // The first fault has been reported, and `call` explains if no session comes of this.
      }
    }
    this.#resumeStep = null;
  }
}
