import { withPresentationOf } from '../../scene/run/presentation';
import { isEdit } from '../../scene/run/run';
import type { Settings } from '../../scene/model/types';
import type { View } from '../../scene/view/view';
import type { Frame } from '../../sim/worker/frame';
import { FrameReader } from '../../sim/worker/frame-reader';
import { logStore } from '../log-state';
import { receiveSamples } from '../samples';
import { frameStore, sceneStore, type SceneState } from '../state';
import { announce } from './listening';

const reader = new FrameReader();
/** The worker's, with the presentation that it is never told of. */
let liveSettings: Settings = sceneStore.getState().scene;

function settingsAt(step: number, { run, scene }: Pick<SceneState, 'run' | 'scene'>): Settings {
  liveSettings = withPresentationOf(liveSettings, scene);
  const latest = run.findLast((command) => command.step <= step || isEdit(command));
  return latest && latest.step > step ? liveSettings : scene;
}

function publish(view: View, end: number, changes: Partial<SceneState> = {}): void {
  const old = sceneStore.getState();
  const settings = settingsAt(view.step, { ...old, ...changes });
  frameStore.setState({ view: { ...view, settings: liveSettings }, end });
  if (settings !== old.settings || Object.keys(changes).length > 0) {
    sceneStore.setState({ ...changes, settings });
  }
}

/** Changes the open work, and with it the settings that panels and the canvas show. */
export function setWork(changes: Partial<SceneState>): void {
  const { view, end } = frameStore.getState();
  publish(view, end, changes);
}

function receiveLog(frame: Frame): void {
  if (!frame.log && !frame.passes) return;
  const { log, passes, version } = logStore.getState();
  if (frame.log) log.apply(frame.log);
  if (frame.passes) passes.splice(frame.passes.keep, Infinity, ...frame.passes.added);
  logStore.setState({ version: version + 1 });
}

export function receiveFrame(frame: Frame): void {
  liveSettings = frame.settings ?? liveSettings;
  receiveLog(frame);
  if (frame.samples) receiveSamples(frame.samples);
  publish(reader.read(frame), frame.end);
  announce(frame.heard);
}
