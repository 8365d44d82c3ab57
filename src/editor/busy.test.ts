import { expect, onTestFinished, test, vi } from 'vitest';
import { undo } from './history/undo';
import { change, CRATE_SCENE, openEditor, openScene } from './testing/work';

test('an edit, an undo, an opening or a refusal that takes long shows as busy until it ends', async () => {
  const editor = await openEditor();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const shown: boolean[] = [];
  editor.work.subscribe(({ busy }, old) => busy !== old.busy && shown.push(busy));

  await change(editor, 'crate', { position: [0, -300] });
  vi.advanceTimersByTime(5000);
  expect(shown).toEqual([]);

  for (const act of [
    () => change(editor, 'crate', { position: [0, -400] }),
    () => undo(editor),
    () => openScene(editor, CRATE_SCENE),
    () => change(editor, 'nothing', { static: true }).catch(() => undefined),
  ]) {
    const done = act();
    // Its turn begins.
    await Promise.resolve();
    vi.advanceTimersByTime(1000);
    await done;
    expect(shown.splice(0)).toEqual([true, false]);
  }
});
