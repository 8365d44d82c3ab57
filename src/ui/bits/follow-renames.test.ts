import { beforeEach, describe, expect, it } from 'vitest';
import { uiStore } from '../../canvas/state/canvas-state';
import { seek, step } from '../../editor/actions/time';
import { redo, undo } from '../../editor/history/undo';
import { type TestEditor, openEditor } from '../../editor/testing/work';
import { parseScene } from '../../scene/schema/parse';
import { changeFilter, renameFilter } from './actions';
import { followRenames } from './follow-renames';
import { chooseFilter } from './view-state';

let editor: TestEditor;

const chosen = () => uiStore.getState().currentFilter;

beforeEach(async () => {
  const filters = ['hero', 'enemy', 'boss'].map((name) => ({ name, category: 1, mask: 1 }));
  editor = await openEditor(parseScene({ version: 1, filters, bodies: [] }));
  followRenames(editor);
  await step(editor, 10);
  await renameFilter(editor, 'enemy', 'foe');
  await renameFilter(editor, 'boss', 'enemy');
  await seek(editor, 2);
});

describe.each([
  ['hero', 'hero'],
  ['enemy', 'foe'],
  ['boss', 'enemy'],
])('the chosen filter %s, which is later %s,', (early, late) => {
  beforeEach(() => chooseFilter(early));

  it('stays chosen through seeks', async () => {
    await seek(editor, 10);
    expect(chosen()).toBe(late);
    await seek(editor, 2);
    expect(chosen()).toBe(early);
  });

  it('stays chosen when an edit brings the renames forward, and through its undo', async () => {
    await changeFilter(editor, 'group', 'hero', { group: 3 });
    expect(chosen()).toBe(late);
    await undo(editor);
    expect(chosen()).toBe(early);
    await redo(editor);
    expect(chosen()).toBe(late);
  });

  it('stays chosen when it is renamed in the past', async () => {
    await renameFilter(editor, early, 'other');
    expect(chosen()).toBe('other');
    await undo(editor);
    expect(chosen()).toBe(early);
  });

  it.each([2, 10])('stays chosen when the renames are undone at step %i', async (at) => {
    await seek(editor, at);
    await undo(editor);
    await undo(editor);
    expect(chosen()).toBe(early);
  });
});
