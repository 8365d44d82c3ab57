import { beforeEach, expect, test } from 'vitest';
import { keepAsStart, restart } from '../../editor/actions/restart';
import { seek, step } from '../../editor/actions/time';
import { createApi } from '../../editor/api/api';
import { edit } from '../../editor/commands/edit';
import { redo, undo } from '../../editor/history/undo';
import { liveIds, openEditor, openScene, type TestEditor } from '../../editor/testing/work';
import { LIMITS } from '../../scene/model/limits';
import { parseScene } from '../../scene/schema/parse';
import { box, FLOOR } from '../../sim/testing/shapes';
import { renameFilter } from '../bits/actions';
import { addRule, changeRule, removeRule } from './actions';
import { namedCounts, ruleSentence } from './wording';

const LANDED = { id: 'landed', on: 'start', a: 'crate', b: 'default', do: 'count' };
const FADE = { id: 'fade', on: 'ongoing', after: 1, a: 'crate', do: 'setFilter', to: 'old' };
const WRITTEN = {
  version: 1,
  world: { engine: 'box2d' },
  filters: [{ name: 'crate' }, { name: 'old' }],
  bodies: [FLOOR, { id: 'box', filter: 'crate', shape: box(100), position: [0, -60] }],
  rules: [LANDED, FADE],
};

let editor: TestEditor;
const rules = () => editor.work.getState().scene.rules;
const view = () => editor.live.getState().view;
const deleteFilter = (name) =>
  edit(editor, 'delete filter', [{ type: 'removeFilter', name, replacement: 'default' }]);

beforeEach(async () => {
  editor = await openEditor(parseScene(WRITTEN));
});

test('Restart keeps a rule, and forgets what it did', async () => {
  await changeRule(editor, 'fade', { do: 'remove' });
  await step(editor, 90);
  const api = createApi(editor, () => '');
  expect(await api.state()).toMatchObject({ counts: { landed: 1 }, bodies: [{ id: 'floor' }] });
  expect((await api.events()).at(-1)).toMatchObject({ reason: 'removed', rule: 'fade' });
  await restart(editor);
  expect([liveIds(editor), view().counts]).toEqual([['floor', 'box'], { landed: 0 }]);
  expect(rules()[1]).toEqual({ id: 'fade', on: 'ongoing', after: 1, a: 'crate', do: 'remove' });
});

test('Keep as start carries on the count and the timer, through each Restart', async () => {
  await step(editor, 90);
  const began = editor.log.getState().log.at(0)!.step;
  await seek(editor, began + 40);
  await keepAsStart(editor);
  for (let round = 0; round < 2; round++) {
    await step(editor, 19);
    expect(view().bodies[1]!.filter).toBe('crate');
    await step(editor, 1);
    expect([view().bodies[1]!.filter, view().counts]).toEqual(['old', { landed: 1 }]);
    await restart(editor);
  }
});

test('a count survives a new name, and a deletion that is undone', async () => {
  await step(editor, 30);
  await changeRule(editor, 'landed', { label: 'Crates' });
  await removeRule(editor, 'landed');
  expect(view().counts).toEqual({});
  await undo(editor);
  expect([...namedCounts(rules(), view().counts)]).toEqual([['Crates', 1]]);
});

test("a new rule does not inherit a deleted one's count", async () => {
  await addRule(editor, 'crate');
  await step(editor, 30);
  expect(view().counts['rule 1']).toBe(1);
  await removeRule(editor, 'rule 1');
  await addRule(editor, 'crate');
  expect(view().counts).toEqual({ landed: 1, 'rule 2': 0 });
});

test('deleting a filter deletes the rules that use it, and Undo brings them back', async () => {
  await step(editor, 10);
  await deleteFilter('old');
  expect([rules(), view().settings.rules]).toEqual([[LANDED], [LANDED]]);
  await undo(editor);
  expect([rules(), view().settings.rules]).toEqual(Array(2).fill([LANDED, FADE]));
  await redo(editor);
  expect(rules()).toEqual([LANDED]);
});

