import type { Recording } from '../../scene/run/commands';
import { SIMULATION_REVISION } from '../../sim/revision';
import { attempt, notify } from '../notices';
import { openRecording, type OpenOptions } from '../../editor/actions/open';
import { noteChange } from './autosave';
import type { Save } from './database';
import { prepareSlot, slotOf, type Slot } from './slots';

/** Opens work that is to be saved as given, or in a new save. */
export async function openInSlot(
  recording: Recording,
  options: Omit<OpenOptions, 'workId'>,
  from: Partial<Pick<Slot, 'id' | 'stamp' | 'status'>>,
): Promise<void> {
  noteChange();
  const workId = prepareSlot(from);
  try {
    await openRecording(recording, { ...options, workId });
  } finally {
    slotOf(workId).opening = false;
    noteChange();
  }
}

/** Brings the work back as it stood. Rejects, and leaves the save alone, if it cannot be read. */
export async function openSave(save: Save): Promise<void> {
  if (!save.record) throw new Error(save.problem);
  const { step, playing, stamp, status } = save.record;
  const { resumeSave } = await import('../../formats/save/resume');
  const { whole, shortcut } = resumeSave(save.record, SIMULATION_REVISION);
  const from = { id: save.id, stamp, status };
  if (!shortcut) return openInSlot(whole, { step, playing }, from);

  await openInSlot(shortcut, { playing }, from);
  if (status === 'sample') return;
  notify('info', 'Your scene is back as it stood, with its timeline starting from here.', {
    label: 'Rebuild timeline',
    // As a save of its own, because the first may have been changed by then.
    run: () => attempt(openInSlot(whole, { step }, { status })),
  });
}
