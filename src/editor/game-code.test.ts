import { expect, test } from 'vitest';
import { codeChanges } from '../code/changes/changes';
import { readFilters } from '../code/read/read';
import { moveCategoryEdits, nameCategoryEdits } from '../scene/edits/categories';
import { parseScene } from '../scene/schema/parse';
import { applyFilters } from './actions/code';
import { openTestScene } from './actions/code-plan';
import { openSample } from './actions/open';
import { restart } from './actions/restart';
import { edit } from './commands/edit';
import { gameCodeStore } from './game-code';
import { redo, undo } from './history/undo';
import { openEditor } from './testing/work';

const GAME = `const HERO = 2, FOE = 4;
const hero = { category: HERO, mask: FOE };
const orc = { category: FOE, mask: HERO };
const bat = { category: FOE, mask: HERO };`;

const apply = (editor, text) => applyFilters(editor, () => readFilters(text));
const sceneOf = (editor) => editor.work.getState().scene;

function listed(editor) {
  const code = gameCodeStore(editor).getState()[editor.work.getState().workId];
  return code && codeChanges(code, sceneOf(editor)).map((one) => `${one.subject}: ${one.text}`);
}

test('the changes follow renames, moves, Undo and Redo', async () => {
  const editor = await openEditor();
  await apply(editor, GAME);
  await edit(editor, 'rename', [{ type: 'renameFilter', name: 'hero', to: 'knight' }]);
  await edit(editor, 'rename', (scene) => nameCategoryEdits(scene, 1, 'good'));
  expect(listed(editor)).toEqual([]);
  await edit(editor, 'move', (scene) => moveCategoryEdits(scene, 1, 5));
  await edit(editor, 'mask', ({ filters }) => [
    { type: 'putFilter', filter: { ...filters[1], mask: 36 } },
  ]);
  const all = ['HERO: 32', 'Mask of knight: FOE | HERO'];
  expect(listed(editor)).toEqual(all);
  for (let i = 0; i < 4; i++) await undo(editor);
  expect(listed(editor)).toEqual([]);
  await undo(editor);
  expect(listed(editor)).toBeUndefined();
  for (let i = 0; i < 5; i++) await redo(editor);
  expect(listed(editor)).toEqual(all);
});

test('equal filters are one, and applying the mended code again replaces it', async () => {
  const editor = await openEditor();
  await apply(editor, GAME);
  await apply(editor, GAME.replaceAll('mask: HERO', 'mask: HERO | FOE'));
  expect(sceneOf(editor).filters.slice(1)).toMatchObject([
    { name: 'hero' },
    { name: 'orc, bat', mask: 6 },
  ]);
});

test("a nameless bit never takes an example's name, and takes the user's own with a note", async () => {
  const scene = parseScene({ version: 1, categories: [{ name: 'floor', bit: 1 }], bodies: [] });
  const text = 'hero.collisionFilter = { category: 0x2, mask: 0x1, group: 0 };';
  const editor = await openEditor(scene);
  expect((await apply(editor, text)).merge.borrowed).toEqual([expect.stringMatching(/1.*floor/)]);
  await openSample(editor, scene);
  await apply(editor, text);
  expect(sceneOf(editor).categories).toContainEqual({ name: 'floor', bit: 2 });
});

test("a test scene's categories are the game's, and so are those edited in before a Restart", async () => {
  const editor = await openEditor();
  const borrowed = async () =>
    (await apply(editor, 'wisp = { category: 2, mask: 1 };')).merge.borrowed;
  await openTestScene(editor, readFilters(GAME));
  expect(await borrowed()).toEqual([expect.stringContaining('HERO')]);
  await openSample(editor, parseScene({ version: 1, bodies: [] }));
  await edit(editor, 'name', (scene) => nameCategoryEdits(scene, 1, 'ally'));
  await restart(editor);
  expect(await borrowed()).toEqual([expect.stringContaining('ally')]);
});
