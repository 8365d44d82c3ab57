import { describe, expect, test } from 'vitest';
import { makeLink } from '../../../editor/actions/links';
import { restart } from '../../../editor/actions/restart';
import { step } from '../../../editor/actions/time';
import {
  changeTrials,
  keepLastRun,
  keepRun,
  removeRuns,
  sampledCurves,
} from '../../../editor/actions/trials';
import { edit } from '../../../editor/commands/edit';
import { redo, undo } from '../../../editor/history/undo';
import { change, cutAt, openEditor } from '../../../editor/testing/work';
import { readLink } from '../../../formats/link/link';
import pendulum from '../../../scene/examples/pendulum.json' with { type: 'json' };
import { MATTER, METRIC } from '../../../scene/model/unit-systems';
import { parseScene } from '../../../scene/schema/parse';
import { curveValues, packValues } from '../../../scene/trials/curve';
import { measurableLines } from '../../../scene/trials/runs';
import { box } from '../../../sim/testing/shapes';
import { keptLines, plotLines } from '../lines';
import { fittedLine, transformedAxis, transformValue, turnText } from './axes';
import { compareRuns, legendGroups, runFileName } from './comparison';
import { tableCsv, trialTable } from './table';

const GLIDER = parseScene({
  version: 1,
  title: 'Glide',
  world: { gravity: [0, 0] },
  plots: [{ quantities: ['x'], bodies: ['glider'] }],
  trials: { measure: 'slope' },
  bodies: [
    { id: 'glider', label: '=A1', shape: box(100), position: [0, -100], velocity: [100, 0] },
  ],
});

const sceneOf = (editor) => editor.work.getState().scene;
const numbersOf = (editor) => sceneOf(editor).trials?.runs?.map(({ number }) => number) ?? [];

function comparisonOf(editor) {
  const { scene, start, run } = editor.work.getState();
  return compareRuns(scene, start, run);
}

function tableOf(editor, units = METRIC) {
  const { scene, run } = editor.work.getState();
  const [of] = measurableLines(scene);
  const present = sampledCurves(editor.samples.getState(), run, [of]);
  return trialTable(scene, comparisonOf(editor), of, present, units);
}

function legendOf(editor) {
  const [scene, comparison] = [sceneOf(editor), comparisonOf(editor)];
  const lines = plotLines(scene.plots[0], scene, new Map(), METRIC);
  const drawn = [...keptLines(lines, comparison.runs, comparison.twin?.number), ...lines];
  return legendGroups(drawn, comparison, scene, METRIC).map(({ label }) => label);
}

/** The last is left on screen. */
async function glideAt(...speeds) {
  const editor = await openEditor(GLIDER);
  for (const speed of speeds) {
    await restart(editor);
    await change(editor, 'glider', { velocity: [speed, 0] });
    await step(editor, 12);
  }
  return editor;
}

test('T² against L gives 4π²/g, however the lengths were changed', async () => {
  const editor = await openEditor(parseScene(pendulum));
  const setLength = (length) =>
    edit(editor, 'length', [{ type: 'updateJoint', id: 'rod', patch: { length } }], {
      fitJoints: true,
    });
  await step(editor, 360);
  await restart(editor);
  await setLength(100);
  await step(editor, 260);
  // In mid-swing, this time.
  await setLength(50);
  await restart(editor);
  await step(editor, 200);

  const { rows, x, y, changes } = tableOf(editor);
  expect(rows.map((row) => [row.x, row.kept])).toEqual([
    [2, true],
    [1, true],
    [0.5, false],
  ]);
  expect(changes).toMatchObject({ count: 1, other: false });
  const points = rows.map((row) => [row.x, row.y]);
  const fit = fittedLine(points, x, y);
  const wideSwing = (1 + ((20 * Math.PI) / 180) ** 2 / 16) ** 2;
  expect(fit.slope / (((4 * Math.PI ** 2) / 9.81) * wideSwing)).toBeCloseTo(1, 2);
  expect(fit.equation).toMatch(/^Period² = 4\.0\d+ × Length/);
  expect(fit.remark).toMatch(/s²\/m, R² = 1\.0000$/);
  expect(legendOf(editor)).toEqual([
    'Now · rod length 0.5 m',
    'Run 2 · rod length 1 m',
    'Run 1 · rod length 2 m',
  ]);
});

describe('Restart', () => {
  test('keeps the curve once, however often the run is repeated', async () => {
    const editor = await glideAt(100, 100);
    await step(editor, 8);
    await restart(editor);
    const { runs } = sceneOf(editor).trials;
    expect(runs.map(({ curves }) => curveValues(curves[0]).length)).toEqual([21]);
  });

  test('piles up no runs that do not compare, but spares one that was kept', async () => {
    const editor = await glideAt(100);
    await keepRun(editor);
    for (const x of [10, 20, 30]) {
      await restart(editor);
      await cutAt(editor, x);
      await step(editor, 12);
    }
    expect(numbersOf(editor)).toEqual([1, 2]);
    expect(legendOf(editor)).toEqual(['Now', 'Last run · other changes', 'Run 1 · other changes']);
    await keepLastRun(editor);
    await restart(editor);
    expect(numbersOf(editor)).toEqual([1, 2, 3]);
  });

  test('says so when there is no room for the run, and Keep run refuses', async () => {
    const editor = await glideAt(...Array.from({ length: 21 }, (_, at) => 100 + at));
    await expect(keepRun(editor)).rejects.toThrow('at most 20 runs');
    await restart(editor);
    expect(numbersOf(editor)).toHaveLength(20);
    expect(editor.notices.at(-1).text).toContain('That run was not kept');
  });
});

