import { ENGINES } from '../engines/catalogue';
import type { EngineFactory } from '../engines/engine';
import { loadEngine } from '../engines/load';
import type { Command } from '../scene/run/commands';
import { Refusal } from '../scene/edits/refusal';
import type { EngineName } from '../scene/model/types';

/** The engines that have been loaded. Sessions may share one, as long as they take turns. */
export type LoadedEngines = Map<EngineName, EngineFactory>;

export function enginesNamedBy(commands: readonly Command[]): EngineName[] {
  return commands
    .flatMap((command) => (command.type === 'edit' ? command.edits : []))
    .flatMap((edit) =>
      edit.type === 'updateSettings' && edit.patch.world ? [edit.patch.world.engine] : [],
    );
}

/** Loading comes first, so that a command or a seek never has to wait half way. */
export async function loadEngines(
  engines: LoadedEngines,
  names: readonly EngineName[],
): Promise<void> {
  for (const name of names) {
    if (engines.has(name)) continue;
    try {
      engines.set(name, await loadEngine(name));
    } catch (cause) {
      const detail = cause instanceof Error ? cause.message : String(cause);
      throw new Refusal(
        `The ${ENGINES[name].library} engine could not be loaded, so nothing has changed. Check the connection and try again.\n${detail}`,
        { cause },
      );
    }
  }
}
