import { expect, test } from 'vitest';
import { change, cutAt, openEditor, standingNotices } from '../testing/work';
import { type LinkChoice, makeLink } from './links';
import { openSource } from './open';
import { step } from './time';

async function receive(choice: LinkChoice, asSent = true) {
  const sender = await openEditor();
  await step(sender, 60);
  await cutAt(sender, 0);
  await step(sender, 30);
  const editor = await openEditor();
  await openSource(editor, await makeLink(sender, '', () => choice), { asSent });
  return editor;
}

test('a replay says that it is one, and offers to play, until it is taken over', async () => {
  const editor = await receive({ kind: 'replay', playing: false });
  const [notice] = standingNotices(editor);
  expect(notice!.text).toContain('This is a replay of 1.50 s, with 1 cut.');
  await notice!.action!.run();
  expect(editor.work.getState().playing).toBe(true);
  await change(editor, 'floor', { friction: 1 });
  expect(standingNotices(editor)).not.toContain(notice);
});

test('so does one that starts playing', async () => {
  const { notices } = await receive({ kind: 'replay', playing: true });
  expect(notices).toMatchObject([{ text: expect.stringContaining('replay'), action: undefined }]);
});

test.each([
  ['start', true],
  ['moment', true],
  ['replay', false],
] as const)('a %s link, opened by a person: %s, says nothing', async (kind, asSent) => {
  expect((await receive({ kind, playing: false }, asSent)).notices).toEqual([]);
});
