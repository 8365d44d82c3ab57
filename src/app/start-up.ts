import { currentAddress, showOpenSave, tabSaveId, type Address } from '../browser/address';
import { guardLoad, loadsKeepFailing } from '../browser/crash-guard';
import { errorText, notify } from '../browser/notices';
import { allSaves, getSave, type Save } from '../browser/saves/database';
import { downloadStored } from '../browser/saves/download-stored';
import { openSave } from '../browser/saves/open';
import { Saves } from '../browser/saves/saves';
import { openSample, openSource } from '../editor/actions/open';
import type { Editor } from '../editor/editor';
import type { Scene } from '../scene/model/types';

// Each `try…` function says whether it opened something, and reports its own failure.

async function trySave(saves: Saves, save: Save | undefined): Promise<boolean> {
  if (!save) return false;
  try {
    await openSave(saves, save);
    return true;
  } catch (error) {
    const text = `A saved scene could not be read. It is kept in My scenes. ${errorText(error)}`;
    notify('error', text, { label: 'Download', run: () => downloadStored(save) });
    return false;
  }
}

async function tryLink(editor: Editor, link: string): Promise<boolean> {
  try {
    editor.stopTravel();
    await openSource(editor, link, { asSent: true });
    return true;
  } catch (error) {
    notify('error', errorText(error));
    return false;
  }
}

/** For a new tab. An untouched example is best seen from its start. */
async function latestSave(): Promise<Save | undefined> {
  const [save] = await allSaves();
  if (save?.record?.status !== 'sample') return save;
  return { ...save, record: { ...save.record, step: 0, end: 0, moment: undefined } };
}

/**
 * Opens the work that this entry of the history showed, else the link in the address, else the
 * latest work, else the fallback. From then on, the address is followed.
 */
export async function openStartUpScene(saves: Saves, fallback: () => Scene): Promise<void> {
  const { editor } = saves;
  let linked: Address | undefined;
  const showAddress = (): void => showOpenSave(saves.current.getState(), linked);
  const found = (search: Promise<Save | undefined>): Promise<Save | undefined> =>
    search.catch((error: unknown) => {
      saves.reportTrouble(error);
      return undefined;
    });

  async function tryAddress({ saveId, link }: Address): Promise<boolean> {
    const opened =
      (saveId !== null && (await trySave(saves, await found(getSave(saveId))))) ||
      (link !== null && (await tryLink(editor, link)));
    if (opened && link !== null) linked = { saveId: saves.slot.id, link };
    return opened;
  }

  function followHistory(): void {
    let moves = Promise.resolve();
    let pending = 0;
    addEventListener('popstate', () => {
      const entry = currentAddress();
      pending++;
      moves = moves.then(async () => {
        await saves.flush();
        // An entry that has been left already is not worth opening, and is not ours to rewrite.
        if (pending === 1 && entry.saveId !== saves.slot.id) await tryAddress(entry);
        if (--pending === 0) showAddress();
      });
    });
    saves.current.subscribe(() => pending === 0 && showAddress());
  }

  const address = currentAddress();
  // What "the latest work" means is settled now, before anything newer is saved.
  const tabId = tabSaveId();
  const latest =
    address.saveId === null
      ? await found(tabId === null ? latestSave() : getSave(tabId))
      : undefined;
  const tryEarlierWork = async (): Promise<boolean> =>
    (await tryAddress(address)) || trySave(saves, latest);
  // Tabs that are restored together must not count each other's loads. A link ends in its checksum.
  const target = address.saveId ?? address.link?.slice(-8) ?? 'saved';
  const wary = loadsKeepFailing(target);
  await guardLoad(target, async () => {
    if (wary || !(await tryEarlierWork())) await openSample(editor, fallback(), { playing: true });
  });
  // A link that was pasted while the scene loaded is still in the address.
  const { link } = currentAddress();
  if (link !== null && link !== address.link) await tryAddress({ saveId: null, link });
  showAddress();
  followHistory();
  if (wary) {
    notify('warning', 'The last scene did not finish loading, so it was left closed this time.', {
      label: 'Open it anyway',
      run: tryEarlierWork,
    });
  }
}
