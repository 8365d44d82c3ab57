import { expect, test } from 'vitest';
import { writeTape } from '../../formats/tape/write';
import { parseScene } from '../../scene/schema/parse';
import { buildTape, tapeBody } from '../../scene/tape/testing/build';
import { openWork } from '../actions/open';
import { keepAsStart } from '../actions/restart';
import { createApi } from '../api/api';
import { openEditor } from '../testing/work';
import { tapeRecording } from './open';

/** 300 bodies with the same bits and a name each, and then one with other bits. */
function crowd(nameOf) {
  const slots = Array.from({ length: 300 }, (_, slot) => slot);
  return buildTape(
    {
      atHit: slots.map((slot) => tapeBody(slot, nameOf(slot), {}, { category: 2 })),
      moves: slots.map((slot) => [slot, 30 * slot]),
    },
    { bodies: [tapeBody(300, 'ghost', {}, { category: 4, mask: 3 })], moves: [[300]] },
  );
}

async function open() {
  const editor = await openEditor();
  return { editor, api: createApi(editor, () => 'http://localhost/') };
}

async function expectWhole(editor, api, label) {
  expect((await api.scene()).bodies).toHaveLength(300);
  await api.seek(1);
  await keepAsStart(editor);
  const { bodies, filters } = parseScene(await api.scene());
  const categoryOf = (body) => filters.find(({ name }) => name === body.filter).category;
  expect(bodies.map(categoryOf)).toEqual([...Array(300).fill(2), 4]);
  expect(bodies[299].label).toBe(label);
}

test.each([
  [(slot) => `${slot % 2 ? 'bat' : 'enemy'} ${slot}`, ['enemy', 'bat']],
  [(slot) => `name ${String.fromCharCode(0x4e00 + slot)}`, ['name 一 and others']],
])('in a file with too many names, bodies share filters: %#', async (nameOf, shared) => {
  const { editor, api } = await open();
  await api.open(writeTape(crowd(nameOf)));
  const { filters } = await api.scene();
  expect(filters.map(({ name }) => name)).toEqual(['default', ...shared, 'ghost']);
  expect(editor.work.getState().tape.warnings).toEqual([expect.stringContaining('too many names')]);
  await expectWhole(editor, api, nameOf(299));
});

test('a running game with too many names has every set of bits listed, and loses no body', async () => {
  const { editor, api } = await open();
  const tape = crowd((slot) => `enemy ${slot}`);
  await openWork(editor, () => ({ recording: tapeRecording(tape, 'game') }));
  expect((await api.scene()).filters.at(-1).name).toBe('ghost');
  await expectWhole(editor, api, 'enemy 299');
});
