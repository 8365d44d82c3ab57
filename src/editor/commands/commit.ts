import { applyEdits, type Skip } from '../../scene/edits/apply';
import { Draft } from '../../scene/edits/draft';
import { isSame } from '../../scene/model/same';
import type { Command, EditCommand } from '../../scene/run/commands';
import { editsWithoutPresentation, withPresentationOf } from '../../scene/run/presentation';
import { runAfter, runAppend } from '../../scene/run/run';
import { loadSchema } from '../../scene/schema/on-demand';
import type { Effect } from '../../sim/commands/apply';
import type { Transaction } from '../editor';
import type { Fork, Reversal } from '../history/history';
import { recordedError } from '../tape/refusal';

/** Has the worker stamp and apply a command, then adds its echo to the run. Null if it did nothing. */
export async function commitCommand(
  { stores, worker }: Transaction,
  command: Command,
  skip: Skip = 'none',
): Promise<{ readonly effect: Effect; readonly fork: Fork } | null> {
  const { start, run, end, tape } = stores.recording;
  if (tape) throw recordedError('its bodies cannot be cut, dragged or driven');
  const outcome = await worker.call('apply', [command, skip]);
  if (!outcome) return null;
  const { step } = outcome.stamped;
  stores.changeWork({ run: runAppend(run, outcome.stamped) });
  const tail = runAfter(run, step);
  const before = { start, shared: run.length - tail.length, tail, end: Math.max(end, step) };
  return { effect: outcome, fork: { step, before } };
}

/** The part of an edit that the simulation needs, or null if there is none. */
function simulatedPart(command: EditCommand): EditCommand | null {
  const edits = editsWithoutPresentation(command.edits);
  const start = command.start ? editsWithoutPresentation(command.start) : edits;
  if (command.undoes) return { ...command, edits, start };
  if (edits.length === 0 && start.length === 0) return null;
  return isSame(start, edits) ? { type: 'edit', edits } : { type: 'edit', edits, start };
}

/** Makes an edit in the running world and in the scene, or in neither. Controls go with their numbers. */
export async function commitEdit(
  transaction: Transaction,
  command: EditCommand,
  skip: Skip,
): Promise<Reversal & { kind: 'edit' }> {
  const { withSoundControls } = await loadSchema();
  const { stores, drafts } = transaction;
  const { start, scene: old, tape, game } = stores.work.getState();
  const draft = drafts.get(old) ?? new Draft(old);
  drafts.delete(old);
  // Undo and Redo may come to a change of bits once its game has gone.
  const edits = (command.start ?? command.edits).filter(
    ({ type }) => !tape || game || type !== 'putFilter',
  );
  const back = applyEdits(draft, edits, skip === 'any' ? skip : 'missing');
  let scene = draft.toScene();
  const sound = withSoundControls(scene);
  if (sound !== scene) {
    const patch = { controls: sound.controls ?? null };
    back.unshift(...applyEdits(draft, [{ type: 'updateSettings', patch }], 'none'));
    scene = sound;
  }
  drafts.set(scene, draft);
  // Shown at once: the worker may be in the middle of a slow step.
  stores.changeWork({ scene });
  try {
    const simulated = tape ? null : simulatedPart(command);
    const done = simulated && (await commitCommand(transaction, simulated, skip));
    stores.changeWork({ start: tape ? scene : withPresentationOf(start, scene) });
    game?.changeFilters(scene.filters.filter((filter) => !old.filters.includes(filter)));
    const inverse: EditCommand = command.undoes
      ? { type: 'edit', edits: done!.effect.inverse, start: back }
      : { type: 'edit', edits: [], start: back, undoes: done ? 1 : 0 };
    return { kind: 'edit', inverse, fork: done?.fork };
  } catch (error) {
    stores.changeWork({ scene: old });
    throw error;
  }
}
