import { fieldOf } from '../scene/schema/fields';
import { openSaveStore } from './saves/slots';
import { recall, remember } from './web-storage';

// Each entry of the tab's history names the save that it shows, so a reload or Back returns to the
// work with its edits. A link stays in the address only for as long as it describes that work.

const TAB_KEY = 'bitslice-open-save';

/** What the current entry of the history asks for. */
export interface Address {
  readonly saveId: string | null;
  readonly link: string | null;
}

/** The link in the address, and the save that it opened. */
let linked: { readonly saveId: string; readonly link: string } | null = null;

export function currentAddress(): Address {
  const saveId = fieldOf(history.state, 'save');
  return {
    saveId: typeof saveId === 'string' ? saveId : null,
    link: location.hash === '' ? null : location.href,
  };
}

/** The save that this tab last had open, whatever its history now says. */
export function tabSaveId(): string | null {
  return recall('sessionStorage', TAB_KEY);
}

export function showOpenSave(): void {
  const { id, status } = openSaveStore.getState();
  const link = linked?.saveId === id && status === 'opened' ? linked.link : null;
  history.replaceState({ save: id }, '', link ?? location.pathname + location.search);
  remember('sessionStorage', TAB_KEY, id);
}

export function noteOpenedLink(link: string): void {
  linked = { saveId: openSaveStore.getState().id, link };
}
