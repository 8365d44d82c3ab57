import type { Recording } from '../../scene/run/commands';
import type { Scene } from '../../scene/model/types';
import type { Calls, Message, Watch } from '../../sim/worker/protocol';
import { attempt, dismissNotices, notify } from '../notices';
import { currentRecording, frameStore, sceneStore } from '../state';
import { Client, type Spawn } from './client';
import { watchFor } from './listening';
import { receiveFrame } from './receive';

export const MAY_DIFFER =
  'This was recorded by another version of the simulation, so the playback may differ.';

let spawn: Spawn;
let client: Client | null = null;
/** What the worker's session was last told, or null while it has no session. */
let watching: Watch | null = null;
/** Where to rebuild to, once a worker has been lost. */
let resumeStep: number | null = null;
/** The call that is being answered has reported progress. */
let travelling = false;
let queue: Promise<unknown> = Promise.resolve();

/** Starts the worker at once, so that it loads while the first scene is being found. */
export function connect(start: Spawn): void {
  spawn = start;
  client = startClient();
}

function startClient(): Client {
  return new Client(spawn, { message: receive, fault: recover });
}

function recover(text: string, soundStep = frameStore.getState().view.step): void {
  const rebuilding = resumeStep !== null;
  client = watching = null;
  resumeStep = soundStep;
  sceneStore.setState({ playing: false, lagging: false, travel: null });
  if (rebuilding) return;
  const hasWork = sceneStore.getState().workId !== '';
  notify('error', hasWork ? `${text} It is paused before the fault, and nothing is lost.` : text);
  attempt(settled());
}

function receive(message: Message): void {
  if ('frame' in message && message.frame) receiveFrame(message.frame);
  if (message.type === 'progress') sceneStore.setState({ travel: message.progress });
  if (message.type === 'reply' && travelling) sceneStore.setState({ travel: null });
  if (message.type === 'progress' || message.type === 'reply')
    travelling = message.type === 'progress';
  if (message.type === 'lagging') sceneStore.setState({ lagging: message.lagging });
  if (message.type === 'diverged') notify('warning', MAY_DIFFER);
}

/** Only from inside `enqueue`. */
export function call<K extends Exclude<keyof Calls, 'open'>>(
  name: K,
  ...args: Parameters<Calls[K]>
): Promise<ReturnType<Calls[K]>> {
  if (client && watching) return client.call(name, ...args);
  return Promise.reject(new Error('The simulation is not running. Open another scene, or undo.'));
}

async function startSession(recording: Recording, scene: Scene, hash?: string): Promise<void> {
  const watch = watchFor(scene);
  client ??= startClient();
  await client.call('open', recording, watch, hash);
  watching = watch;
}

/** Only from inside `enqueue`. `scene` is the recording with its edits folded in. */
export function openSession(recording: Recording, scene: Scene, hash?: string): Promise<void> {
  // Older complaints would seem to be about the new work. Those of start-up explain why it is there.
  if (sceneStore.getState().workId !== '') {
    dismissNotices(({ kind, text }) => kind === 'error' || text === MAY_DIFFER);
  }
  return startSession(recording, scene, hash);
}

export function cancelWorkerSeeks(): void {
  client?.cancelSeeks();
}

/** The worker is a cache of the start and the run. If the way back fails too, step 0 will do. */
async function rebuild(step: number): Promise<void> {
  const { workId, scene } = sceneStore.getState();
  for (const target of workId ? new Set([step, 0]) : []) {
    try {
      await startSession(currentRecording(), scene);
      await call('seek', target);
      break;
    } catch {
      // The first fault has been reported, and `call` explains if no session comes of this.
    }
  }
  resumeStep = null;
}

async function bringUpToDate(): Promise<void> {
  if (resumeStep !== null) await rebuild(resumeStep);
  const watch = watchFor(sceneStore.getState().scene);
  if (!watching || JSON.stringify(watch) === JSON.stringify(watching)) return;
  await call('watch', watch);
  watching = watch;
}

/** Actions run one at a time, in the order asked for, so each sees the whole result of the last. */
export function enqueue<T>(action: () => T | Promise<T>): Promise<T> {
  const result = queue.then(async () => {
    await bringUpToDate();
    const value = await action();
    await bringUpToDate();
    return value;
  });
  queue = result.catch(() => undefined);
  return result;
}

/** Waits for every earlier action, and for the worker to be up to date with the page. */
export function settled(): Promise<void> {
  return enqueue(() => undefined);
}
