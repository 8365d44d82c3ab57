import type { Scene } from '../../scene/model/types';
import type { Edit, Recording } from '../../scene/run/commands';
import { runFold, isEdit, runAfter } from '../../scene/run/run';
import { parseStart } from '../../scene/schema/parse';
import { parseRecording } from '../../scene/schema/recording';
import type { SaveRecord, EarlierTimeline } from './record';

/** Steps × bodies that Matter replays in two or three seconds. */
const REPLAY_BUDGET = 250_000;
/** What an empty step costs, in bodies. */
const STEP_OVERHEAD = 2;

export interface Resumption {
  /** All that was done, to be replayed up to the save's step. */
  readonly whole: Recording;
  /** Stands at step 0 as the work stood. Given where a replay would be slow, or might differ. */
  readonly shortcut?: Recording;
}

/** One command turns the world into the moment and leaves the start alone, so Restart still works. */
function recordingAt(moment: Scene, start: Scene): Recording {
  const edits: Edit[] = [
    ...start.bodies.map(({ id }): Edit => ({ type: 'removeBody', id })),
    ...start.emitters.map(({ id }): Edit => ({ type: 'removeEmitter', id })),
    { type: 'updateSettings', patch: { world: moment.world, underway: moment.underway ?? null } },
    ...moment.filters.map((filter): Edit => ({ type: 'putFilter', filter })),
    ...moment.emitters.map((emitter): Edit => ({ type: 'addEmitter', emitter })),
    ...moment.bodies.map((body): Edit => ({ type: 'addBody', body })),
    ...moment.joints.map((joint): Edit => ({ type: 'addJoint', joint })),
    ...moment.forces.map((force): Edit => ({ type: 'addForce', force })),
  ];
  return { start, run: [{ type: 'edit', step: 0, edits, start: [] }], end: 0 };
}

function shortcutTo(moment: string, { start, run }: Recording): Recording | undefined {
  try {
    return recordingAt(parseStart(JSON.parse(moment)), runFold(start, run));
  } catch {
    // The moment is only a convenience: the run leads to the same place.
    return undefined;
  }
}

function parseField(record: EarlierTimeline, field: 'start' | 'run'): unknown {
  try {
    return JSON.parse(record[field]);
  } catch {
    throw new Error(`save, ${field}: is not valid JSON`);
  }
}

export function saveRecording(record: EarlierTimeline & Pick<SaveRecord, 'title'>): Recording {
  const { start, run, end } = parseRecording({
    start: parseField(record, 'start'),
    run: parseField(record, 'run'),
    end: record.end,
  });
  return { start: { ...start, title: record.title }, run, end };
}

export function resumeSave(record: SaveRecord, revision: number): Resumption {
  const { step, end, moment } = record;
  const whole = saveRecording(record);
  if (step > end) throw new Error(`save: stands at step ${step}, after its end at ${end}`);
  const bodies = Math.max(record.bodyCount, whole.start.bodies.length);
  const replays = record.revision === revision && step * (bodies + STEP_OVERHEAD) <= REPLAY_BUDGET;
  // The moment lacks the edits that lie after it, so it is no way back to work that was rewound.
  const rewound = runAfter(whole.run, step).some(isEdit);
  return replays || rewound || moment === undefined
    ? { whole }
    : { whole, shortcut: shortcutTo(moment, whole) };
}
