import * as z from 'zod/mini';
import { list, name, record, variant, word } from '../../scene/schema/fields';
import { read } from '../../scene/schema/read';
import { checkCategories } from '../../scene/schema/references';
import { refusalFor } from '../../scene/schema/refuse';
import { isRecord } from '../../scene/schema/unchecked';
import { newerVersionError } from '../../scene/schema/version';
import { TAPE_LIMITS } from '../../scene/tape/limits';
import { LIVE_VERSION, PAUSE_STATES, type GameMessage } from './live';
import { bitsFields, headFields, unreadStepsSchema } from './schema';
import { StepReader } from './step-reader';

const change = record({ filter: record({ name, ...bitsFields }), bits: record(bitsFields) });

const messageSchema: z.ZodMiniType<GameMessage<unknown>> = variant({
  tape: { ...headFields, seconds: z.number().check(z.positive()), steps: unreadStepsSchema },
  steps: { steps: unreadStepsSchema },
  status: { pause: word(PAUSE_STATES), changes: list(change, TAPE_LIMITS.changes, 'changes') },
  end: { reason: word(['stopped', 'unloaded']), token: z.optional(name) },
});

/** Checks the messages of one game, in order. The caller checks their window and origin. */
export class GameMessageReader {
  #steps: StepReader | undefined;

  /** Null for what is not of this protocol. Throws for what is, and is wrong. */
  read(input: unknown): GameMessage | null {
    if (!isRecord(input)) return null;
    const { bitslice: version, ...rest } = input;
    if (typeof version === 'number' && version > LIVE_VERSION) {
      throw newerVersionError("game's recorder", version, LIVE_VERSION);
    }
    if (version !== LIVE_VERSION) return null;
    const refuse = refusalFor('message', rest);
    const message = read(messageSchema, rest, refuse);
    if (message.type === 'status' || message.type === 'end') return message;
    if (message.type === 'tape') checkCategories(message.categories, refuse);
    const reader = message.type === 'tape' ? new StepReader() : this.#steps;
    if (!reader) return refuse(['steps'], 'there is no recording for them to follow');
    // After a mistake, only a new tape will do.
    this.#steps = undefined;
    const steps = message.steps.map((step) => reader.read(step));
    this.#steps = reader;
    return { ...message, steps };
  }
}
