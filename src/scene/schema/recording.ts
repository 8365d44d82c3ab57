import * as z from 'zod/mini';
import type { Recording, Run } from '../run/commands';
import { runFold } from '../run/run';
import { checkEdit, stampedSchema } from './commands';
import { checkControls } from './controls';
import { integer } from './fields';
import { parseStart } from './parse';
import { read } from './read';
import { refusalFor, refusalUnder } from './refuse';

const runSchema = z.array(stampedSchema);
const endSchema = integer(0);

/** Structure, ranges, shapes and order. What a command names is known only once it is played. */
export function parseRun(input: unknown, end: number): Run {
  const refuse = refusalFor('run', input);
  const run = read(runSchema, input, refuse);
  run.forEach((command, at) => {
    if (command.step < (run[at - 1]?.step ?? 0)) refuse([at], 'is earlier than the one before it');
    if (command.step > end) refuse([at], `is at step ${command.step}, after the end at ${end}`);
    if (command.type !== 'edit') return;
    for (const field of ['edits', 'start'] as const) {
      command[field]?.forEach((edit, nth) => checkEdit(edit, refusalUnder(refuse, at, field, nth)));
    }
  });
  return run;
}

export function parseRecording(input: Partial<Record<keyof Recording, unknown>>): Recording {
  const end = read(endSchema, input.end, refusalFor('end', input.end));
  const [start, run] = [parseStart(input.start), parseRun(input.run, end)];
  if (start.controls) checkControls(runFold(start, run));
  return { start, run, end };
}
