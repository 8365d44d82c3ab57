import { beforeEach, expect, it } from 'vitest';
import { box, FLOOR } from '../../sim/testing/shapes';
import type { Editor } from '../editor';
import { openEditor } from '../testing/work';
import { createApi } from './api';

/** 1 kg, so 10 N. */
const CRATE = { id: 'crate', shape: box(40), density: 1 / 1600, position: [0, -20] };

let editor: Editor;
let api: ReturnType<typeof createApi>;
beforeEach(async () => {
  editor = await openEditor();
  api = createApi(editor, () => 'https://example.org/');
  await api.open({ version: 1, overlays: { forces: true }, bodies: [FLOOR, CRATE] });
});

const diagram = () => editor.live.getState().view.diagram;

it('refuses an id that is unknown or is no text, and goes on', async () => {
  await expect(api.forces('ghost')).rejects.toThrow('There is no body "ghost"');
  await expect(api.forces(3)).rejects.toThrow(/\bid\b/);
  expect((await api.forces('crate')).weight).toEqual([0, expect.closeTo(10)]);
});

it('repeats no event, and leaves the step and playing as they were', async () => {
  await api.step(30);
  const heard = [];
  api.onContact((event) => heard.push(event));
  const before = [await api.state(), await api.events()];
  await api.forces('floor');
  expect([await api.state(), await api.events(), heard]).toEqual([...before, []]);
  await api.play();
  expect((await api.forces('crate')).normal[1]).toBeCloseTo(-10, 1);
  expect((await api.state()).playing).toBe(true);
  await api.pause();
});

it('gives the diagram from the start, after a seek, and for a newly selected body', async () => {
  expect(diagram()).toEqual({ id: 'crate', forces: await api.forces('crate') });
  await api.step(70);
  await api.seek(60);
  expect(diagram().forces.normal[1]).toBe((await api.forces('crate')).normal[1]);
  editor.watchBody('floor');
  await api.state();
  expect(diagram()).toMatchObject({ id: 'floor', forces: { normal: null } });
});

it('shows a paused edit and its undo in the diagram, while a script gets the last step', async () => {
  await api.step(30);
  await api.updateBody('crate', { density: 3 / 1600 });
  expect(diagram().forces.weight[1]).toBeCloseTo(30);
  expect((await api.forces('crate')).weight[1]).toBeCloseTo(10);
  await api.undo();
  expect(diagram().forces.weight[1]).toBeCloseTo(10);
});
