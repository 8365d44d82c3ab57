import type { Command, EditCommand } from '../scene/run/commands';
import { Draft } from '../scene/edits/draft';
import { applyEdits } from '../scene/edits/apply';
import { editsWithoutPresentation, withPresentationOf } from '../scene/run/presentation';
import { runAppend } from '../scene/run/run';
import type { Scene } from '../scene/model/types';
import type { Outcome } from '../sim/session';
import { forgetDroppedPlay } from './history-stack';
import { call } from './simulation/connection';
import { setWork } from './simulation/receive';
import { sceneStore } from './state';

// These run only from inside `enqueue`.

/** The last edit's draft. A script's next edit then need not index every body again. */
let kept: { readonly scene: Scene; readonly draft: Draft } | null = null;

/** Has the worker stamp and apply a command, then adds its echo to the run. */
export async function commitCommand(
  command: Command,
  skip: 'none' | 'any' = 'none',
): Promise<Outcome | null> {
  const outcome = await call('apply', command, skip);
  if (!outcome) return null;
  const old = sceneStore.getState().run;
  const run = runAppend(old, outcome.stamped);
  setWork({ run });
  if ((old.at(-1)?.step ?? 0) > outcome.stamped.step) forgetDroppedPlay(run);
  return outcome;
}

/** The part of an edit that the simulation needs, or null if there is none. */
function simulatedPart(command: EditCommand): EditCommand | null {
  const edits = editsWithoutPresentation(command.edits);
  const start = command.start ? editsWithoutPresentation(command.start) : edits;
  if (command.undoes) return { ...command, edits, start };
  if (edits.length === 0 && start.length === 0) return null;
  const alike = start === edits || JSON.stringify(start) === JSON.stringify(edits);
  return alike ? { type: 'edit', edits } : { type: 'edit', edits, start };
}

/** Makes an edit in the running world and in the scene. Returns the command that reverses both. */
export async function commitEdit(command: EditCommand, skip: 'none' | 'any'): Promise<EditCommand> {
  const { start, scene: old } = sceneStore.getState();
  const draft = kept?.scene === old ? kept.draft : new Draft(old);
  kept = null;
  const inverse = applyEdits(
    draft,
    command.start ?? command.edits,
    skip === 'none' ? 'missing' : skip,
  );
  const scene = draft.toScene();
  kept = { scene, draft };
  // Shown at once: the worker may be in the middle of a slow step.
  setWork({ scene });
  try {
    const simulated = simulatedPart(command);
    const outcome = simulated && (await commitCommand(simulated, skip));
    const presented = withPresentationOf(start, scene);
    if (presented !== start) setWork({ start: presented });
    return command.undoes
      ? { type: 'edit', edits: outcome!.inverse, start: inverse }
      : { type: 'edit', edits: [], start: inverse, undoes: outcome ? 1 : 0 };
  } catch (error) {
    setWork({ scene: old });
    throw error;
  }
}
