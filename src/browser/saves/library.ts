import type { SaveRecord } from '../../formats/save/record';
import { edit } from '../../editor/commands/edit';
import { newWorkId } from '../../editor/actions/open';
import { noteChange, saveNow } from './autosave';
import { allSaves, deleteSave, getSave, putSave, type Save } from './database';
import { openSlot, publishOpenSlot } from './slots';

// What My scenes does. Each change returns the function that takes it back.

export type TakeBack = () => Promise<unknown>;

export async function listSaves(): Promise<Save[]> {
  await saveNow();
  return (await allSaves()).filter(({ record }) => record?.status !== 'sample');
}

async function currentRecord(id: string): Promise<SaveRecord> {
  await saveNow();
  const record = (await getSave(id))?.record;
  if (!record) throw new Error('That scene is no longer there.');
  return record;
}

export async function renameSave(id: string, title: string): Promise<TakeBack> {
  const record = await currentRecord(id);
  if (id === openSlot().id) await edit('rename', [{ type: 'updateSettings', patch: { title } }]);
  else await putSave(id, { ...record, title, status: 'edited', stamp: newWorkId() });
  return () => renameSave(id, record.title);
}

export async function duplicateSave(id: string): Promise<TakeBack> {
  const record = await currentRecord(id);
  const copyId = newWorkId();
  const title = `${record.title} copy`.trim();
  await putSave(copyId, { ...record, title, status: 'edited', savedAt: Date.now() });
  return () => deleteSave(copyId);
}

/** The open scene stays on screen, like an example: it is listed again once it is changed. */
export async function removeSave(id: string): Promise<TakeBack> {
  await saveNow();
  const save = await getSave(id);
  await deleteSave(id);
  const slot = openSlot();
  const { stamp, status } = slot;
  const isOpen = slot.id === id;
  if (isOpen) {
    Object.assign(slot, { id: newWorkId(), stamp: '', status: 'sample' });
    noteChange();
  }
  return async () => {
    await saveNow();
    if (save) await putSave(id, save.stored);
    if (isOpen) Object.assign(slot, { id, stamp, status });
    publishOpenSlot();
  };
}
