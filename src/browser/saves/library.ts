import { randomId } from '../../editor/actions/open';
import { edit } from '../../editor/commands/edit';
import type { SaveRecord } from '../../formats/save/record';
import { allSaves, deleteSave, getSave, putSave, type Save } from './database';
import { Saves } from './saves';

// What My scenes does. Each change returns the function that takes it back.

export type TakeBack = () => Promise<unknown>;

export async function listSaves(saves: Saves): Promise<Save[]> {
  await saves.flush();
  return (await allSaves()).filter(({ record }) => record?.status !== 'sample');
}

async function currentRecord(saves: Saves, id: string): Promise<SaveRecord> {
  await saves.flush();
  const record = (await getSave(id))?.record;
  if (!record) throw new Error('That scene is no longer there.');
  return record;
}

export async function renameSave(saves: Saves, id: string, title: string): Promise<TakeBack> {
  const record = await currentRecord(saves, id);
  if (id === saves.slot.id)
    await edit(saves.editor, 'rename', [{ type: 'updateSettings', patch: { title } }]);
  else await putSave(id, { ...record, title, status: 'edited', stamp: randomId() });
  return () => renameSave(saves, id, record.title);
}

export async function duplicateSave(saves: Saves, id: string): Promise<TakeBack> {
  const record = await currentRecord(saves, id);
  const copyId = randomId();
  const title = `${record.title} copy`.trim();
  await putSave(copyId, { ...record, title, status: 'edited', savedAt: Date.now() });
  return () => deleteSave(copyId);
}

/** The open scene stays on screen, like an example: it is listed again once it is changed. */
export async function removeSave(saves: Saves, id: string): Promise<TakeBack> {
  await saves.flush();
  const save = await getSave(id);
  await deleteSave(id);
  const { slot } = saves;
  const { stamp, status } = slot;
  const isOpen = slot.id === id;
  if (isOpen) {
    Object.assign(slot, { id: randomId(), stamp: '', status: 'sample' });
    saves.noteChange();
  }
  return async () => {
    await saves.flush();
    if (save) await putSave(id, save.stored);
    if (isOpen) Object.assign(slot, { id, stamp, status });
    saves.publish();
  };
}
