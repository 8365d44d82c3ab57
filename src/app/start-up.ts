import type { Scene } from '../scene/model/types';
import { attempt, errorText, notify } from '../browser/notices';
import { saveNow, startAutosave } from '../browser/saves/autosave';
import { allSaves, getSave, type Save } from '../browser/saves/database';
import { openSave } from '../browser/saves/open';
import { openSaveStore } from '../browser/saves/slots';
import { reportStorageTrouble } from '../browser/saves/storage-trouble';
import { openSource } from '../store/sources';
import { openScene } from '../editor/actions/open';
import { downloadStored } from '../browser/saves/download-stored';
import { currentAddress, noteOpenedLink, showOpenSave, tabSaveId, type Address } from '../browser/address';
import { guardLoad, loadsKeepFailing } from '../browser/crash-guard';

async function found(search: Promise<Save | undefined>): Promise<Save | undefined> {
  try {
    return await search;
  } catch (error) {
    reportStorageTrouble(error);
    return undefined;
  }
}

// Each `try…` function says whether it opened something, and reports its own failure.

async function trySave(save: Save | undefined): Promise<boolean> {
  if (!save) return false;
  try {
    await openSave(save);
    return true;
  } catch (error) {
    notify(
      'error',
      `A saved scene could not be read. It is kept in My scenes. ${errorText(error)}`,
      {
        label: 'Download',
        run: () => downloadStored(save),
      },
    );
    return false;
  }
}

async function tryLink(link: string): Promise<boolean> {
  try {
    await openSource(link, { asSent: true });
    return true;
  } catch (error) {
    notify('error', errorText(error));
    return false;
  }
}

async function tryAddress({ saveId, link }: Address): Promise<boolean> {
  const opened =
    (saveId !== null && (await trySave(await found(getSave(saveId))))) ||
    (link !== null && (await tryLink(link)));
  if (opened && link !== null) noteOpenedLink(link);
  return opened;
}

/** For a new tab. An untouched example is best seen from its start. */
async function latestSave(): Promise<Save | undefined> {
  const [save] = await allSaves();
  if (save?.record?.status !== 'sample') return save;
  return { ...save, record: { ...save.record, step: 0, end: 0, moment: undefined } };
}

/** Settles what "the latest work" means now, before anything newer is saved. */
async function earlierWork(address: Address): Promise<() => Promise<boolean>> {
  if (address.saveId !== null) return () => tryAddress(address);
  const saveId = tabSaveId();
  const save = await found(saveId === null ? latestSave() : getSave(saveId));
  return async () => (await tryAddress(address)) || trySave(save);
}

function followHistory(): void {
  let moves = Promise.resolve();
  let pending = 0;
  addEventListener('popstate', () => {
    const address = currentAddress();
    pending++;
    moves = moves.then(async () => {
      await saveNow();
      // An entry that has been left already is not worth opening, and is not ours to rewrite.
      if (pending === 1 && address.saveId !== openSaveStore.getState().id)
        await tryAddress(address);
      if (--pending === 0) showOpenSave();
    });
  });
  openSaveStore.subscribe(() => pending === 0 && showOpenSave());
}

/**
 * Opens the work that this entry of the history showed, else the link in the address, else the
 * latest work, else the fallback. From then on, work is saved and the address is followed.
 */
export async function openStartUpScene(fallback: () => Scene): Promise<void> {
  const address = currentAddress();
  const tryEarlierWork = await earlierWork(address);
  // Tabs that are restored together must not count each other's loads. A link ends in its checksum.
  const target = address.saveId ?? address.link?.slice(-8) ?? 'saved';
  const wary = loadsKeepFailing(target);
  startAutosave();
  await guardLoad(target, async () => {
    if (wary || !(await tryEarlierWork())) await openScene(fallback(), { playing: true });
  });
  // A link that was pasted while the scene loaded is still in the address.
  const { link } = currentAddress();
  if (link !== null && link !== address.link) await tryAddress({ saveId: null, link });
  showOpenSave();
  followHistory();
  if (wary) {
    notify('warning', 'The last scene did not finish loading, so it was left closed this time.', {
      label: 'Open it anyway',
      run: () => attempt(tryEarlierWork()),
    });
  }
}
