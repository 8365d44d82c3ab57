import { createStore } from 'zustand/vanilla';
import type { SaveRecord } from '../../formats/save/record';
import type { Standing } from '../../formats/save/write';
import { sceneStore } from '../../editor/state';
import { newWorkId } from '../../editor/actions/open';
import { holdSave } from './presence';

/** Where one piece of work is saved, and how far that has got. */
export interface Slot {
  id: string;
  /** Of the record last read or written. Empty while there is none. */
  stamp: string;
  status: SaveRecord['status'];
  /** Nothing is written until the work has opened. */
  opening: boolean;
  /** The work as it was last written, or else as it opened. */
  known?: Pick<Standing, 'start' | 'run' | 'end' | 'playing'> & { readonly step: number };
}

/** The save that the open work goes to. */
export const openSaveStore = createStore<Pick<Slot, 'id' | 'status'>>(() => ({
  id: '',
  status: 'sample',
}));

/** By work id. Older ones stay, because undoing an open brings their work back. */
const slots = new Map<string, Slot>();

/** Work that was not announced with `prepareSlot` is an example, or a new empty scene. */
export function slotOf(workId: string): Slot {
  let slot = slots.get(workId);
  if (!slot)
    slots.set(workId, (slot = { id: newWorkId(), stamp: '', status: 'sample', opening: false }));
  return slot;
}

export function openSlot(): Slot {
  return slotOf(sceneStore.getState().workId);
}

/** Returns the id to open the work under. */
export function prepareSlot(from: Partial<Pick<Slot, 'id' | 'stamp' | 'status'>>): string {
  const workId = newWorkId();
  Object.assign(slotOf(workId), from, { opening: true });
  return workId;
}

export function publishOpenSlot(): void {
  const { id, status } = openSlot();
  holdSave(id);
  const published = openSaveStore.getState();
  if (published.id !== id || published.status !== status) openSaveStore.setState({ id, status });
}
