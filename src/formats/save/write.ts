import { memoize } from '../../geometry/memo';
import { sceneClockShifted } from '../../scene/arranging/clock';
import type { Emitter, Scene } from '../../scene/model/types';
import type { Recording } from '../../scene/run/commands';
import { viewScene, type View } from '../../scene/view/view';
import { SAVE_VERSION, type SaveRecord, type EarlierTimeline } from './record';

export interface Standing extends Recording {
  readonly view: View;
  readonly playing: boolean;
  readonly earlier?: readonly EarlierTimeline[];
}

const jsonOf = memoize((value: object) => JSON.stringify(value));

/** A view does not carry the emitters' clocks, so this takes each to have run from step 0. */
function stepsToNextCopy({ delay, every }: Emitter, step: number): number {
  return step < delay ? delay - step : every - ((step - delay) % every);
}

/** From the picture and not the worker, so that a stuck worker cannot hold up a save. */
function viewMoment(view: View): Scene {
  const { step } = view;
  return sceneClockShifted(viewScene(view), step, (emitter) => stepsToNextCopy(emitter, step));
}

export function writeSave(
  { start, run, end, view, playing, tape, earlier = [] }: Standing,
  marks: Pick<SaveRecord, 'stamp' | 'savedAt' | 'status' | 'revision'>,
): SaveRecord {
  const first = tape?.first ?? 0;
  return {
    version: SAVE_VERSION,
    ...marks,
    title: start.title,
    bodyCount: view.bodies.length,
    // A tape's file counts from the oldest step that it holds.
    step: Math.max(0, view.step - first),
    end: Math.max(end, view.step, run.at(-1)?.step ?? 0) - first,
    playing,
    start: jsonOf(start),
    run: jsonOf(run),
    ...(tape && { tape: tape.id }),
    ...(view.step > 0 && !tape && { moment: JSON.stringify(viewMoment(view)) }),
    ...(earlier.length > 0 && { earlier }),
  };
}