test('keeping, restarting and removing each undo', async () => {
  const editor = await glideAt(100, 200);
  await keepRun(editor);
  await keepRun(editor);
  await removeRuns(editor, [1]);
  const seen = [numbersOf(editor)];
  for (let count = 0; count < 4; count++) {
    await undo(editor);
    seen.push(numbersOf(editor));
  }
  expect(seen).toEqual([[2], [1, 2], [1], [1], []]);
  for (let count = 0; count < 4; count++) await redo(editor);
  expect(numbersOf(editor)).toEqual([2]);
});

test.each(['start', 'moment', 'replay'])(
  'a %s link holds kept runs only if asked',
  async (kind) => {
    const editor = await glideAt(100, 200);
    const trialsIn = async (withRuns) => {
      const link = await makeLink(editor, '', () => ({ kind, playing: false, withRuns }));
      return readLink(link).recording.start.trials;
    };
    expect(await trialsIn()).toEqual({ measure: 'slope' });
    expect(await trialsIn(true)).toEqual(sceneOf(editor).trials);
  },
);

test('one CSV file has every run, and a label stays text', async () => {
  const editor = await glideAt(-200, 300);
  await changeTrials(editor, 'axis', (old) => ({ ...old, x: 'root' }));
  const [headings, ...rows] = tableCsv(tableOf(editor), sceneOf(editor), METRIC)
    .trim()
    .split('\r\n');
  expect(headings).toBe(
    "run,'=A1 velocity x (m/s),'=A1: slope of position across (m/s),√(velocity x) (√(m/s))",
  );
  expect(rows.map((row) => row.split(',').map((cell) => cell && Number(cell)))).toEqual([
    [1, -2, expect.closeTo(-2, 3), ''],
    [2, 3, expect.closeTo(3, 3), Math.sqrt(3)],
  ]);
  expect(tableOf(editor, MATTER).rows[1]).toMatchObject({
    changed: [5],
    measured: expect.closeTo(5, 3),
  });
});

test("a plot's file is named for its run and the changed value", async () => {
  const editor = await glideAt(100, -150);
  expect(runFileName(sceneOf(editor), 'Position', comparisonOf(editor), METRIC)).toBe(
    'glide-position-run-2-a1-velocity-x-minus-1.5-m-s.csv',
  );
});

test('a run that ends inside the span gives no figure', async () => {
  const editor = await glideAt(100, 200);
  await step(editor, 30);
  await changeTrials(editor, 'span', (old) => ({ ...old, span: [0, 0.5] }));
  expect(tableOf(editor).rows.map(({ problem }) => problem)).toEqual(['ends before 0.5 s', null]);
});

test('a kept curve has five digits of its range, and its gaps', () => {
  const values = [null, ...Array.from({ length: 200 }, (_, at) => 3 * Math.sin(at / 9)), null, 1];
  expect(curveValues(packValues(values))).toEqual(
    values.map((value) => (value === null ? null : expect.closeTo(value, 4))),
  );
  expect(curveValues(packValues([null, null]))).toEqual([null, null]);
});

test('a fitted line is written with its units, and a level one as a constant', () => {
  const mass = { label: 'Mass', unit: 'kg' };
  const slope = { label: 'Slope', unit: 'm/s²' };
  const through = (x, ...heights) =>
    fittedLine(
      heights.map((height, at) => [at + 1, height]),
      x,
      slope,
    );
  expect(through(transformedAxis(mass, 'reciprocal'), 2, 5, 8)).toMatchObject({
    equation: 'Slope = 3 × 1/Mass − 1',
    remark: 'Slope 3 m/s²·kg, R² = 1.0000',
  });
  expect(through(mass, 9.81, 9.81001, 9.81).equation).toBe('Slope = 9.81 m/s²');
  expect(transformedAxis({ label: 'Speed', unit: 'm/s' }, 'square').unit).toBe('m²/s²');
  expect(through(mass, 1)).toBeNull();
  expect([transformValue(0, 'reciprocal'), transformValue(-1, 'root')]).toEqual([null, null]);
});

test.each([
  ['a resonance', [0.13, 0.436, 0.663, 0.512, 0.315], 'Highest: 0.663 m, at 3 s'],
  ['a trough', [-1, -4, -2], 'Lowest: −4 m, at 2 s'],
  ['a curve that only rises', [1, 4, 9, 16], undefined],
  ['a line with scatter', [1, 2.2, 2.9, 5.1, 5], undefined],
  ['a level line with scatter', [3.95, 3.97, 3.94], undefined],
  ['no points', [], undefined],
])('trials name a turn in place of a line: %s', (_, heights, text) => {
  const points = heights.map((height, at) => [at + 1, height]).toReversed();
  const [x, y] = [
    { label: 'Period', unit: 's' },
    { label: 'Amplitude', unit: 'm' },
  ];
  expect(turnText(points, x, y)).toBe(text);
});
