import { beforeEach, describe, expect, it } from 'vitest';
import { boundKeys, runHeldKeys } from '../../scene/run/keys';
import { parseScene } from '../../scene/schema/parse';
import { FLOOR } from '../../sim/testing/shapes';
import { createApi } from '../api/api';
import { currentStep, cutAt, openEditor, standingNotices, type TestEditor } from '../testing/work';
import { letGoOfKeys } from './keys';

let editor: TestEditor;
let api: ReturnType<typeof createApi>;
beforeEach(async () => {
  editor = await openEditor();
  api = createApi(editor, () => 'https://example.org/');
});

const held = () => editor.live.getState().view.keys;
const run = () => editor.work.getState().run;
const notices = () => standingNotices(editor).map(({ text }) => text);

async function press(code: string, steps: number) {
  await api.key(code, true);
  await api.step(steps);
  await api.key(code, false);
}

async function heldAt(step: number) {
  await api.seek(step);
  return held();
}

describe('a key', () => {
  it('is held between its press and its release, after a seek and in a replay link', async () => {
    await api.step(10);
    await press('KeyA', 20);
    const history = async () => [await heldAt(9), await heldAt(10), await heldAt(30)];
    expect(await history()).toEqual([[], ['KeyA'], []]);
    await api.open(await api.link('replay'));
    expect(await history()).toEqual([[], ['KeyA'], []]);
  });

  it('is released at the end of a replay that was made in the middle of the press', async () => {
    await api.key('KeyA', true);
    await api.step(20);
    const { bodies } = await api.state();
    await api.open(await api.link('replay'));
    expect([await heldAt(19), await heldAt(20)]).toEqual([['KeyA'], []]);
    expect((await api.state()).bodies).toEqual(bodies);
    expect([await heldAt(90), notices()]).toEqual([[], []]);
  });

  it('is released in the work that Undo brings back', async () => {
    await api.key('KeyA', true);
    await api.step(20);
    await api.restart();
    await api.undo();
    expect([currentStep(editor), held(), await heldAt(19)]).toEqual([20, [], ['KeyA']]);
  });

  it('leaves no trace if it is already as asked', async () => {
    await api.key('KeyA', false);
    await api.key('KeyA', true);
    await api.key('KeyA', true);
    expect(run()).toHaveLength(1);
  });

  it('stays held for a script through a seek, an edit and a cut, but not Restart', async () => {
    await api.key('KeyA', true);
    await api.step(40);
    await api.updateBody('crate', { friction: 0 });
    await cutAt(editor, 0);
    await api.undo();
    await api.seek(0);
    expect(await heldAt(90)).toEqual(['KeyA']);
    await api.restart();
    expect([held(), run()]).toEqual([[], []]);
  });

  it('is refused with the cause', async () => {
    await expect(api.key('a', true)).rejects.toThrow(/^code must be a key's code.*mean "KeyA"/);
    await expect(api.key('KeyA', 1 as never)).rejects.toThrow('down must be true or false, not 1.');
    expect(run()).toEqual([]);
  });

  it('makes the moment the usual link', async () => {
    await press('KeyA', 20);
    expect(await api.link()).toBe(await api.link('moment'));
  });
});

describe('while rewound', () => {
  beforeEach(async () => {
    await press('KeyA', 20);
    await press('KeyB', 20);
    await api.seek(10);
  });

  it('a press drops the later play, says so, and Undo brings it back', async () => {
    const before = run();
    await api.key('KeyC', true);
    expect(held()).toEqual(['KeyC']);
    expect(notices()).toEqual(['That dropped 2 later key presses.']);
    await api.undo();
    expect([run(), held()]).toEqual([before, ['KeyA']]);
  });

  it('a press of the key that the run holds takes it over', async () => {
    await api.key('KeyA', true);
    expect(await heldAt(60)).toEqual(['KeyA']);
  });

  it('a release ends the press there', async () => {
    const before = run();
    await api.key('KeyA', false);
    expect([held(), await heldAt(30)]).toEqual([[], []]);
    await api.undo();
    expect(run()).toEqual(before);
  });

  it('a cut does not leave the key held', async () => {
    await cutAt(editor, 0);
    expect([held(), runHeldKeys(run())]).toEqual([[], []]);
  });

  it('letting go releases at the end, and drops nothing', async () => {
    await api.seek(40);
    await api.key('KeyC', true);
    await api.step(20);
    await api.seek(10);
    await letGoOfKeys(editor, ['KeyC']);
    expect([currentStep(editor), notices()]).toEqual([10, []]);
    expect([await heldAt(30), await heldAt(59), await heldAt(60)]).toEqual([
      ['KeyB'],
      ['KeyC'],
      [],
    ]);
  });
});

describe('Undo', () => {
  it('takes back a drive at a time, which a rest of three seconds ends', async () => {
    for (const rest of [10, 180, 181, 5]) {
      await api.step(rest);
      await press('KeyA', 200);
    }
    const whole = run();
    await api.undo();
    expect([run().length, currentStep(editor)]).toEqual([4, 771]);
    await api.undo();
    expect([run().length, currentStep(editor)]).toEqual([0, 10]);
    await api.redo();
    await api.redo();
    expect(run()).toEqual(whole);
  });

  it('of a cut that was made during a press does not leave the key held', async () => {
    await api.key('KeyA', true);
    await api.step(40);
    await cutAt(editor, 0);
    await api.step(10);
    await api.key('KeyA', false);
    const whole = run();
    await api.undo();
    expect([held(), runHeldKeys(run())]).toEqual([[], []]);
    await api.redo();
    expect([run(), notices()]).toEqual([whole, []]);
  });
});

it('a scene binds each key once', () => {
  const pin = (id: string, keys?: string[]) => ({
    id,
    type: 'pin',
    a: 'floor',
    motor: { speed: 1, maxTorque: 1, keys },
  });
  const joints = [pin('p', ['KeyD', 'KeyA']), pin('q'), pin('r', ['Space', 'KeyD'])];
  expect(boundKeys(parseScene({ version: 1, bodies: [FLOOR], joints }))).toEqual([
    'KeyD',
    'KeyA',
    'Space',
  ]);
});
