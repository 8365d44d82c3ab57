import { newWorkId } from '../../editor/actions/open';

// Each tab holds a lock that names the save that it has open, and the browser lets go of it however
// the tab ends. Where there are no locks (plain HTTP), the saves' stamps are the only guard.

const PREFIX = 'bitslice-save';
/** A lock is still listed for a moment after its release, so a tab must know its own by name. */
const TAB = newWorkId();

let release: (() => void) | undefined;
let heldId: string | undefined;

function locks(): LockManager | undefined {
  return 'locks' in navigator ? navigator.locks : undefined;
}

export function holdSave(id: string): void {
  if (id === heldId) return;
  release?.();
  heldId = id;
  const held = new Promise<void>((resolve) => (release = resolve));
  locks()
    ?.request(`${PREFIX} ${TAB} ${id}`, { mode: 'shared' }, () => held)
    // Locks are refused wherever storage is, and that is reported when a save fails.
    .catch(() => undefined);
}

export async function idsOpenElsewhere(): Promise<Set<string>> {
  const snapshot = await locks()
    ?.query()
    .catch(() => undefined);
  return new Set(
    (snapshot?.held ?? []).flatMap(({ name = '' }) => {
      const [prefix, tab, id] = name.split(' ');
      return prefix === PREFIX && tab !== TAB && id !== undefined ? [id] : [];
    }),
  );
}
