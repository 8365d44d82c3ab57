import type { LogEntry, StartEvent } from '../../contacts/types';
import type { Scene } from '../../scene/model/types';
import { withPresentationOf } from '../../scene/run/presentation';
import { loadSchema } from '../../scene/schema/on-demand';
import type { Samples } from '../../sim/measure/sample';
import type { Editor, Transaction } from '../editor';
import { EXPENDABLE } from '../scheduler';

// Each of these waits its turn, so it holds all that was done before it was asked for.

export async function takeMoment({ stores, worker }: Transaction): Promise<Scene> {
  const { withSoundControls } = await loadSchema();
  const { view } = stores.live.getState();
  const moment = stores.recording.tape
    ? (await import('../tape/moment')).tapeMoment(stores.work.getState(), view)
    : await worker.call('moment', []);
  // A control whose target has been cut has nothing to act on in the moment.
  return withSoundControls(withPresentationOf(moment, stores.live.getState().view.settings));
}

/** The scene that starts at the cursor. */
export function momentScene(editor: Editor): Promise<Scene> {
  return editor.schedule(takeMoment, EXPENDABLE);
}

/** The start with every edit. */
export function editedScene(editor: Editor): Promise<Scene> {
  return editor.schedule(() => editor.work.getState().scene, EXPENDABLE);
}

/** The start of each contact that is going on, oldest first. */
export function ongoingContacts(editor: Editor): Promise<StartEvent[]> {
  return editor.schedule(({ worker }) => worker.call('contacts', []), EXPENDABLE);
}

/** Gives `use` the log and the samples of the whole run, wherever the cursor is, unless cancelled. */
export function surveyRun(
  editor: Editor,
  use: (survey: {
    readonly log: readonly LogEntry[];
    readonly samples: Samples;
  }) => Promise<void> | void,
): Promise<void> {
  return editor.schedule(async ({ stores, worker }, signal) => {
    const survey = await worker.call('survey', [], signal);
    stores.receiveSamples(survey?.samples);
    if (survey) await use({ log: survey.log, samples: stores.samples.getState() });
  }, EXPENDABLE);
}
