import { memoize } from '../../geometry/memo';
import type { Recording, Run } from '../../scene/run/commands';
import type { View } from '../../scene/view/view';
import { momentJson } from './moment';
import { SAVE_VERSION, type SaveRecord, type EarlierTimeline } from './record';

export interface Standing extends Recording {
  readonly view: View;
  readonly playing: boolean;
  readonly earlier?: readonly EarlierTimeline[];
}

const jsonOf = memoize((value: object) => JSON.stringify(value));

/** A command is written once, however long the run grows after it. */
const runJson = memoize((run: Run) => `[${run.map((command) => jsonOf(command)).join()}]`);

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
    run: runJson(run),
    ...(tape && { tape: tape.id }),
    ...(view.step > 0 && !tape && { moment: momentJson(view) }),
    ...(earlier.length > 0 && { earlier }),
  };
}
