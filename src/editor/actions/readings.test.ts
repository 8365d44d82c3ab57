import { beforeEach, expect, it } from 'vitest';
import type { Editor } from '../editor';
import { currentStep, cutAt, openEditor, recordingOf } from '../testing/work';
import { surveyRun } from './readings';
import { changeSetting } from './settings';
import { seek, step } from './time';

let editor: Editor;

const plot = (...bodies: string[]) =>
  changeSetting(editor, 'plot', 'plots', () => [{ quantities: ['height' as const], bodies }]);

const logged = () => editor.log.getState().log.entries();

async function survey() {
  let found!: Parameters<Parameters<typeof surveyRun>[1]>[0];
  await surveyRun(editor, (given) => (found = structuredClone(given)));
  return found;
}

beforeEach(async () => {
  editor = await openEditor();
  await plot('crate');
  await step(editor, 60);
  await cutAt(editor, 0);
  await step(editor, 60);
});

it.each([0, 10, 50, 120])(
  'surveys the whole run from step %i, and disturbs nothing',
  async (at) => {
    const whole = structuredClone({ log: logged(), samples: editor.samples.getState() });
    expect(whole.log.length).toBeGreaterThan(2);
    expect(whole.samples.plots.rows).toHaveLength(121);
    await seek(editor, at);
    const shown = () => [
      currentStep(editor),
      logged(),
      recordingOf(editor),
      editor.live.getState().view.motions,
    ];
    const before = structuredClone(shown());
    expect(await survey()).toEqual(whole);
    // This brings a frame, which would show any change in the worker.
    await step(editor, 0);
    expect(shown()).toEqual(before);
    await seek(editor, 120);
    expect(logged()).toEqual(whole.log);
  },
);

it('samples the whole run of a body that is added to a plot while rewound', async () => {
  await seek(editor, 10);
  await plot('crate', 'crate.1');
  const { samples } = await survey();
  expect([samples.subjects, samples.plots.first, samples.plots.rows.length]).toEqual([
    ['crate', 'crate.1'],
    0,
    121,
  ]);
  expect(currentStep(editor)).toBe(10);
  await seek(editor, 120);
  expect(editor.samples.getState()).toEqual(samples);
});
