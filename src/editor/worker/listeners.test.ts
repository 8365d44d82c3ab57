import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { eventText } from '../../contacts/testing/events';
import type { ContactEvent } from '../../contacts/types';
import { planCut } from '../../scene/cutting/plan';
import { parseScene } from '../../scene/schema/parse';
import { ongoingContacts } from '../actions/readings';
import { pause, seek, step } from '../actions/time';
import { edit } from '../commands/edit';
import { cut } from '../commands/play';
import type { Editor } from '../editor';
import { currentStep, openEditor } from '../testing/work';

const shape = { type: 'box', width: 40, height: 40 };
/** Both crates land in one step. */
const SCENE = parseScene({
  version: 1,
  bodies: [
    { id: 'floor', shape: { ...shape, width: 800 }, position: [0, 20], static: true },
    { id: 'a', shape, position: [-100, -22] },
    { id: 'b', shape, position: [100, -22] },
  ],
});

let editor: Editor;
beforeEach(async () => {
  editor = await openEditor(SCENE);
});
afterEach(() => void vi.restoreAllMocks());

/** Listens for the rest of the test, and gives the starts and ends that it hears. */
function listen(react: (event: ContactEvent) => void = () => {}) {
  const heard: string[] = [];
  editor.onContact((event) => {
    if (event.phase !== 'ongoing') heard.push(eventText(event));
    react(event);
  });
  return heard;
}

const logged = () => editor.log.getState().log.entries();

test('a listener may remove and cut bodies, and no event is lost or doubled', async () => {
  const commands: Promise<unknown>[] = [];
  const heard = listen(({ phase, a }) => {
    if (phase !== 'start') return;
    if (a.id === 'a') commands.push(edit(editor, 'delete', [{ type: 'removeBody', id: 'a' }]));
    if (a.id === 'b') commands.push(cut(editor, (view) => planCut(view, [100, -60], [100, 10])));
  });
  await step(editor, 30);
  await Promise.all(commands);

  const landing = logged()[0]!.step;
  expect(logged().slice(0, 4)).toMatchObject([
    { phase: 'start', step: landing },
    { phase: 'start', step: landing },
    { phase: 'end', step: landing, a: { id: 'a' }, reason: 'removed' },
    { phase: 'end', step: landing, a: { id: 'b' }, reason: 'sliced' },
  ]);
  expect(heard).toEqual(logged().map(eventText));
  const onFloor = (await ongoingContacts(editor)).filter(({ b }) => b.id === 'floor');
  expect(onFloor.map(({ a }) => a.id).sort()).toEqual(['b.1', 'b.2']);
});

test('a listener that throws is reported, and it and the others still hear everything', async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  const thrower = listen(() => {
    throw new Error('Oops');
  });
  const other = listen();
  await step(editor, 10);
  expect(logged()).toHaveLength(2);
  expect([thrower, other]).toEqual([logged().map(eventText), logged().map(eventText)]);
  expect(warn).toHaveBeenCalledWith(expect.any(String), new Error('Oops'));
});

test('a listener hears nothing during a seek, nor once it has unsubscribed', async () => {
  const heard = listen();
  await seek(editor, 30);
  await seek(editor, 0);
  expect(heard).toEqual([]);

  const once = vi.fn(() => stop());
  const stop = editor.onContact(once);
  await step(editor, 30);
  expect(heard).toHaveLength(2);
  expect(once).toHaveBeenCalledOnce();
});

test('a listener that pauses stops a run of steps at the step that it heard', async () => {
  listen(() => void pause(editor));
  await step(editor, 30);
  expect(currentStep(editor)).toBe(logged()[0]!.step);
});
