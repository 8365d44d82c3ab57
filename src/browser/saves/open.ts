import { type Opening, openWork, randomId } from '../../editor/actions/open';
import { Cancelled } from '../../editor/reading/readings';
import { counted } from '../../filters/wording';
import type { EarlierTimeline, SaveRecord } from '../../formats/save/record';
import type { Resumption } from '../../formats/save/resume';
import { SIMULATION_REVISION } from '../../sim/revision';
import { isLoadFailure } from '../load-failure';
import { dismissNotices, errorText, notify } from '../notices';
import type { Save } from './database';
import type { Saves } from './saves';
import { type Slot, newSlot } from './slot';
import { noteTapeKept, storedTape } from './tapes';

const TIMELINE_KEPT =
  'Your scene is back as it stood. Its earlier timeline is kept in the File menu.';

const TAPE_GONE =
  'Its recording is not in this browser’s storage. Open the recording’s file again.';

/** The fault lies in the save itself, and not in the network or the simulation. */
export class UnreadableSave extends Error {}

function dismissTimelineNotice(): void {
  dismissNotices(({ text }) => text === TIMELINE_KEPT);
}

/** Opens work that is to be saved in the slot. */
function openInSlot(saves: Saves, slot: Slot, load: () => Promise<Opening>): Promise<void> {
  const workId = randomId();
  const sample = slot.status === 'sample';
  saves.slots.set(workId, slot);
  saves.editor.stopTravel();
  dismissTimelineNotice();
  return openWork(saves.editor, async () => ({ ...(await load()), sample, workId }));
}

function readOrRefuse<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw new UnreadableSave(errorText(error));
  }
}

async function readWork({ editor }: Saves, record: SaveRecord): Promise<Resumption> {
  const { resumeSave } = await import('../../formats/save/resume');
  const resumption = readOrRefuse(() => resumeSave(record, SIMULATION_REVISION));
  if (record.tape === undefined) return resumption;
  const { readTapeFile } = await import('../../editor/tape/open');
  const text = await storedTape(record.tape);
  if (text === undefined) throw new UnreadableSave(TAPE_GONE);
  const whole = await readTapeFile(editor, text, resumption.whole.start, record.tape).catch(
    (error: unknown) => {
      const isBlameless = error instanceof Cancelled || isLoadFailure(error);
      throw isBlameless ? error : new UnreadableSave(errorText(error));
    },
  );
  noteTapeKept(whole.tape!);
  return { whole };
}

/** Brings the work back as it stood. Rejects, and leaves the save alone, if it cannot be read. */
export async function openSave(saves: Saves, given: Save): Promise<void> {
  const save = saves.refused().find(({ id }) => id === given.id) ?? given;
  if (!save.record) throw new UnreadableSave(save.problem);
  const { id, record } = save;
  const { start, run, step, end, playing, stamp, status, earlier = [] } = record;
  const slot = saves.slotOf(save) ?? { ...newSlot(status), id, stamp, earlier };
  await openInSlot(saves, slot, async () => {
    const { whole, shortcut } = await readWork(saves, record);
    if (!shortcut) return { recording: whole, step, playing };
    if (status !== 'sample') slot.earlier = [...earlier, { start, run, step, end }];
    return { recording: shortcut, playing };
  });

  const last = slot.earlier.at(-1);
  if (!last) return;
  notify('info', TIMELINE_KEPT, {
    label: 'Rebuild timeline',
    run: () => rebuildTimeline(saves, slot, last),
  });
}

/** Opens it as a save of its own, because the work may have gone on from its end since. */
export function rebuildTimeline(
  saves: Saves,
  { status, earlier }: Pick<Slot, 'status' | 'earlier'>,
  timeline: EarlierTimeline,
): Promise<void> {
  const { title } = saves.editor.work.getState().scene;
  const slot = { ...newSlot(status), earlier: earlier.slice(0, earlier.indexOf(timeline)) };
  return openInSlot(saves, slot, async () => {
    const { saveRecording } = await import('../../formats/save/resume');
    return { recording: saveRecording({ ...timeline, title }), step: timeline.step };
  });
}

export function dropEarlierTimelines(saves: Saves): void {
  const { slot } = saves;
  const { earlier } = slot;
  const keep = (kept: Slot['earlier']): void => {
    slot.earlier = kept;
    saves.noteChange();
  };
  keep([]);
  dismissTimelineNotice();
  const text = `Dropped ${counted(earlier.length, 'earlier timeline', 'earlier timelines')}.`;
  notify('info', text, { label: 'Take it back', run: () => keep(earlier) });
}
