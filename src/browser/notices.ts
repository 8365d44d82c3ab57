import { createStore } from 'zustand/vanilla';

export interface NoticeAction {
  readonly label: string;
  readonly run: () => void;
}

export interface Notice {
  readonly id: number;
  /** An error is an alert, and stays until it is dismissed. So does a warning; info fades. */
  readonly kind: 'info' | 'warning' | 'error';
  readonly text: string;
  readonly action?: NoticeAction;
}

const MOST_NOTICES = 4;

export const noticeStore = createStore<{ readonly notices: readonly Notice[] }>(() => ({
  notices: [],
}));

let lastId = 0;

/** A new error takes the place of the one before, as does any repeat of a text. */
export function notify(kind: Notice['kind'], text: string, action?: NoticeAction): void {
  const kept = noticeStore
    .getState()
    .notices.filter((old) => old.text !== text && !(kind === 'error' && old.kind === 'error'));
  const notices = [...kept, { id: ++lastId, kind, text, action }];
  noticeStore.setState({ notices: notices.slice(-MOST_NOTICES) });
}

export function dismissNotices(matches: (notice: Notice) => boolean): void {
  noticeStore.setState(({ notices }) => ({ notices: notices.filter((old) => !matches(old)) }));
}

export function errorText(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** For event handlers: lets an action run on, and shows its refusal if there is one. */
export function attempt(action: Promise<unknown>): void {
  action.catch((error: unknown) => notify('error', errorText(error)));
}
