import { beforeEach, describe, expect, it } from 'vitest';
import { edit } from '../commands/edit';
import { redo, undo } from '../history/undo';
import {
  change,
  CRATE_SCENE,
  currentStep,
  cutAt,
  live,
  liveIds,
  openEditor,
  standingNotices,
  type TestEditor,
} from '../testing/work';
import { restart } from './restart';
import { seek, step } from './time';

let editor: TestEditor;
beforeEach(async () => {
  editor = await openEditor();
  await step(editor, 10);
  await cutAt(editor, 0);
  await step(editor, 10);
});

const remove = (...ids: string[]) =>
  edit(
    editor,
    'delete',
    ids.map((id) => ({ type: 'removeBody', id })),
  );

describe('a body whose pieces are all deleted', () => {
  it.each([
    ['at once', () => remove('crate.1', 'crate.2')],
    ['one by one', () => remove('crate.1').then(() => remove('crate.2'))],
    [
      'after another cut',
      async () =>
        remove(
          ...(await cutAt(editor, 20)),
          ...liveIds(editor).filter((id) => /^crate\.\d$/.test(id)),
        ),
    ],
    [
      'with the last deleted while rewound',
      async () => {
        await remove('crate.1');
        await seek(editor, 15);
        await remove('crate.2');
      },
    ],
  ])('%s stays deleted', async (_name, act) => {
    await act();
    await restart(editor);
    expect([liveIds(editor), standingNotices(editor)]).toEqual([['floor'], []]);
  });

  it('comes back with Undo, and goes again with Redo', async () => {
    await remove('crate.1', 'crate.2');
    await restart(editor);
    await undo(editor);
    await undo(editor);
    expect(liveIds(editor)).toEqual(['floor', 'crate.1', 'crate.2']);
    expect(editor.work.getState().scene).toEqual(CRATE_SCENE);
    await redo(editor);
    expect([liveIds(editor), editor.work.getState().scene.bodies.length]).toEqual([['floor'], 1]);
  });
});

describe('edits to pieces', () => {
  beforeEach(() => change(editor, 'crate.1', { friction: 0.9 }));

  it.each([20, 5])('are reported by a Restart from step %i, and can be kept', async (at) => {
    await remove('crate.2');
    const piece = live(editor, 'crate.1');
    await seek(editor, at);
    await restart(editor);
    expect(liveIds(editor)).toEqual(['floor', 'crate']);
    expect(standingNotices(editor)).toMatchObject([
      { text: expect.stringContaining('dropped 2 edits'), action: { label: 'Keep as start' } },
    ]);
    await editor.notices[0]!.action!.run();
    expect([currentStep(editor), liveIds(editor), standingNotices(editor)]).toEqual([
      0,
      ['floor', 'crate.1'],
      [],
    ]);
    expect(editor.work.getState().scene.bodies[1]).toEqual(piece);
    await undo(editor);
    expect([currentStep(editor), live(editor, 'crate.1')]).toEqual([20, piece]);
  });

  it('are not reported once they are undone', async () => {
    await undo(editor);
    await restart(editor);
    expect(editor.notices).toEqual([]);
  });

  it('are not kept by a notice that other work has overtaken', async () => {
    await restart(editor);
    await change(editor, 'crate', { friction: 0.3 });
    await editor.notices[0]!.action!.run();
    expect(live(editor, 'crate').friction).toBe(0.3);
  });
});
