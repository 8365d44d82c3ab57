import { randomId } from '../../editor/actions/open';
import type { SaveRecord, EarlierTimeline } from '../../formats/save/record';
import { type Standing, writeSave } from '../../formats/save/write';
import { SIMULATION_REVISION } from '../../sim/revision';
import { makeStamp } from './stamp';

/** The work as it stood at one time. */
export interface Snapshot extends Standing {
  /** Goes up whenever other work comes on screen. */
  readonly visit: number;
  /** ms since 1970 */
  readonly at: number;
  /** How often this tab had changed the work by then. */
  readonly changes: number;
}

/** One save as this tab has it, and how far writing it has got. */
export interface Slot {
  id: string;
  /** Of the record last read or written. Empty while there is none. */
  stamp: string;
  status: SaveRecord['status'];
  /** Written with the work until the user drops them. */
  earlier: readonly EarlierTimeline[];
  /** Given to the save from outside the work. It stands for the title until that is next edited. */
  name?: string;
  /** Signs its stamps. */
  readonly author: string;
  /** The work as it was last written, or else as it opened. */
  known?: Snapshot;
  latest?: Snapshot;
  /** The last try at writing it threw. */
  failed?: boolean;
}

/** A slot whose work has been on screen. */
export type UsedSlot = Slot & { known: Snapshot; latest: Snapshot };

export function newSlot(status: Slot['status']): Slot {
  return { id: randomId(), stamp: '', status, earlier: [], author: randomId() };
}

export function isUsed(slot: Slot): slot is UsedSlot {
  return slot.latest !== undefined;
}

function hasChanged(old: Standing, { start, run, earlier }: Standing): boolean {
  const newRun = old.run !== run && old.run.length + run.length > 0;
  return newRun || old.start !== start || old.earlier !== earlier;
}

function hasMoved(old: Standing, { view, end, playing }: Standing): boolean {
  return old.view.step !== view.step || old.end !== end || old.playing !== playing;
}

/** Takes note of the work, if it has arrived, has changed or has moved in time. */
export function observe(slot: Slot, now: Omit<Snapshot, 'at' | 'changes'>): void {
  let changes = slot.latest?.changes ?? 0;
  // Undo across scenes brings back another form of the same work, which is no change to it.
  if (slot.latest?.visit === now.visit) {
    if (hasChanged(slot.latest, now)) changes++;
    else if (!hasMoved(slot.latest, now)) return;
    if (slot.latest.start.title !== now.start.title) slot.name = undefined;
  }
  slot.latest = { ...now, at: Date.now(), changes };
  slot.known ??= slot.latest;
}

export function isEdited({ known, latest }: UsedSlot): boolean {
  return latest.changes > known.changes;
}

/** Whether closing the page would lose something: a change, or a file that was opened. */
export function holdsUnsavedWork(slot: UsedSlot): boolean {
  return isEdited(slot) || (slot.stamp === '' && slot.status !== 'sample');
}

/** The passing of time keeps the stamp, so it never makes another tab's work into a copy. */
export function recordOf(slot: UsedSlot): SaveRecord {
  const { author, latest, stamp } = slot;
  const edited = isEdited(slot);
  const record = writeSave(latest, {
    stamp: edited || stamp === '' ? makeStamp(author, latest.changes) : stamp,
    savedAt: latest.at,
    status: edited ? 'edited' : slot.status,
    revision: SIMULATION_REVISION,
  });
  return { ...record, title: slot.name ?? record.title };
}
