import { createStore } from 'zustand/vanilla';
import { randomId } from '../editor/actions/open';
import type { Notice } from '../editor/state';

export type ShownNotice = Notice & { readonly id: string };

const MOST_NOTICES = 4;

export const noticeStore = createStore<{ readonly notices: readonly ShownNotice[] }>(() => ({
  notices: [],
}));

/** A new error takes the place of the one before, as does any repeat of a text. */
export function showNotice(notice: Notice): void {
  const { kind, text, expiry } = notice;
  if (expiry?.aborted) return;
  const shown = { ...notice, id: randomId() };
  dismissNotices((old) => old.text === text || (kind === 'error' && old.kind === 'error'));
  noticeStore.setState(({ notices }) => ({ notices: [...notices, shown].slice(-MOST_NOTICES) }));
  expiry?.addEventListener('abort', () => dismissNotices((old) => old === shown));
}

export function notify(kind: Notice['kind'], text: string, action?: Notice['action']): void {
  showNotice({ kind, text, action });
}

export function dismissNotices(matches: (notice: ShownNotice) => boolean): void {
  noticeStore.setState(({ notices }) => ({ notices: notices.filter((old) => !matches(old)) }));
}

export function errorText(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** For event handlers: lets an action run on, and shows its refusal if there is one. */
export function attempt(action: Promise<unknown>): void {
  action.catch((error: unknown) => notify('error', errorText(error)));
}
