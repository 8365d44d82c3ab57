import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { openSample } from '../../editor/actions/open';
import { editedScene } from '../../editor/actions/readings';
import { step } from '../../editor/actions/time';
import { redo, undo } from '../../editor/history/undo';
import { change, CRATE_SCENE, live, openEditor, openScene } from '../../editor/testing/work';
import { parseScene } from '../../scene/schema/parse';
import { copyName } from './names';
import * as fake from './testing/storage';

const { storage } = fake;

beforeEach(() => {
  fake.emptyStorage();
  vi.doMock('idb-keyval', () => fake);
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.doUnmock('../../formats/save/resume');
});

/** A page with modules of its own. It writes only when it is flushed, or the clock is moved. */
async function openTab() {
  vi.resetModules();
  const [{ Saves }, library, { openSave, UnreadableSave }, { noticeStore }] = await Promise.all([
    import('./saves'),
    import('./library'),
    import('./open'),
    import('../notices'),
  ]);
  const events = new EventTarget();
  const addEventListener = events.addEventListener.bind(events);
  vi.stubGlobal('addEventListener', addEventListener);
  vi.stubGlobal('document', { hidden: true, addEventListener });
  const editor = await openEditor();
  const saves = new Saves(editor);
  saves.slot.status = 'sample';

  const find = async (title: string) =>
    (await library.listSaves(saves)).saves.find(({ record }) => record?.title === title)!;
  return {
    ...library,
    UnreadableSave,
    editor,
    saves,
    find,
    openFile: (title: string) =>
      openScene(editor, { ...CRATE_SCENE, title }).then(() => saves.flush()),
    reopen: async (title: string) => openSave(saves, await find(title)),
    edit: (friction: number) => change(editor, 'crate', { friction }),
    friction: () => live(editor, 'crate').friction,
    notices: () => noticeStore.getState().notices.map(({ text }) => text),
    async listed() {
      const { saves: all, unsaved } = await library.listSaves(saves);
      return all.map(({ id, record }) => record!.title + (unsaved.has(id) ? '*' : '')).sort();
    },
    /** Ends the page before its last write. Gives whether it would have asked first. */
    end(type = 'beforeunload') {
      saves.flush = async () => {};
      return !events.dispatchEvent(new Event(type, { cancelable: true }));
    },
    fire: (type: string) => events.dispatchEvent(new Event(type)),
  };
}

async function tabOn(title: string) {
  const tab = await openTab();
  await tab.reopen(title);
  return tab;
}

async function tabWithEdit(title: string, friction: number) {
  const tab = await openTab();
  await tab.openFile(title);
  await tab.edit(friction);
  return tab;
}

describe('leaving the page', () => {
  test.each(['beforeunload', 'pagehide', 'visibilitychange'])(
    'an edit just before %s is kept, with no question and no copy',
    async (type) => {
      expect((await tabWithEdit('A', 0.5)).end(type)).toBe(false);
      const next = await tabOn('A');
      expect([next.friction(), await next.listed(), next.notices()]).toEqual([0.5, ['A'], []]);
      expect(Object.keys(localStorage)).toEqual([]);
    },
  );

  test('a write that lands after its edit was parked makes no copy', async () => {
    const tab = await tabWithEdit('A', 0.5);
    tab.fire('visibilitychange');
    const parked = Object.fromEntries(Object.entries(localStorage));
    await tab.edit(0.6);
    await tab.saves.flush();
    expect(Object.keys(localStorage)).toEqual([]);
    Object.assign(localStorage, parked);
    const next = await tabOn('A');
    expect([next.friction(), await next.listed()]).toEqual([0.6, ['A']]);
  });

  test('a parked edit does not replace what another tab has saved since', async () => {
    const first = await tabWithEdit('A', 0.5);
    const second = await tabOn('A');
    await second.edit(0.7);
    await second.saves.flush();
    first.end();
    expect((await tabOn('A')).friction()).toBe(0.7);
    expect((await tabOn('A copy')).friction()).toBe(0.5);
  });

  test('it asks about an edit that is on its way, and not about a reading', async () => {
    const tab = await tabWithEdit('A', 0.5);
    const reading = Promise.all([editedScene(tab.editor), step(tab.editor)]);
    expect(tab.end()).toBe(false);
    const editing = tab.edit(0.6);
    expect(tab.end()).toBe(true);
    await Promise.all([reading, editing]);
    expect(tab.end()).toBe(false);
  });

  test('it asks about an edit that is too large to park', async () => {
    storage.room = 10;
    expect((await tabWithEdit('A', 0.5)).end()).toBe(true);
  });
});

