import type { StoreApi } from 'zustand/vanilla';
import type { Draft } from '../scene/edits/draft';
import type { Scene } from '../scene/model/types';
import type { Samples } from '../sim/measure/sample';
import { watchBusy } from './busy';
import { History } from './history/history';
import type { Reader } from './reading/formats';
import { Readings } from './reading/readings';
import { Scheduler, type JobOptions } from './scheduler';
import type { LiveState, LogState, Notice, WorkState } from './state';
import { Stores } from './stores';
import type { Port } from './worker/client';
import { Connection } from './worker/connection';
import type { ContactListener } from './worker/listeners';

export type ReadonlyStore<T> = Omit<StoreApi<T>, 'setState'>;

/** The only way to change the work or call the worker. A job holds it for the length of its turn. */
export interface Transaction {
  readonly stores: Stores;
  readonly worker: Connection;
  readonly history: History;
  /** Of the last edit's scene, so that a script's next edit need not index every body again. */
  readonly drafts: WeakMap<Scene, Draft>;
  readonly inTurns: Scheduler['inTurns'];
}

/** Owns one piece of work at a time. Actions are functions that take it first, and schedule a job. */
export interface Editor {
  readonly work: ReadonlyStore<WorkState>;
  readonly live: ReadonlyStore<LiveState>;
  readonly log: ReadonlyStore<LogState>;
  readonly samples: ReadonlyStore<Samples>;
  /** Reads SVG and code, outside the scheduler. */
  readonly readings: Readings;
  readonly notify: (notice: Notice) => void;
  /** The job takes its place at once. If it needs code that is not loaded, it loads it in its turn. */
  schedule<T>(
    job: (transaction: Transaction, signal: AbortSignal) => T | Promise<T>,
    options?: JobOptions,
  ): Promise<T>;
  /** Whether something that was asked for may still change the work. */
  hasPendingChanges(): boolean;
  /** Cuts long seeks and runs of steps short, unless a job behind them is waiting for the result. */
  interrupt(reason?: unknown): void;
  /** Cuts them all short, where they have got to. */
  stopTravel(): void;
  /** Returns the function that unsubscribes. */
  onContact(listener: ContactListener): () => void;
  hasListeners(): boolean;
  /** Whether to look for pairs that pass through each other, from the cursor on. */
  watchPasses(on: boolean): void;
  /** Names the body that the forces overlay is for. With none, it picks one. */
  watchBody(id: string | undefined): void;
  /** Ends the worker. Every job that is unfinished, or comes later, is refused. */
  close(): void;
}

/** Starts the worker at once, so that it loads while the first scene is being found. */
export function createEditor(
  port: Port,
  reader: Reader,
  notify: (notice: Notice) => void = () => {},
): Editor {
  const stores = new Stores();
  const scheduler = new Scheduler();
  const worker = new Connection(port, stores, notify, catchUp);
  const transaction: Transaction = {
    stores,
    worker,
    history: new History(stores.work),
    drafts: new WeakMap(),
    inTurns: (work) => scheduler.inTurns(work),
  };

  const watched = watchBusy((busy) => stores.work.setState({ busy }));
  const schedule: Editor['schedule'] = (job, options) =>
    scheduler.schedule(
      (signal) =>
        watched(async () => {
          await worker.catchUp();
          const result = await job(transaction, signal);
          await worker.catchUp();
          return result;
        }),
      options,
    );

  function catchUp(): void {
    // A fault on the way is reported by the connection itself.
    schedule(() => {}, { yields: true }).catch(() => {});
  }

  const { work, live, log, samples } = stores;
  return {
    work,
    live,
    log,
    samples,
    readings: new Readings(reader),
    notify,
    schedule,
    hasPendingChanges: () => scheduler.hasPendingChanges(),
    interrupt: (reason) => scheduler.interrupt(reason),
    stopTravel: () => scheduler.stop(),
    onContact(listener) {
      // Wrapped, so that one function can be subscribed twice and let go once.
      const own: ContactListener = (event) => listener(event);
      worker.listeners.add(own);
      catchUp();
      return () => {
        worker.listeners.delete(own);
        catchUp();
      };
    },
    hasListeners: () => worker.listeners.size > 0,
    watchPasses(on) {
      worker.watchesPasses = on;
      catchUp();
    },
    watchBody(id) {
      worker.selected = id;
      if (work.getState().scene.overlays.forces) catchUp();
    },
    close: () => worker.close(),
  };
}
