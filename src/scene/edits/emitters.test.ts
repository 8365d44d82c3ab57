import { expect, test } from 'vitest';
import { createApi } from '../../editor/api/api';
import { edit } from '../../editor/commands/edit';
import { openEditor } from '../../editor/testing/work';
import { readSource } from '../../formats/source';
import { linkTo } from '../../formats/testing/links';
import { Session } from '../../sim/session';
import { parseScene } from '../schema/parse';

function sceneWith(count) {
  const body = { shape: { type: 'circle', radius: 5 } };
  const emitters = Array.from({ length: count }, (_, at) => ({ id: `e${at}`, delay: 99, body }));
  return parseScene({ version: 1, bodies: [], emitters });
}

const adding = (id) =>
  ({ type: 'addEmitter', emitter: { ...sceneWith(1).emitters[0]!, id } }) as const;
const countIn = (editor) => editor.live.getState().view.emitters.length;

test('the 1,001st emitter is refused, and nothing changes', async () => {
  const editor = await openEditor(sceneWith(999));
  const both = edit(editor, 'paste', [adding('last'), adding('extra')]);
  await expect(both).rejects.toThrow('limit of 1,000 emitters');
  expect([countIn(editor), editor.work.getState().scene.emitters.length]).toEqual([999, 999]);
  await edit(editor, 'add', [adding('last')]);
  expect(countIn(editor)).toBe(1000);
});

test('an older scene with more can be edited, undone, redone and restarted', async () => {
  const editor = await openEditor(sceneWith(1002));
  const api = createApi(editor, () => '');
  await api.step(2);
  await edit(editor, 'change', [{ type: 'updateEmitter', id: 'e1', patch: { every: 5 } }]);
  await edit(editor, 'delete', [{ type: 'removeEmitter', id: 'e0' }]);
  await api.undo();
  expect(countIn(editor)).toBe(1002);
  await api.redo();
  await api.restart();
  expect(countIn(editor)).toBe(1001);
  await api.undo();
  await api.undo();
  expect(countIn(editor)).toBe(1002);
  await expect(edit(editor, 'add', [adding('extra')])).rejects.toThrow('limit of 1,000 emitters');
});

test('an older replay that adds more still plays', async () => {
  const run = [{ type: 'edit', step: 1, edits: [adding('extra')] }] as const;
  const link = linkTo({ recording: { start: sceneWith(1000), run, end: 2 }, playing: false });
  const session = await Session.open(readSource(link).recording);
  session.goTo(2);
  expect(session.world.draft.emitters.size).toBe(1001);
});
