import { randomId } from '../../editor/actions/open';
import { readSaveRecord, type SaveRecord } from '../../formats/save/record';
import { fieldOf } from '../../scene/schema/unchecked';
import { quote } from '../../scene/schema/wording';
import { errorText, notify } from '../notices';
import { copyName } from './names';
import { type Parked, parkedByOthers, unpark } from './parking';
import { allStored, deleteStored, getStored, putStored, replaceStored } from './table';
import { deleteTape } from './tapes';

// The saves: what the table holds, with the changes that closing pages have parked.

/** A record that cannot be read is never changed or pruned: `stored` can still be downloaded. */
export type Save = { readonly id: string; readonly stored: unknown } & (
  | { readonly record: SaveRecord }
  | { readonly record: null; readonly problem: string }
);

function toSave(id: string, stored: unknown): Save {
  try {
    return { id, stored, record: readSaveRecord(stored) };
  } catch (error) {
    return { id, stored, record: null, problem: errorText(error) };
  }
}

/** Stores the record under a new id, and a name that no other save has. */
export async function putCopy(record: SaveRecord): Promise<{ id: string; title: string }> {
  const taken = new Set((await allStored()).map(([, stored]) => fieldOf(stored, 'title')));
  const copy = { id: randomId(), title: copyName(record.title, taken) };
  await putStored(copy.id, { ...record, title: copy.title });
  return copy;
}

export function reportCopy(title: string): void {
  notify('info', `Another tab uses this scene too, so your changes are saved as ${quote(title)}.`);
}

async function moveIn(list: readonly Parked[]): Promise<void> {
  for (const { author, id, base, record } of list) {
    if (!(await replaceStored(id, base, record))) reportCopy((await putCopy(record)).title);
    unpark(author);
  }
}

/** Gives, by id, what has to stay parked because the table is full. */
async function settleParked(): Promise<Map<string, unknown>> {
  await moveIn(parkedByOthers()).catch(() => undefined);
  return new Map(parkedByOthers().map(({ id, record }) => [id, record]));
}

function parkedFor(id: string): Parked[] {
  return parkedByOthers().filter((parked) => parked.id === id);
}

export async function getSave(id: string): Promise<Save | undefined> {
  const stored = (await settleParked()).get(id) ?? (await getStored(id));
  return stored === undefined ? undefined : toSave(id, stored);
}

export function newestFirst(a: Save, b: Save): number {
  return (b.record?.savedAt ?? 0) - (a.record?.savedAt ?? 0);
}

/** Newest first. */
export async function allSaves(): Promise<Save[]> {
  const parked = await settleParked();
  const stored = new Map([...(await allStored()), ...parked]);
  return Array.from(stored, ([id, one]) => toSave(id, one)).sort(newestFirst);
}

/** Its tape goes too, unless another save has it. Gives the function that puts that back, if so. */
export async function deleteSave(id: string): Promise<(() => Promise<void>) | undefined> {
  const tape = fieldOf(await getStored(id), 'tape');
  await deleteStored(id);
  for (const { author } of parkedFor(id)) unpark(author);
  if (typeof tape !== 'string') return undefined;
  const shared = (await allStored()).some(([, stored]) => fieldOf(stored, 'tape') === tape);
  return shared ? undefined : deleteTape(tape);
}

/** Writes over the save stamped `base`. False if someone else has changed it since. */
export async function replaceSave(id: string, base: string, record: SaveRecord): Promise<boolean> {
  await moveIn(parkedFor(id));
  return replaceStored(id, base, record);
}
