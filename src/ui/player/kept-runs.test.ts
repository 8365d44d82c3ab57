import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { restart } from '../../editor/actions/restart';
import { step } from '../../editor/actions/time';
import { keepRun, removeRuns } from '../../editor/actions/trials';
import { CRATE_SCENE, openEditor, standingNotices } from '../../editor/testing/work';
import { parseScene } from '../../scene/schema/parse';
import { holdKeptRuns } from './kept-runs';

const LAB = {
  ...CRATE_SCENE,
  plots: parseScene({ version: 1, bodies: [], plots: [{ quantities: ['kineticEnergy'] }] }).plots,
};

beforeEach(() => {
  const items = new Map();
  const sessionStorage = {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  };
  vi.stubGlobal('window', { sessionStorage });
});
afterEach(() => vi.unstubAllGlobals());

async function visit(link = '#v1.lab.01234567', scene = LAB) {
  const editor = await openEditor(scene);
  holdKeptRuns(editor, link);
  return editor;
}

async function visitAndKeep() {
  const editor = await visit();
  await step(editor, 20);
  await keepRun(editor);
  return editor;
}

test('after a reload the kept runs are offered, and a Restart meanwhile does not lose them', async () => {
  const { trials } = (await visitAndKeep()).work.getState().scene;
  const hasty = await visit();
  await step(hasty, 10);
  await restart(hasty);

  const editor = await visit();
  const [offer] = standingNotices(editor);
  expect(offer.text).toBe('You kept 1 run here earlier.');
  await offer.action.run();
  expect(editor.work.getState().scene.trials).toEqual(trials);
  expect(standingNotices(editor)).toEqual([]);
});

test('nothing is offered to another link, to one that has the runs, or once they are removed', async () => {
  const first = await visitAndKeep();
  expect((await visit('#v1.other.89abcdef')).notices).toEqual([]);
  expect((await visit(undefined, first.work.getState().scene)).notices).toEqual([]);
  await removeRuns(first, [1]);
  expect((await visit()).notices).toEqual([]);
});