test('rules follow a renaming, also when they are edited from before it', async () => {
  await step(editor, 10);
  await renameFilter(editor, 'crate', 'box');
  await renameFilter(editor, 'old', 'crate');
  await seek(editor, 5);
  expect(editor.work.getState().basis.rules).toEqual([LANDED, FADE]);
  await changeRule(editor, 'landed', { b: 'old' });
  expect(rules()).toEqual([
    { ...LANDED, a: 'box', b: 'crate' },
    { ...FADE, a: 'box', to: 'crate' },
  ]);
  expect(view().settings.rules).toEqual(rules());
});

test('while rewound, what a later edit deletes is refused', async () => {
  await step(editor, 10);
  await deleteFilter('old');
  await seek(editor, 5);
  await expect(changeRule(editor, 'landed', { b: 'old' })).rejects.toThrow('deletes "old"');
  await expect(changeRule(editor, 'fade', { after: 2 })).rejects.toThrow('deletes "fade"');
});

test.each([
  [{ ...LANDED }, 'rules[1] "landed": duplicate id'],
  [{ ...FADE, a: 'nope' }, 'rules[1] "fade", a: unknown filter "nope"'],
  [{ ...FADE, b: 'nope' }, 'rules[1] "fade", b: unknown filter "nope"'],
  [{ ...FADE, to: 'nope' }, 'rules[1] "fade", to: unknown filter "nope"'],
  [{ ...FADE, to: undefined }, 'rules[1] "fade", to: is missing'],
  [{ ...FADE, on: 'end' }, '"fade", after: is only used where "on" is "ongoing", not "end"'],
  [{ ...FADE, minSpeed: 1 }, '"fade", minSpeed: is only used where "on" is "start"'],
  [{ ...FADE, do: 'remove' }, '"fade", to: is only used where "do" is "setFilter"'],
  [{ ...FADE, pieces: 3 }, '"fade", pieces: is only used where "do" is "shatter"'],
  [{ ...FADE, count: 3 }, '"fade", count: is only used where "do" is "count"'],
])('a bad rule is refused in a file and in an edit: %#', async (bad, message) => {
  const patch = { rules: [LANDED, bad] } as never;
  expect(() => parseScene({ ...WRITTEN, rules: [LANDED, bad] })).toThrow(message);
  await expect(edit(editor, 'x', [{ type: 'updateSettings', patch }])).rejects.toThrow(message);
  expect(rules()).toEqual([LANDED, FADE]);
});

test('no rule is added past the limit', async () => {
  const many = Array.from({ length: LIMITS.rules }, (_, at) => ({ ...LANDED, id: `r${at}` }));
  await openScene(editor, parseScene({ ...WRITTEN, rules: many }));
  await expect(addRule(editor, 'crate')).rejects.toThrow('the limit of 256 rules');
});

test('a rule that meets a limit gives one notice, however often that step is passed', async () => {
  const grains = Array.from({ length: LIMITS.pieces }, (_, at) => ({
    id: `grain.${at}`,
    shape: box(5),
    position: [at * 10, 500],
    static: true,
  }));
  const rule = { id: 'break', on: 'start', a: 'crate', do: 'shatter' };
  const bodies = [...WRITTEN.bodies, ...grains];
  await openScene(editor, parseScene({ ...WRITTEN, bodies, rules: [rule] }));
  for (const to of [20, 0, 20]) await seek(editor, to);
  expect(liveIds(editor)).toContain('box');
  expect(editor.notices.filter(({ kind }) => kind === 'warning')).toMatchObject([
    { text: expect.stringContaining('the limit of 1,000 pieces') },
  ]);
});

test('rules read as sentences, and counts of one name add up', () => {
  expect(rules().map(ruleSentence)).toEqual([
    'When a crate starts touching a default, add 1 to landed.',
    'When a crate keeps touching anything, turn it into an old.',
  ]);
  const twice = ['a', 'b'].map((id) => ({ ...rules()[0]!, id, label: 'Score' }));
  expect([...namedCounts(twice, { a: 2, b: 3 })]).toEqual([['Score', 5]]);
});
