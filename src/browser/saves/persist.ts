import { randomId } from '../../editor/actions/open';
import { putCopy, replaceSave, reportCopy } from './database';
import type { Presence } from './presence';
import { pruneSaves } from './prune';
import { isEdited, recordOf, type UsedSlot } from './slot';
import { putStored } from './table';
import { keepTape } from './tapes';

/**
 * Writes the slot's latest work. If another tab has that save open, or has changed it since, an
 * edit goes to a new save, and the mere passing of time is not written at all.
 */
export async function persist(slot: UsedSlot, presence: Presence): Promise<void> {
  const first = slot.stamp === '';
  const shared = !first && (await presence.elsewhere()).has(slot.id);
  const edited = isEdited(slot);
  if (shared && !edited) return;
  const { latest } = slot;
  // It has been deleted from My scenes, which must free the room that its file took.
  if (latest.tape && slot.status === 'sample' && !edited) return;
  const record = recordOf(slot);
  if (latest.tape) await keepTape(latest.tape, latest.start);
  if (shared || !(await replaceSave(slot.id, slot.stamp, record))) {
    if (!edited) return;
    if (slot.status === 'sample') {
      // An untouched example is not in My scenes, so there is nothing to tell this one from.
      const id = randomId();
      await putStored(id, record);
      slot.id = id;
    } else {
      ({ id: slot.id, title: slot.name } = await putCopy(record));
      reportCopy(slot.name);
    }
  }
  Object.assign(slot, { stamp: record.stamp, status: record.status, known: latest });
  if (first && !edited) await pruneSaves((await presence.elsewhere()).add(slot.id), record);
}
