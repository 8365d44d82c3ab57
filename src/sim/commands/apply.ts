import type { Command, Edit } from '../../scene/run/commands';
import type { Skip } from '../../scene/edits/apply';
import { Refusal } from '../../scene/edits/refusal';
import { liveBody, type World } from '../world/world';
import { applyCut } from './cut';
import { applyEditCommand } from './edit';

export interface Effect {
  /** The edits that take an edit back, in the running world. */
  readonly inverse: readonly Edit[];
  /** The ids of a cut's pieces. */
  readonly pieces: readonly string[];
}

const NO_RESULT: Effect = { inverse: [], pieces: [] };

/** Returns null for play that had nothing to act on. A Refusal leaves the world as it was. */
export function applyCommand(world: World, command: Command, skip: Skip): Effect | null {
  switch (command.type) {
    case 'edit':
      return { ...NO_RESULT, inverse: applyEditCommand(world, command, skip) };
    case 'cut': {
      const pieces = applyCut(world, command);
      return pieces && { ...NO_RESULT, pieces };
    }
    case 'grab': {
      const { id, anchor, target } = command;
      if (!liveBody(world, id)) return null;
      world.grab = { id, anchor, target };
      return NO_RESULT;
    }
    case 'drag':
    case 'release':
      if (!world.grab) return null;
      world.grab = command.type === 'drag' ? { ...world.grab, target: command.target } : null;
      return NO_RESULT;
    case 'key': {
      const { code, down } = command;
      if (world.keys.includes(code) === down) return null;
      world.keys = down ? [...world.keys, code] : world.keys.filter((held) => held !== code);
      return NO_RESULT;
    }
  }
}

/** For a command of the run. There is nobody to refuse, so what cannot be done is passed over. */
export function replayCommand(world: World, command: Command): void {
  try {
    applyCommand(world, command, 'any');
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}
