import { writeSave, type Standing } from '../../formats/save/write';
import { SIMULATION_REVISION } from '../../sim/revision';
import { notify } from '../notices';
import { newWorkId } from '../../editor/actions/open';
import { putSave, replaceSave } from './database';
import { idsOpenElsewhere } from './presence';
import { pruneSaves } from './prune';
import { publishOpenSlot, type Slot } from './slots';

export function knownFrom({ start, run, end, playing, view }: Standing): Slot['known'] {
  return { start, run, end, playing, step: view.step };
}

function isEdited({ known }: Slot, { start, run }: Standing): boolean {
  if (!known) return false;
  return known.start !== start || (known.run !== run && known.run.length + run.length > 0);
}

function hasMoved({ known }: Slot, { view, end, playing }: Standing): boolean {
  return known?.step !== view.step || known.end !== end || known.playing !== playing;
}

/**
 * Writes the work to its slot. If another tab has that save open, or has written it since, an edit
 * goes to a new save, and the mere passing of time is not written at all.
 */
export async function persist(slot: Slot, standing: Standing): Promise<void> {
  const edited = isEdited(slot, standing);
  const first = slot.stamp === '';
  if (!first && !edited && !hasMoved(slot, standing)) return;

  const shared = !first && (await idsOpenElsewhere()).has(slot.id);
  if (shared && !edited) return;
  const record = writeSave(standing, {
    stamp: newWorkId(),
    savedAt: Date.now(),
    status: edited ? 'edited' : slot.status,
    revision: SIMULATION_REVISION,
  });
  if (shared || !(await replaceSave(slot.id, slot.stamp, record))) {
    if (!edited) return;
    const id = newWorkId();
    await putSave(id, record);
    slot.id = id;
    if (slot.status !== 'sample') {
      notify('info', 'Another tab uses this scene too, so your changes are saved as a copy.');
    }
  }
  Object.assign(slot, { stamp: record.stamp, status: record.status, known: knownFrom(standing) });
  publishOpenSlot();
  if (first && !edited) await pruneSaves(slot.id, record);
}
