import { expect, test } from 'vitest';
import { EXAMPLES } from '../../scene/examples/catalogue';
import { plotSubjects, QUANTITIES } from '../../scene/model/measures';
import { MATTER, METRIC } from '../../scene/model/unit-systems';
import { measureValues } from '../../scene/trials/measure';
import { simulate } from '../../sim/testing/simulation';
import { box } from '../../sim/testing/textbook/experiment';
import { watchSamples } from '../../sim/testing/watch-samples';
import { engineCaveat, untrueLabels } from './caveat';
import { linesCsv, lineValues, plotLines } from './lines';
import { shownMeasure } from './measures';
import { subjectName } from './names';
import { FAMILIES, quantityText } from './quantities';
import { shownSpan, spanBetween, valueRange } from './ranges';
import { likelyForces } from './suggestions';

const exampleScene = (example) => EXAMPLES.find(({ name }) => name === example).scene;

function linesOf(simulation, units) {
  const scene = simulation.session.start;
  const [plot] = scene.plots;
  const names = plotSubjects(plot).map((id) => [id, subjectName(id, scene, simulation.view())]);
  return plotLines(plot, scene, new Map(names), units);
}

test('every quantity can be reached from the menu', () => {
  expect(FAMILIES.flatMap(({ quantities }) => quantities).sort()).toEqual(QUANTITIES.toSorted());
});

test("a moving platform's plot follows it", async () => {
  const motion = { travel: [200, 0], period: 2 };
  const plots = [{ bodies: ['lift'], quantities: ['x', 'velocityX'] }];
  const shape = { type: 'circle', radius: 20 };
  const simulation = await simulate({
    plots,
    bodies: [{ id: 'lift', shape, static: true, motion }],
  });
  const samples = watchSamples(simulation.session, simulation.session.start.plots);
  simulation.seek(30);
  const now = samples();
  const values = linesOf(simulation, METRIC).map((line) => lineValues(now, line, [0, 30]).at(-1));
  expect(values).toEqual([expect.closeTo(1, 3), expect.closeTo(Math.PI, 2)]);
});

test('a fit gives the slope per second and the mean, and passes over gaps', () => {
  expect(measureValues('mean', [1, 2, null, 4, 5])).toBe(3);
  expect(measureValues('slope', [1, 2, null, 4, 5])).toBeCloseTo(60, 10);
  expect(measureValues('slope', [null, 4])).toBeNull();
});

test.each([[[90, 6, 0, 12]], [[0, 6, 0, 12]], [[null, 6, 0, 12]]])(
  'the mean of the force %j, times Δt, is its impulse',
  (values) => {
    const read = (measure) => shownMeasure(measure, values, quantityText('normal', METRIC));
    expect([read('mean'), read('peak')]).toEqual([6, 12]);
    expect(read('impulse')).toBeCloseTo((6 * 3) / 60, 12);
  },
);

test('the view holds the cursor, and moves only when it must', () => {
  expect(shownSpan([0, 10], 10, { width: 600 }, [0, 1])).toEqual([0, 120]);
  expect(shownSpan([0, 900], 900, { width: 600 }, [0, 600])).toEqual([300, 900]);
  expect(shownSpan([0, 900], 450, { width: 600 }, [300, 900])).toEqual([300, 900]);
  expect(shownSpan([0, 900], 100, { width: 600 }, [300, 900])).toEqual([100, 700]);
  expect(shownSpan([0, 900], 100, { width: Infinity }, [300, 900])).toEqual([0, 900]);
});

test('a view of the start stays there', () => {
  for (const last of [10, 9000])
    expect(shownSpan([0, last], last, { width: 180, atStart: true }, [0, 1])).toEqual([0, 180]);
});

test('a drag that just overshoots a collision stops short of it', () => {
  expect(spanBetween(0, 110, [106, 108], 6)).toEqual([0, 105]);
  expect(spanBetween(200, 104, [106, 108], 6)).toEqual([109, 200]);
  expect(spanBetween(0, 130, [106], 6)).toEqual([0, 130]);
  expect(spanBetween(104, 108, [106], 6)).toEqual([104, 108]);
  expect(spanBetween(5, 5)).toBeNull();
});

test.each([
  ['pendulum', 'swings die away'],
  ['collision-lab', 'slow bounces are lost'],
  ['slope', 'boxes stick on slopes'],
])('the caveat for the %s on Matter is that %s', (example, words) => {
  const scene = exampleScene(example);
  expect(engineCaveat(scene)).toBeUndefined();
  expect(engineCaveat({ ...scene, world: { ...scene.world, engine: 'matter' } })).toContain(words);
});

