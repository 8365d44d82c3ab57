import { randomId } from '../../editor/actions/open';
import { edit } from '../../editor/commands/edit';
import type { SaveRecord } from '../../formats/save/record';
import { allSaves, deleteSave, getSave, newestFirst, putCopy, type Save } from './database';
import { unpark } from './parking';
import type { Saves } from './saves';
import { holdsUnsavedWork } from './slot';
import { putStored } from './table';
import { troubleCause } from './trouble';

// What My scenes does. Each change returns the function that takes it back.

export type TakeBack = () => Promise<unknown>;

export interface Listing {
  /** Newest first. */
  readonly saves: readonly Save[];
  /** The ids of those that only this tab has, because storage has refused them. */
  readonly unsaved: ReadonlySet<string>;
  /** False if the stored saves cannot be listed. */
  readonly readable: boolean;
  /** The browser has promised not to clear its storage. */
  readonly persistent: boolean;
}

export async function listSaves(saves: Saves): Promise<Listing> {
  const persistent = (await navigator.storage?.persisted().catch(() => false)) ?? false;
  const stored = await allSaves().catch(() => null);
  const refused = saves.refused();
  const unsaved = new Set(refused.map(({ id }) => id));
  const rest = stored?.filter(({ id, record }) => !unsaved.has(id) && record?.status !== 'sample');
  const listed = [...refused, ...(rest ?? [])].sort(newestFirst);
  return { saves: listed, unsaved, readable: stored !== null, persistent };
}

/** A browser's own words for a full storage name no cause, and are often empty. */
function manage<T>(saves: Saves, change: () => Promise<T>): Promise<T> {
  return saves.manage(change).catch((error: unknown) => {
    if (!(error instanceof DOMException)) throw error;
    throw new Error(`That was not done, because this browser’s storage is ${troubleCause(error)}.`);
  });
}

async function currentSave(saves: Saves, id: string): Promise<Save | undefined> {
  return saves.refused().find((save) => save.id === id) ?? getSave(id);
}

async function readableSave(saves: Saves, id: string): Promise<Save & { record: SaveRecord }> {
  const save = await currentSave(saves, id);
  if (!save?.record) throw new Error('That scene is no longer there.');
  return save;
}

export async function renameSave(saves: Saves, id: string, title: string): Promise<TakeBack> {
  const { record } = await manage(saves, () => readableSave(saves, id));
  if (id === saves.slot.id) {
    await edit(saves.editor, 'rename', [{ type: 'updateSettings', patch: { title } }]);
  }
  await manage(saves, async () => {
    const save = await readableSave(saves, id);
    if (save.record.title === title) return;
    const slot = saves.slotOf(save);
    if (!slot || !holdsUnsavedWork(slot)) {
      const marks = { status: 'edited', stamp: randomId() } as const;
      await putStored(id, { ...save.record, ...marks, title });
      if (slot) Object.assign(slot, marks);
    }
    // Undo may bring its work back, still with the old title.
    if (slot) slot.name = title;
  });
  return () => renameSave(saves, id, record.title);
}

export function duplicateSave(saves: Saves, id: string): Promise<TakeBack> {
  return manage(saves, async () => {
    const { record } = await readableSave(saves, id);
    const copy = await putCopy({ ...record, status: 'edited', savedAt: Date.now() });
    return () => removeSave(saves, copy.id);
  });
}

/** Its work stays on screen or within reach of Undo, like an example: a change lists it again. */
export function removeSave(saves: Saves, id: string): Promise<TakeBack> {
  return manage(saves, async () => {
    const save = await getSave(id);
    const restoreTape = await deleteSave(id);
    const slots = saves.usedSlots().filter((slot) => slot.id === id);
    const restorers = slots.map((slot) => {
      const { stamp, status, known, latest } = slot;
      unpark(slot.author);
      Object.assign(slot, { id: randomId(), stamp: '', status: 'sample', known: latest });
      return () => Object.assign(slot, { id, stamp, status, known });
    });
    return () =>
      manage(saves, async () => {
        await restoreTape?.();
        if (save) await putStored(id, save.stored);
        for (const restore of restorers) restore();
      });
  });
}
