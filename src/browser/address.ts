import { fieldOf } from '../scene/schema/fields';
import type { Slot } from './saves/slot';
import { recall, remember } from './web-storage';

// Each entry of the tab's history names the save that it shows, so a reload or Back returns to the
// work with its edits. A link stays in the address only for as long as it describes that work.

const TAB_KEY = 'bitslice-open-save';

/** What the current entry of the history asks for. */
export interface Address {
  readonly saveId: string | null;
  readonly link: string | null;
}

export function currentAddress(): Address {
  const saveId = fieldOf(history.state, 'save');
  return {
    saveId: typeof saveId === 'string' ? saveId : null,
    link: location.hash === '' ? null : location.href,
  };
}

/** Where links point to. */
export function appAddress(): string {
  return location.origin + location.pathname;
}

/** The save that this tab last had open, whatever its history now says. */
export function tabSaveId(): string | null {
  return recall('sessionStorage', TAB_KEY);
}

/** `opened` is the address that the latest link was opened from, with the save that it became. */
export function showOpenSave({ id, status }: Pick<Slot, 'id' | 'status'>, opened?: Address): void {
  const link = opened?.saveId === id && status === 'opened' ? opened.link : null;
  history.replaceState({ save: id }, '', link ?? location.pathname + location.search);
  remember('sessionStorage', TAB_KEY, id);
}
