import type { Run, Stamped } from '../scene/run/commands';
import { isEdit, runRebase } from '../scene/run/run';
import { commitEdit } from './commit';
import { publishLabels, stacks, type Entry, type Reversal } from './history-stack';
import { call, enqueue } from './simulation/connection';
import { setWork } from './simulation/receive';
import { sceneStore } from './state';
import { cancelTravel, setPlaying } from './time';
import { swapWork } from './work';

async function rewrite(run: Run, changedAt: number, step: number): Promise<void> {
  await setPlaying(false);
  await call('rewrite', run, step, changedAt, step);
  setWork({ run });
}

async function unplay(first: Stamped): Promise<Reversal> {
  const { run } = sceneStore.getState();
  const { step } = first;
  const index = run.indexOf(first);
  const [before, after] = [run.slice(0, index), run.slice(index)];
  // Later edits have been undone by now, so they go with the play.
  await rewrite(before, step, step);
  return { kind: 'replay', commands: after.filter((command) => !isEdit(command)) };
}

async function replay(commands: Run): Promise<Reversal> {
  const first = commands[0]!;
  const run = [...runRebase(sceneStore.getState().run, first.step), ...commands];
  await rewrite(run, first.step, commands.at(-1)!.step);
  return { kind: 'unplay', first };
}

/** Carries out a reversal, and returns the one that reverses that in turn. */
async function reverse(reversal: Reversal): Promise<Reversal> {
  switch (reversal.kind) {
    case 'edit':
      return { kind: 'edit', command: await commitEdit(reversal.command, 'any') };
    case 'unplay':
      return unplay(reversal.first);
    case 'replay':
      return replay(reversal.commands);
    case 'swap':
      return { kind: 'swap', work: await swapWork(reversal.work) };
  }
}

/** Reverses the top of a stack. The entry stays there if that fails. */
async function pop(stack: keyof typeof stacks): Promise<Entry | undefined> {
  const entry = stacks[stack].at(-1);
  if (!entry) return undefined;
  const reversal = await reverse(entry.reversal);
  stacks[stack] = stacks[stack].filter((other) => other !== entry);
  return { label: entry.label, reversal };
}

/** Undoes or redoes once every earlier action has run to its end. */
export function traverse(from: keyof typeof stacks): Promise<void> {
  return enqueue(async () => {
    const entry = await pop(from);
    if (entry) stacks[from === 'undo' ? 'redo' : 'undo'].push(entry);
    publishLabels();
  });
}

export function undo(): Promise<void> {
  cancelTravel();
  return traverse('undo');
}

export function redo(): Promise<void> {
  cancelTravel();
  return traverse('redo');
}

/** Undoes what a gesture has done, if anything, without stopping the clock. */
export function rollBack(gesture: object): Promise<void> {
  return enqueue(async () => {
    const { playing } = sceneStore.getState();
    while (stacks.undo.at(-1)?.gesture === gesture) await pop('undo');
    publishLabels();
    await setPlaying(playing);
  });
}
