import { isSame } from '../scene/model/same';
import { fieldOf } from '../scene/schema/unchecked';
import type { Slot } from './saves/slot';
import { recall, remember } from './web-storage';

// Each entry of the tab's history names the save that it shows, so a reload or Back returns to the
// work with its edits. A link stays in the address only for as long as it describes that work.

const TAB_KEY = 'bitslice-open-save';
const RETRY_MS = 1000;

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

/** False if the browser refuses: WebKit throws on the 100th change in 10 s, and Chromium ignores it. */
function writeAddress({ saveId, link }: Address, method: 'pushState' | 'replaceState'): boolean {
  const isShown = (): boolean => isSame(currentAddress(), { saveId, link });
  try {
    if (!isShown())
      history[method]({ save: saveId }, '', link ?? location.pathname + location.search);
  } catch {
    return false;
  }
  return isShown();
}

type OpenSave = Pick<Slot, 'id' | 'status'>;

/** Keeps the current entry of the history true to the open work. */
export class AddressBar {
  readonly #openSave: () => OpenSave;
  /** The latest link that was opened, with the save that it became. */
  #linked: Address | undefined;
  /** What could not be opened yet, and the work that is on show in its place. */
  #held: { readonly address: Address; standIn?: OpenSave } | undefined;
  /** The current entry is worth going back to, so the next address gets one of its own. */
  #keepEntry = false;
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(openSave: () => OpenSave) {
    this.#openSave = openSave;
  }

  /** The open work has just come from this link. */
  noteLink(link: string): void {
    this.#linked = { saveId: this.#openSave().id, link };
  }

  /** Keeps an address for a reload to try again, or for Back once the user has gone on to other work. */
  hold(address: Address): void {
    this.#held = { address };
    this.#keepEntry = currentAddress().saveId === this.#openSave().id;
  }

  /** Forgets what was held or still to be written, because another address is about to be read. */
  release(): void {
    clearTimeout(this.#retry);
    this.#held = undefined;
    this.#keepEntry = false;
  }

  /** Writes the address, at once or as soon as the browser allows. */
  show(): void {
    clearTimeout(this.#retry);
    const { id, status } = this.#openSave();
    if (id === '') return;
    if (this.#held && !isSame((this.#held.standIn ??= { id, status }), { id, status })) {
      this.#held = undefined;
      this.#keepEntry = true;
    }
    const link = this.#linked?.saveId === id && status === 'opened' ? this.#linked.link : null;
    const address = this.#held?.address ?? { saveId: id, link };
    if (!this.#held) remember('sessionStorage', TAB_KEY, id);
    if (writeAddress(address, this.#keepEntry ? 'pushState' : 'replaceState'))
      this.#keepEntry = false;
    else this.#retry = setTimeout(() => this.show(), RETRY_MS);
  }
}
