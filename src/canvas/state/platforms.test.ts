import { describe, expect, test } from 'vitest';
import { restart } from '../../editor/actions/restart';
import { step } from '../../editor/actions/time';
import { edit } from '../../editor/commands/edit';
import { live, openEditor } from '../../editor/testing/work';
import { STILL, transformEdits } from '../../scene/arranging/transform';
import { parseScene } from '../../scene/schema/parse';
import { copySelection } from './clipboard';
import { pasteSelection } from './paste';
import { duplicateSelection, nudgeSelection, select } from './selection';

let editor;
const near = (...numbers) => numbers.map((number) => expect.closeTo(number, 1));

describe('a moving platform that is half way along its path', () => {
  const motion = { travel: [200, 0], period: 2, spin: 1 };
  const startOf = (index) => editor.work.getState().scene.bodies[index];

  async function halfWay() {
    const deck = {
      id: 'deck',
      shape: { type: 'box', width: 40, height: 40 },
      static: true,
      motion,
    };
    const post = { id: 'post', shape: deck.shape, static: true, position: [-300, 0] };
    editor = await openEditor(parseScene({ version: 1, bodies: [deck, post] }));
    await step(editor, 30);
    select({ bodies: ['deck'] });
  }

  test('takes its path along when it is nudged', async () => {
    await halfWay();
    await nudgeSelection(editor, [0, 10]);
    expect(live(editor, 'deck').position).toEqual(near(100, 10));
    expect(startOf(0)).toMatchObject({ position: [0, 10], angle: 0, motion });
  });

  test.each([
    ['keeps its path when it is turned alone', ['deck'], [100, 0], [200, 0]],
    ['turns its path with other bodies', ['deck', 'post'], [0, 0], [0, 200]],
    ['stays put on the pivot of such a turn', ['deck', 'post'], [100, 0], [100, 100]],
  ] as const)('%s', async (_name, bodies, pivot, farEnd) => {
    await halfWay();
    const ids = { bodies, joints: [], emitters: [] };
    const turn = { ...STILL, pivot, turn: Math.PI / 2 };
    await edit(editor, 'turn', (_, now) => transformEdits(now, ids, turn));
    await step(editor, 30);
    expect(live(editor, 'deck').position).toEqual(near(...farEnd));
  });

  test('has a duplicate that keeps time with it, also from the start', async () => {
    await halfWay();
    await duplicateSelection(editor);
    expect(live(editor, startOf(2).id).position).toEqual(near(120, -20));
    expect(startOf(2)).toMatchObject({ position: near(20, -20), angle: expect.closeTo(0) });
    expect(startOf(2).motion).toEqual(motion);
  });

  test('is pasted at a later step with a phase that a file can hold', async () => {
    await halfWay();
    const text = copySelection(editor);
    await step(editor, 60);
    await pasteSelection(editor, text);
    expect(live(editor, startOf(2).id).motion.phase).toBe(0.5);
    expect(() => parseScene(editor.work.getState().scene)).not.toThrow();
  });

  test('is pasted half way along, at any step', async () => {
    await halfWay();
    const text = copySelection(editor);
    await restart(editor);
    await pasteSelection(editor, text);
    await step(editor, 30);
    expect(live(editor, startOf(2).id).position).toEqual(near(200, 0));
  });
});
