import { dismissNotices, notify } from '../notices';

const ADVICE = 'Your work is not being saved: use Save in the File menu to keep it.';

let reported: string | null = null;

/** Says so once, and not again with every change that fails. */
export function reportStorageTrouble(error: unknown): void {
  const full = error instanceof DOMException && error.name === 'QuotaExceededError';
  const text = `This browser’s storage is ${full ? 'full' : 'blocked'}. ${ADVICE}`;
  if (text !== reported) notify('warning', text);
  reported = text;
}

export function clearStorageTrouble(): void {
  if (reported !== null) dismissNotices(({ text }) => text === reported);
  reported = null;
}
