import { isSame } from '../../scene/model/same';
import { type Curve, type LineName, TRIAL_LIMITS, type Trials } from '../../scene/model/trials';
import type { Scene } from '../../scene/model/types';
import { secondsText } from '../../scene/model/units';
import type { Run } from '../../scene/run/commands';
import { packValues } from '../../scene/trials/curve';
import {
  distinctLines,
  isSameLine,
  lineSubject,
  type NewRun,
  plotLineNames,
  runsWith,
  settled,
  trialRuns,
  withRuns,
} from '../../scene/trials/runs';
import { isEditedUnderway, lastTrialStep, runSetup } from '../../scene/trials/setup';
import { type Samples, sampleValue } from '../../sim/measure/sample';
import { commitEdit } from '../commands/commit';
import { edit } from '../commands/edit';
import type { Editor, Transaction } from '../editor';
import { setPlaying } from './time';

/** A shorter run is a false start. */
const LEAST_STEPS = 6;
const FULL = `A scene keeps at most ${TRIAL_LIMITS.runs} runs. Remove one in Trials to keep another.`;

/** All that the scene plots, each once, with the line that its trials measure first. */
function plottedLines({ plots, trials }: Scene, most = Infinity): LineName[] {
  const isMeasured = (line: LineName): number =>
    Number(!!trials?.of && isSameLine(line, trials.of));
  return distinctLines(plots.flatMap(plotLineNames))
    .sort((a, b) => isMeasured(b) - isMeasured(a))
    .slice(0, most);
}

/** As much of these lines as a trial holds. None while the run is too short, or its start is not sampled. */
export function sampledCurves(samples: Samples, run: Run, lines: readonly LineName[]): Curve[] {
  const rows = samples.plots.rows.slice(0, lastTrialStep(run) + 1);
  if (samples.plots.first > 0 || rows.length <= LEAST_STEPS) return [];
  return lines.flatMap((line) => {
    const place = samples.subjects.indexOf(lineSubject(line));
    if (place < 0) return [];
    return { ...line, ...packValues(rows.map((row) => sampleValue(row, place, line.quantity))) };
  });
}

/** Null if there is no curve to keep. */
async function takeRun(transaction: Transaction): Promise<NewRun | null> {
  const { stores, worker } = transaction;
  const { start, run, scene, playing } = stores.work.getState();
  const lines = plottedLines(scene, TRIAL_LIMITS.lines);
  // The plots of a very long run have dropped its start, so that is simulated again.
  const dropped = stores.samples.getState().plots.first > 0;
  if (dropped) await setPlaying(transaction, false);
  const { view, end } = stores.live.getState();
  if (dropped)
    for (const step of [0, Math.min(end, lastTrialStep(run))]) await worker.call('seek', [step]);
  const curves = sampledCurves(stores.samples.getState(), run, lines);
  if (dropped) {
    await worker.call('seek', [view.step]);
    await setPlaying(transaction, playing);
  }
  return curves.length > 0 ? { ...runSetup(start, run), curves } : null;
}

/** What Restart starts from: the scene, with the run that it ends among its trials. */
export async function sceneWithRun(editor: Editor, transaction: Transaction): Promise<Scene> {
  const { scene } = editor.work.getState();
  const { trials = {} } = scene;
  const run = await takeRun(transaction);
  if (!run) return scene;
  const runs = runsWith(trialRuns(trials), run, false);
  if (runs.length <= TRIAL_LIMITS.runs) return { ...scene, trials: withRuns(trials, runs) };
  editor.notify({ kind: 'warning', text: `That run was not kept. ${FULL}` });
  return scene;
}

function keptText(scene: Scene, run: Run, end: number): string {
  const last = lastTrialStep(run);
  const seconds = secondsText(last);
  const until = isEditedUnderway(run) ? `up to the edit at ${seconds}` : `for its first ${seconds}`;
  const lines = plottedLines(scene).length > TRIAL_LIMITS.lines;
  return [
    end > last ? `The run is kept, ${until}.` : 'The run is kept.',
    lines ? `Only its first ${TRIAL_LIMITS.lines} lines fit.` : [],
    'To compare, Restart, change one value and play.',
  ]
    .flat()
    .join(' ');
}

/** Keeps the plotted curves as a trial, as one undo step. */
export function keepRun(editor: Editor): Promise<void> {
  return editor.schedule(async (transaction) => {
    const { scene, run: commands } = editor.work.getState();
    const { trials: old = {} } = scene;
    const run = await takeRun(transaction);
    if (!run)
      return editor.notify({ kind: 'info', text: 'Play first: there is no curve to keep yet.' });
    const runs = runsWith(trialRuns(old), run, true);
    if (runs.length > TRIAL_LIMITS.runs) throw new Error(FULL);
    const trials = withRuns(old, runs);
    if (!isSame(trials, old)) {
      const edits = [{ type: 'updateSettings', patch: { trials } }] as const;
      const reversal = await commitEdit(transaction, { type: 'edit', edits }, 'none');
      transaction.history.add({ label: 'keep run', reversal });
    }
    const text = keptText(scene, commands, editor.live.getState().end);
    editor.notify({ kind: 'info', text, expiry: transaction.history.expiry });
  });
}

/** A field that is set to undefined goes, and so do the trials once they hold nothing. */
export function changeTrials(
  editor: Editor,
  label: string,
  change: (old: Trials) => Trials,
): Promise<void> {
  return edit(editor, label, ({ trials: old = {} }) => {
    const fields = Object.entries(change(old)).filter(([, value]) => value !== undefined);
    const trials: Trials = Object.fromEntries(fields);
    if (isSame(trials, old)) return [];
    return [{ type: 'updateSettings', patch: { trials: isSame(trials, {}) ? null : trials } }];
  });
}

/** Keeps the run that Restart would put the next one in place of. */
export function keepLastRun(editor: Editor): Promise<void> {
  return changeTrials(editor, 'keep run', (trials) =>
    withRuns(trials, trialRuns(trials).map(settled)),
  );
}

export function removeRuns(editor: Editor, numbers: readonly number[]): Promise<void> {
  return changeTrials(editor, numbers.length > 1 ? 'remove runs' : 'remove run', (trials) =>
    withRuns(
      trials,
      trialRuns(trials).filter(({ number }) => !numbers.includes(number)),
    ),
  );
}
