import type { Recording, ReplayCheck } from '../scene/run/commands';
import { withPresentationOf } from '../scene/run/presentation';
import { runFold } from '../scene/run/run';
import type { Scene } from '../scene/model/types';
import { SIMULATION_REVISION } from '../sim/revision';
import { remember, type Work } from './history-stack';
import { notify } from './notices';
import { call, enqueue, MAY_DIFFER, openSession } from './simulation/connection';
import { setWork } from './simulation/receive';
import { currentRecording, frameStore, sceneStore } from './state';
import { cancelTravel, setPlaying } from './time';
import { showPanel, uiStore } from './ui-state';

export interface OpenOptions {
  readonly step?: number;
  readonly playing?: boolean;
  readonly check?: ReplayCheck;
  /** To go on with saved work. Anything else gets a new one. */
  readonly workId?: string;
}

/** `crypto.randomUUID` is missing on plain http, which a classroom's server may well be. */
export function newWorkId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join(
    '',
  );
}

/** Only from inside `enqueue`. Leaves the new work paused, and returns the old. */
export async function swapWork({ workId, step, ...recording }: Work, hash?: string): Promise<Work> {
  const { view } = frameStore.getState();
  const old = { ...currentRecording(), workId: sceneStore.getState().workId, step: view.step };
  const { start, run } = recording;
  const scene = runFold(start, run);
  await openSession(recording, scene, hash);
  setWork({ workId, start, run, scene, playing: false, lagging: false });
  // The swap has happened, so it must be undoable. A fault on the way is reported by itself.
  if (step > 0) await call('seek', step).catch(() => undefined);
  return old;
}

async function replaceWork(label: string, work: Work, hash?: string): Promise<void> {
  const old = await swapWork(work, hash);
  if (old.workId) remember({ label, reversal: { kind: 'swap', work: old } });
}

export function openRecording(
  { start, run, end }: Recording,
  options: OpenOptions = {},
): Promise<void> {
  const { step = 0, playing = false, check, workId = newWorkId() } = options;
  const current = check?.revision === SIMULATION_REVISION;
  cancelTravel();
  return enqueue(async () => {
    await replaceWork('open', { start, run, end, step, workId }, current ? check.hash : undefined);
    // A teacher's link opens ready to measure.
    if (sceneStore.getState().scene.plots.length > 0) showPanel('plots');
    else uiStore.setState({ bottomPanel: 'contacts' });
    if (check && !current) notify('warning', MAY_DIFFER);
    await setPlaying(playing);
  });
}

export function openScene(
  scene: Scene,
  options?: Pick<OpenOptions, 'playing' | 'workId'>,
): Promise<void> {
  return openRecording({ start: scene, run: [], end: 0 }, options);
}

function startAgain(label: string, from: () => Scene | Promise<Scene>): Promise<void> {
  cancelTravel();
  return enqueue(async () => {
    const { workId, run, playing } = sceneStore.getState();
    if (run.length === 0 && frameStore.getState().end === 0 && !playing) return;
    await setPlaying(false);
    await replaceWork(label, { start: await from(), run: [], end: 0, step: 0, workId });
  });
}

async function takeMoment(): Promise<Scene> {
  return withPresentationOf(await call('moment'), sceneStore.getState().scene);
}

/** Keeps every edit, forgets all play, and pauses at step 0. */
export function restart(): Promise<void> {
  return startAgain('restart', () => sceneStore.getState().scene);
}

export function keepAsStart(): Promise<void> {
  return startAgain('keep as start', takeMoment);
}

/** The start with every edit, those still waiting their turn included. */
export function editedScene(): Promise<Scene> {
  return enqueue(() => sceneStore.getState().scene);
}

/** The scene that starts at the cursor. */
export function momentScene(): Promise<Scene> {
  return enqueue(takeMoment);
}

/** The recording and the hash of its end, taken at one instant even while playing. */
export function currentReplay(): Promise<{ recording: Recording; check: ReplayCheck }> {
  return enqueue(async () => {
    const { end, ...check } = await call('check');
    return { recording: { ...currentRecording(), end }, check };
  });
}
