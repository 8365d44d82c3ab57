import { loadMatterMachines } from '../engines/matter/load-machines';
import { Refusal } from '../scene/edits/refusal';
import type { Scene } from '../scene/model/types';
import type { Command } from '../scene/run/commands';

/** Loaded with Matter's machines, before any scene or command that needs either. It holds no state. */
export let oneWays: typeof import('./stepping/one-ways') | undefined;

const MACHINE_FIELDS = ['motor', 'limits', 'surfaceSpeed', 'oneWay', 'motion'];
const MACHINE_JOINTS: readonly unknown[] = ['weld', 'slider', 'rope'];
/** Where an edit or an emitter holds a body, a joint or a patch of one. */
const HOLDERS = ['body', 'joint', 'emitter', 'patch'];

function holdsMachine(part: unknown): boolean {
  if (typeof part !== 'object' || part === null) return false;
  return (
    MACHINE_JOINTS.includes(Reflect.get(part, 'type')) ||
    MACHINE_FIELDS.some((field) => field in part) ||
    HOLDERS.some((field) => holdsMachine(Reflect.get(part, field)))
  );
}

/** Loading comes first, so that a command or a seek never has to wait half way. */
export async function loadMachinesFor(commands: readonly Command[], scene?: Scene): Promise<void> {
  if (oneWays) return;
  const edits = commands.flatMap((command) => (command.type === 'edit' ? command.edits : []));
  const lists = [edits, scene?.bodies, scene?.joints, scene?.emitters];
  if (!lists.some((parts: readonly unknown[] = []) => parts.some(holdsMachine))) return;
  try {
    [oneWays] = await Promise.all([import('./stepping/one-ways'), loadMatterMachines()]);
  } catch (cause) {
    throw new Refusal(
      'The code for machines could not be loaded, so nothing has changed. Check the connection and reload the page.',
      { cause },
    );
  }
}