test('a joint gives one line, of its tension, and Matter says what it cannot give', () => {
  const scene = exampleScene('pendulum');
  const plot = { quantities: ['weight', 'normal'], bodies: ['bob'], joints: ['rod'] };
  const names = new Map(plotSubjects(plot).map((one, at) => [one, ['bob', 'rod'][at]]));
  const lines = plotLines(plot, scene, names, METRIC);
  expect(lines.map(({ label }) => label)).toEqual([
    'bob: weight',
    'bob: normal force',
    'rod: tension',
  ]);
  expect(untrueLabels(lines, scene)).toEqual([]);
  const onMatter = { ...scene, world: { ...scene.world, engine: 'matter' } };
  expect(untrueLabels(lines, onMatter)).toEqual(['Normal force', 'Tension']);
});

test.each([
  ['free-body', 'crate', ['weight', 'normal', 'friction', 'push', 'net']],
  ['gas-pressure', 'left wall', ['normal', 'net']],
])('a new plot of forces in %s has those that can act on the %s', (example, id, kinds) => {
  expect(likelyForces(exampleScene(example), [id])).toEqual(kinds);
});

test('a steady value is drawn flat, and apart from those in other units', () => {
  const heightInPlot = (place) => {
    const [low, high] = valueRange(2, 2.000001, place);
    expect(high - low).toBeGreaterThan(0.1);
    return ((2 - low) / (high - low)).toFixed(1);
  };
  expect(new Set([0, 1, 2].map(heightInPlot)).size).toBe(3);
});

test('CSV has a row for each step, with units and events, and labels stay text', async () => {
  const simulation = await simulate({
    world: { gravity: [0, 0] },
    plots: [{ quantities: ['height'], bodies: ['bar'] }],
    bodies: [box('bar', [200, 50], [0, -150], { label: '=1+1, é' })],
  });
  const { session } = simulation;
  const samples = watchSamples(session, session.start.plots);
  await simulation.step().slice([0, -300], [0, 0]);
  const lines = linesOf(simulation, METRIC);
  expect(linesCsv(samples(), lines, session.run).split('\r\n')).toEqual([
    `\uFEFFstep,time (s),"'=1+1, é: height (m)",event`,
    '0,0,1.5,',
    `1,${1 / 60},1.5,cut`,
    '',
  ]);
});

test.each([
  [METRIC, ',bar: angle (°)', [90]],
  [MATTER, ',bar: position down (px)', [-150]],
])(
  'CSV keeps its SI columns, and adds what the screen shows otherwise',
  async (units, heading, cells) => {
    const simulation = await simulate({
      plots: [{ quantities: ['height', 'angle'], bodies: ['bar'] }],
      bodies: [box('bar', [200, 50], [0, -150], { angle: Math.PI / 2 })],
    });
    const { session } = simulation;
    const samples = watchSamples(session, session.start.plots);
    const [headings, row] = linesCsv(samples(), linesOf(simulation, units), []).split('\r\n');
    expect(headings).toBe(`\uFEFFstep,time (s),bar: height (m),bar: angle (rad),event${heading}`);
    expect(row).toBe([0, 0, 1.5, Math.PI / 2, '', ...cells].join());
  },
);

test('pieces and copies have the labels that the log gives them, even before they exist', async () => {
  const ids = ['bar.1', 'tap-1', 'tap-1.2'];
  const simulation = await simulate({
    world: { gravity: [0, 0] },
    plots: [{ quantities: ['height'], bodies: ids }],
    bodies: [box('bar', [200, 50], [0, 0], { label: 'Beam' })],
    emitters: [
      {
        id: 'tap',
        every: 600,
        delay: 1,
        limit: 1,
        body: { label: 'Drop', shape: { type: 'circle', radius: 40 }, position: [0, -200] },
      },
    ],
  });
  const labels = () => linesOf(simulation, METRIC).map(({ label }) => label);
  const expected = ['Beam.1', 'Drop-1', 'Drop-1.2'];
  expect(labels()).toEqual(expected);
  await simulation.step(3).slice([0, -300], [0, 100]);
  expect(simulation.view().bodies.map(({ label }) => label)).toEqual(
    expect.arrayContaining(['Beam.1', 'Drop-1.2']),
  );
  expect(labels()).toEqual(expected);

  await simulation.updateBody('bar.1', { label: 'Left half' });
  expect(labels()[0]).toBe('Left half');
});
