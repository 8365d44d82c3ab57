import { expect, it } from 'vitest';
import { importFittedSvg, importSvg } from '../actions/svg';
import { CRATE_SCENE, liveIds, openEditor, openScene } from '../testing/work';
import { Cancelled } from './readings';

const SVG = '<svg><rect width="9" height="9"/><rect x="20" width="9" height="9"/></svg>';
const FIT = { centre: [0, 0], size: 100 };

it.each([
  ['a script', (editor) => importSvg(editor, SVG)],
  ['a drop', (editor) => importFittedSvg(editor, SVG, FIT, () => 'default')],
])('a cancelled import by %s changes nothing, and the next one works', async (_, start) => {
  const editor = await openEditor();
  const before = editor.work.getState();
  const stop = editor.readings.underWay.subscribe(([reading]) => reading?.cancel());
  await expect(start(editor)).rejects.toThrow(Cancelled);
  expect(editor.work.getState()).toEqual(before);
  expect(editor.readings.underWay.getState()).toEqual([]);
  stop();
  await start(editor);
  await start(editor);
  expect(liveIds(editor).slice(2)).toEqual(['shape', 'shape 2', 'shape 3', 'shape 4']);
});

it('a drop does not land in a scene that was opened while it was read', async () => {
  const editor = await openEditor();
  const dropped = importFittedSvg(editor, SVG, FIT, () => 'default');
  await Promise.all([expect(dropped).rejects.toThrow(Cancelled), openScene(editor, CRATE_SCENE)]);
  expect(liveIds(editor)).toEqual(['floor', 'crate']);
});

it.each([
  ['svg', { text: SVG, fit: FIT }],
  [
    'sources',
    { files: ['a.js', 'b.js'].map((path) => ({ path, text: 'b.collisionFilter.mask = 2;' })) },
  ],
])('reading %s tells its progress, and gives what can leave a worker', async (format, input) => {
  const { readings } = await openEditor();
  const shares = [];
  readings.underWay.subscribe(([reading]) => reading?.share && shares.push(reading.share));
  const result = await readings.read(format, input);
  expect(structuredClone(result)).toEqual(result);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares.at(-1)).toSatisfy((share) => share >= 0.5 && share <= 1);
});
