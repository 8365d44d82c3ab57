import { expect, test } from 'vitest';
import { noticeStore, notify } from './notices';

test('news does not push a warning out', () => {
  notify('warning', 'unsaved');
  for (const text of ['a', 'b', 'c', 'd', 'e']) notify('info', text);
  expect(noticeStore.getState().notices.map(({ text }) => text)).toEqual([
    'unsaved',
    'c',
    'd',
    'e',
  ]);
});
