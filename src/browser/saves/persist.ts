import { randomId } from '../../editor/actions/open';
import { writeSave, type Standing } from '../../formats/save/write';
import { SIMULATION_REVISION } from '../../sim/revision';
import { notify } from '../notices';
import { putSave, replaceSave } from './database';
import { Presence } from './presence';
import { pruneSaves } from './prune';
import type { Slot } from './slot';

export function knownFrom({ view, ...rest }: Standing): Slot['known'] {
  return { ...rest, step: view.step };
}

function isEdited({ known }: Slot, { start, run, earlier }: Standing): boolean {
  if (!known) return false;
  if (known.earlier !== earlier) return true;
  return known.start !== start || (known.run !== run && known.run.length + run.length > 0);
}

function hasMoved({ known }: Slot, { view, end, playing }: Standing): boolean {
  return known?.step !== view.step || known.end !== end || known.playing !== playing;
}

/**
 * Writes the work to its slot. If another tab has that save open, or has written it since, an edit
 * goes to a new save, and the mere passing of time is not written at all. Says if it wrote.
 */
export async function persist(
  slot: Slot,
  standing: Standing,
  presence: Presence,
): Promise<boolean> {
  const edited = isEdited(slot, standing);
  const first = slot.stamp === '';
  if (!first && !edited && !hasMoved(slot, standing)) return false;

  const shared = !first && (await presence.elsewhere()).has(slot.id);
  if (shared && !edited) return false;
  const record = writeSave(standing, {
    stamp: randomId(),
    savedAt: Date.now(),
    status: edited ? 'edited' : slot.status,
    revision: SIMULATION_REVISION,
  });
  if (shared || !(await replaceSave(slot.id, slot.stamp, record))) {
    if (!edited) return false;
    const id = randomId();
    await putSave(id, record);
    slot.id = id;
    if (slot.status !== 'sample') {
      notify('info', 'Another tab uses this scene too, so your changes are saved as a copy.');
    }
  }
  Object.assign(slot, { stamp: record.stamp, status: record.status, known: knownFrom(standing) });
  if (first && !edited) await pruneSaves((await presence.elsewhere()).add(slot.id), record);
  return true;
}
