import { AddressBar, currentAddress, tabSaveId, type Address } from '../browser/address';
import { guardLoad, loadsKeepFailing } from '../browser/crash-guard';
import { isLoadFailure, LOAD_FAILURE } from '../browser/load-failure';
import { errorText, notify, notifyUntilDone, showFailure } from '../browser/notices';
import { reloadPage } from '../browser/reload';
import { allSaves, getSave, type Save } from '../browser/saves/database';
import { downloadStored } from '../browser/saves/download-stored';
import { openSave } from '../browser/saves/open';
import { Saves } from '../browser/saves/saves';
import { openSample, openSource } from '../editor/actions/open';
import type { Editor } from '../editor/editor';
import { Cancelled } from '../editor/reading/readings';
import type { Scene } from '../scene/model/types';

const LINK_WAITS = `The link could not be opened yet, and is kept. ${LOAD_FAILURE}`;
const SAVE_WAITS = `Your scene could not be opened yet, and is safe in My scenes. ${LOAD_FAILURE}`;

// Each `try…` function says whether it opened something. It reports a fault in what it was given,
// and rejects only if the code that it needs did not arrive.

async function trySave(saves: Saves, save: Save | undefined): Promise<boolean> {
  if (!save) return false;
  try {
    await openSave(saves, save);
    return true;
  } catch (error) {
    if (isLoadFailure(error)) throw error;
    if (error instanceof Cancelled) return false;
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
    if (isLoadFailure(error)) throw error;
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
  const bar = new AddressBar(() => saves.current.getState());
  /** Withdraws the offer to try an address again. */
  let offer = new AbortController();
  const found = (search: Promise<Save | undefined>): Promise<Save | undefined> =>
    search.catch((error: unknown) => {
      saves.reportTrouble(error);
      return undefined;
    });

  async function tryAddress({ saveId, link }: Address, save?: Save): Promise<boolean> {
    bar.release();
    const opened =
      (saveId !== null && (await trySave(saves, save ?? (await found(getSave(saveId)))))) ||
      (link !== null && (await tryLink(editor, link)));
    if (opened && link !== null) bar.noteLink(link);
    return opened;
  }

  /** False if it names nothing that can be read. What the network holds up is kept, and offered. */
  async function visit(address: Address, save?: Save): Promise<boolean> {
    offer.abort();
    try {
      return await tryAddress(address, save);
    } catch {
      bar.hold(address);
      offer = new AbortController();
      const text = address.link === null ? SAVE_WAITS : LINK_WAITS;
      const notice = { kind: 'error', text, expiry: offer.signal } as const;
      notifyUntilDone(notice, 'Try again', () => retry(address));
      return true;
    }
  }

  /** A browser may remember a failed import, and an updated site lacks this page's files. */
  function retry(address: Address): Promise<void> {
    return tryAddress(address).then(
      () => bar.show(),
      () => {
        bar.hold(address);
        bar.show();
        return reloadPage();
      },
    );
  }

  function followHistory(): void {
    let moves = Promise.resolve();
    let pending = 0;
    addEventListener('popstate', () => {
      const entry = currentAddress();
      bar.release();
      pending++;
      moves = moves.then(async () => {
        await saves.flush();
        bar.release();
        // An entry that has been left already is not worth opening, and is not ours to rewrite.
        if (pending === 1 && entry.saveId !== saves.slot.id) await visit(entry);
        if (--pending === 0) bar.show();
      });
    });
    saves.current.subscribe(() => pending === 0 && bar.show());
  }

  const address = currentAddress();
  // What "the latest work" means is settled now, before anything newer is saved.
  const tabId = tabSaveId();
  const latest =
    address.saveId === null
      ? await found(tabId === null ? latestSave() : getSave(tabId))
      : undefined;
  async function openEarlierWork(): Promise<void> {
    if (!(await visit(address)) && latest) await visit({ saveId: latest.id, link: null }, latest);
  }
  // Tabs that are restored together must not count each other's loads. A link ends in its checksum.
  const target = address.saveId ?? address.link?.slice(-8) ?? 'saved';
  const wary = loadsKeepFailing(target);
  await guardLoad(target, async () => {
    if (!wary) await openEarlierWork();
    if (editor.work.getState().workId !== '') return;
    await openSample(editor, fallback(), { playing: true }).catch(showFailure);
  });
  // A link that was pasted while the scene loaded is still in the address.
  const { link } = currentAddress();
  if (link !== null && link !== address.link) await visit({ saveId: null, link });
  bar.show();
  followHistory();
  if (wary) {
    notify('warning', 'The last scene did not finish loading, so it was left closed this time.', {
      label: 'Open it anyway',
      run: () => openEarlierWork().then(() => bar.show()),
    });
  }
}
