import { createStore } from 'zustand/vanilla';
import { randomId } from '../editor/actions/open';
import { Cancelled } from '../editor/reading/readings';
import type { Notice } from '../editor/state';
import { isFailedImport, isLoadFailure, LOAD_FAILURE } from './load-failure';
import { reloadPage } from './reload';

export type ShownNotice = Notice & { readonly id: string };

const MOST_NOTICES = 4;

export const noticeStore = createStore<{ readonly notices: readonly ShownNotice[] }>(() => ({
  notices: [],
}));

/** Mere news makes way first, so that it cannot push out a warning that work is unsaved. */
function withRoom(notices: readonly ShownNotice[]): readonly ShownNotice[] {
  if (notices.length < MOST_NOTICES) return notices;
  const leaving = notices.find(({ kind }) => kind === 'info') ?? notices[0];
  return notices.filter((notice) => notice !== leaving);
}

/** A new error takes the place of the one before, as does any repeat of a text. */
export function showNotice(notice: Notice): void {
  const { kind, text, expiry } = notice;
  if (expiry?.aborted) return;
  const shown = { ...notice, id: randomId() };
  dismissNotices((old) => old.text === text || (kind === 'error' && old.kind === 'error'));
  noticeStore.setState(({ notices }) => ({ notices: [...withRoom(notices), shown] }));
  expiry?.addEventListener('abort', () => dismissNotices((old) => old === shown));
}

export function notify(kind: Notice['kind'], text: string, action?: Notice['action']): void {
  showNotice({ kind, text, action });
}

export function dismissNotices(matches: (notice: ShownNotice) => boolean): void {
  noticeStore.setState(({ notices }) => ({ notices: notices.filter((old) => !matches(old)) }));
}

export function errorText(error: unknown): string {
  if (isFailedImport(error)) return LOAD_FAILURE;
  return error instanceof Error ? error.message : String(error);
}

/** A notice whose action stays on offer, beside the reason, for as long as it fails. */
export function notifyUntilDone(notice: Notice, label: string, act: () => Promise<unknown>): void {
  const run = (): Promise<unknown> =>
    act().catch((error: unknown) =>
      notifyUntilDone({ ...notice, kind: 'error', text: errorText(error) }, label, act),
    );
  showNotice({ ...notice, action: { label, run } });
}

export function showFailure(error: unknown): void {
  if (error instanceof Cancelled) return;
  const notice = { kind: 'error', text: errorText(error) } as const;
  if (isLoadFailure(error)) notifyUntilDone(notice, 'Reload the page', reloadPage);
  else showNotice(notice);
}

/** For event handlers: lets an action run on, and shows its refusal if there is one. */
export function attempt(action: Promise<unknown>): void {
  action.catch(showFailure);
}
