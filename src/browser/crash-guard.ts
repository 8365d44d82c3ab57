import { recall, remember } from './web-storage';

const KEY = 'bitslice-unfinished-loads';
/** One unfinished load may be no more than an impatient reload, or another tab that is starting. */
const MOST_UNFINISHED = 2;
/** Long enough for the first pictures to be drawn. */
const SURVIVAL_MS = 250;

function unfinishedLoads(target: string): number {
  const [count, marked] = (recall('localStorage', KEY) ?? '').split(' ');
  return marked === target ? Number(count) : 0;
}

function forget(): void {
  remember('localStorage', KEY, null);
}

/** Whether the page froze or died while it loaded this, the last times that it was tried. */
export function loadsKeepFailing(target: string): boolean {
  return unfinishedLoads(target) >= MOST_UNFINISHED;
}

/** Leaves a mark for as long as the load takes. A page that never recovers cannot remove it. */
export async function guardLoad(target: string, load: () => Promise<void>): Promise<void> {
  remember('localStorage', KEY, `${unfinishedLoads(target) + 1} ${target}`);
  await load();
  addEventListener('pagehide', forget);
  setTimeout(() => {
    removeEventListener('pagehide', forget);
    forget();
  }, SURVIVAL_MS);
}
