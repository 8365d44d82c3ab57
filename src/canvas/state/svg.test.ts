import { beforeEach, describe, expect, it } from 'vitest';
import { importSvg } from '../../editor/actions/svg';
import { undo } from '../../editor/history/undo';
import { type TestEditor, openEditor } from '../../editor/testing/work';
import { EMPTY_SCENE } from '../../scene/model/defaults';
import { viewBodyStates } from '../../scene/view/body-state';
import { currentSelection, dropSvg } from './selection';

const ICON = `<svg viewBox="0 0 24 24">
  <rect id="bar" x="2" y="4" width="20" height="10" fill="red"/>
  <path d="M2 16h4v4h-4z M10 16h.2v.2h-.2z"/>
</svg>`;

const bodies = () => viewBodyStates(editor.live.getState().view);
const notices = () => editor.notices.map(({ text }) => text);

let editor: TestEditor;
beforeEach(async () => {
  editor = await openEditor(EMPTY_SCENE);
});

describe('importSvg', () => {
  it("keeps the file's scale and places, and is one undo step", async () => {
    expect(await importSvg(editor, ICON)).toEqual(['bar', 'shape', 'shape 2']);
    expect(bodies()[0]).toMatchObject({ area: 200, centre: [12, 9] });
    expect(editor.work.getState().scene.bodies[0].color).toBe('#ff0000');
    expect(await importSvg(editor, ICON)).toEqual(['bar 2', 'shape 3', 'shape 4']);
    await undo(editor);
    expect(bodies()).toHaveLength(3);
  });

  const zigzag = Array.from({ length: 6000 }, (_, i) => `${i},${i % 2}`).join(' ');

  it.each([
    ['The SVG has no filled shapes or strokes. Skipped 1 piece of text.', '<text>a</text>'],
    [/5,?000/, `<rect width="9" height="9" y="-50"/><polygon points="${zigzag} 6000,50 0,50"/>`],
  ])('refuses with "%s", and adds nothing', async (message, content) => {
    await expect(importSvg(editor, `<svg>${content}</svg>`)).rejects.toThrow(message);
    expect(bodies()).toEqual([]);
  });
});

it('drops an icon at 240 px around the point, selected and without its specks', async () => {
  await dropSvg(editor, ICON, [500, 300]);
  expect(bodies()).toMatchObject([{ area: 28_800, centre: [500, 264] }, { area: 2304 }]);
  expect(currentSelection().bodies).toEqual(['bar', 'shape']);
  expect(notices()).toContain('Added 2 bodies. Skipped 1 speck too small to be a body.');
});