describe('full storage', () => {
  async function refusedTab() {
    const tab = await tabWithEdit('Big', 0.5);
    storage.refuses = ({ title }) => title === 'Big';
    await tab.openFile('Small');
    return tab;
  }

  test('the warning outlasts another scene’s save, and goes when a later try succeeds', async () => {
    const tab = await refusedTab();
    expect(await tab.listed()).toEqual(['Big*', 'Small']);
    expect(tab.notices()).toEqual([expect.stringContaining('is full, so "Big" is not saved')]);
    storage.refuses = () => false;
    await vi.advanceTimersByTimeAsync(5000);
    expect([await tab.listed(), tab.notices()]).toEqual([['Big', 'Small'], []]);
    expect((await tabOn('Big')).friction()).toBe(0.5);
  });

  test('refused work opens from My scenes, and is still to be saved', async () => {
    const tab = await refusedTab();
    await tab.reopen('Big');
    await tab.saves.flush();
    expect([tab.friction(), await tab.listed()]).toEqual([0.5, ['Big*', 'Small']]);
  });

  test('leaving asks first, and the next page still finds the work', async () => {
    expect((await refusedTab()).end()).toBe(true);
    expect((await tabOn('Big')).friction()).toBe(0.5);
  });

  test('deleting a scene saves the refused one at once', async () => {
    const tab = await refusedTab();
    const { id } = await tab.find('Small');
    storage.refuses = () => storage.table.has(id);
    await tab.removeSave(tab.saves, id);
    expect(await tab.listed()).toEqual(['Big']);
  });

  test('deleting the refused scene ends the warning, and undoing that brings both back', async () => {
    const tab = await refusedTab();
    const takeBack = await tab.removeSave(tab.saves, (await tab.find('Big')).id);
    expect([await tab.listed(), tab.notices()]).toEqual([['Small'], []]);
    await expect(takeBack()).rejects.toThrow('storage is full');
    storage.refuses = () => false;
    await takeBack();
    expect((await tabOn('Big')).friction()).toBe(0.5);
  });

  test('persistent storage is asked for once, at the first change', async () => {
    const tab = await openTab();
    await tab.openFile('A');
    expect(storage.persist).not.toHaveBeenCalled();
    for (const friction of [0.5, 0.6]) await tab.edit(friction).then(() => tab.saves.flush());
    expect(storage.persist).toHaveBeenCalledOnce();
  });
});

describe('copies', () => {
  test('Undo and Redo across scenes make none', async () => {
    const tab = await tabWithEdit('A', 0.5);
    await tab.openFile('B');
    await tab.reopen('A');
    await tab.edit(0.6);
    for (const move of [undo, undo, undo, undo, redo, redo, redo, undo, undo]) {
      await move(tab.editor);
      await tab.saves.flush();
    }
    await tab.edit(0.7);
    await tab.saves.flush();
    expect([await tab.listed(), tab.notices()]).toEqual([['A', 'B'], []]);
    expect((await tabOn('A')).friction()).toBe(0.7);
  });

  test('nor does Undo back to a scene that was renamed meanwhile', async () => {
    const tab = await tabWithEdit('A', 0.5);
    await tab.openFile('B');
    await tab.renameSave(tab.saves, (await tab.find('A')).id, 'C');
    await undo(tab.editor);
    await tab.edit(0.6);
    await tab.saves.flush();
    expect([await tab.listed(), tab.notices()]).toEqual([['B', 'C'], []]);
  });

  test('Undo saves a file again that its twin had replaced', async () => {
    const tab = await openTab();
    for (const title of ['A', 'A']) await tab.openFile(title);
    await undo(tab.editor);
    await tab.saves.flush();
    expect(storage.table.has(tab.saves.slot.id)).toBe(true);
  });

  test('opening a save leaves it as it is, and the passing of time makes no copy', async () => {
    const first = await tabWithEdit('A', 0.5);
    await first.saves.flush();
    const { stored } = await first.find('A');
    const second = await tabOn('A');
    await second.saves.flush();
    expect((await first.find('A')).stored).toBe(stored);
    await step(second.editor);
    await second.saves.flush();
    await first.edit(0.6);
    await first.saves.flush();
    expect(await first.listed()).toEqual(['A']);
  });

  test('real ones each get a name, which lasts through later edits', async () => {
    const first = await tabWithEdit('A', 0.5);
    await first.saves.flush();
    const tabs = [first, await tabOn('A'), await tabOn('A')];
    for (const [at, tab] of [...tabs, ...tabs].entries()) {
      await tab.edit(at + 1);
      await tab.saves.flush();
    }
    expect(await first.listed()).toEqual(['A', 'A copy', 'A copy 2']);
    expect(tabs[2]!.notices()).toEqual([expect.stringContaining('saved as "A copy 2"')]);
    expect((await tabOn('A copy')).friction()).toBe(5);
  });

  test('a copy of a copy counts on', () => {
    expect(copyName('A copy 2', new Set(['A copy']))).toBe('A copy 3');
    expect(copyName('', new Set())).toBe('Untitled scene copy');
  });
});

test('an untouched example is still one when its save is opened', async () => {
  const [first, second] = [await openTab(), await openTab()];
  await openSample(first.editor, parseScene(CRATE_SCENE));
  await first.saves.flush();
  const { getSave } = await import('./database');
  const { openSave } = await import('./open');
  await openSave(second.saves, (await getSave(first.saves.slot.id))!);
  expect(second.editor.work.getState().sample).toBe(true);
});

test('a save is called unreadable for its own faults, and not when code fails to load', async () => {
  const tab = await openTab();
  for (const title of ['Good', 'Bad', 'Open']) await tab.openFile(title);
  const { id, record } = await tab.find('Bad');
  storage.table.set(id, { ...record, start: '{' });
  await expect(tab.reopen('Bad')).rejects.toBeInstanceOf(tab.UnreadableSave);
  vi.doMock('../../formats/save/resume', () => Promise.reject(new TypeError('Failed to fetch')));
  await expect(tab.reopen('Good')).rejects.not.toBeInstanceOf(tab.UnreadableSave);
});
