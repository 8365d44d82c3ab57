import { randomId } from '../../editor/actions/open';

// Each tab holds a lock that names the save that it has open, and the browser lets go of it however
// the tab ends. Where there are no locks (plain HTTP), the saves' stamps are the only guard.

const PREFIX = 'bitslice-save';

function locks(): LockManager | undefined {
  return 'locks' in navigator ? navigator.locks : undefined;
}

export class Presence {
  /** A lock is still listed for a moment after its release, so a tab must know its own by name. */
  readonly #tab = randomId();
  #heldId?: string;
  #release?: () => void;

  hold(id: string): void {
    if (id === this.#heldId) return;
    this.#release?.();
    this.#heldId = id;
    const held = new Promise<void>((resolve) => (this.#release = resolve));
    locks()
      ?.request(`${PREFIX} ${this.#tab} ${id}`, { mode: 'shared' }, () => held)
      // Locks are refused wherever storage is, and that is reported when a save fails.
      .catch(() => undefined);
  }

  /** The ids of the saves that other tabs have open. */
  async elsewhere(): Promise<Set<string>> {
    const snapshot = await locks()
      ?.query()
      .catch(() => undefined);
    return new Set(
      (snapshot?.held ?? []).flatMap(({ name = '' }) => {
        const [prefix, tab, id] = name.split(' ');
        return prefix === PREFIX && tab !== this.#tab && id !== undefined ? [id] : [];
      }),
    );
  }
}
