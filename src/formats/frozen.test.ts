import { describe, expect, test } from 'vitest';
import * as z from 'zod/mini';
import { stampedSchema } from '../scene/schema/commands';
import { parseRecording } from '../scene/schema/recording';
import { sceneSchema } from '../scene/schema/scene';
import { curveValues } from '../scene/trials/curve';
import { Session } from '../sim/session';
import { SIMULATION_REVISION } from '../sim/revision';
import { Simulation } from '../sim/testing/simulation';
import { worldHash } from '../sim/world/hash';
import { worldMoment } from '../sim/world/moment';
import { readSaveRecord } from './save/record';
import { resumeSave } from './save/resume';
import { readSource } from './source';
import { frozenJson, frozenText } from './testing/frozen';
import { unusedFeatures } from './testing/schema-coverage';

// A later release may add fields to a scene, so these match what was frozen and allow more.

const expected = frozenJson('expected.json');
const expectedOnBox2d = frozenJson('box2d-expected.json');
const expectedWithUndo = frozenJson('undo-expected.json');
const machines = frozenJson('machines-expected.json');
const labs = frozenJson('labs-expected.json');
const compound = frozenJson('compound-expected.json');
const player = frozenJson('player-expected.json');

/** Each has a file as typed and as saved, three links and a browser save, with this before their names. */
const SETS = [
  ['', expected],
  ['machines-', machines],
  ['labs-', labs],
  ['player-', player],
];

describe.each(SETS)('the fixtures %s*', (prefix, wanted) => {
  test.each(['typed.json', 'saved.json', 'start-link.txt'])('%s opens as it first did', (name) => {
    expect(readSource(frozenText(prefix + name)).recording).toMatchObject({
      start: wanted.start,
      run: [],
    });
  });

  test('the moment link opens as it first did', () => {
    expect(readSource(frozenText(`${prefix}moment-link.txt`))).toMatchObject({
      recording: { start: wanted.moment },
      playing: true,
    });
  });

  test('the browser save opens, by its run and by its moment', async () => {
    const record = readSaveRecord(frozenJson(`${prefix}save.json`));
    const { whole, shortcut } = resumeSave(record, record.revision + 1);
    expect(whole).toMatchObject({ start: wanted.start, run: wanted.run, end: wanted.end });
    const { world } = await Session.open(shortcut!);
    expect(worldMoment(world).bodies).toMatchObject(JSON.parse(record.moment!).bodies);
  });
});

test.each([
  ['replay-link.txt', { start: expected.start, run: expected.run, end: expected.end }, 'frame.1'],
  ['box2d-replay-link.txt', expectedOnBox2d, 'hose-1'],
  ['undo-replay-link.txt', expectedWithUndo, 'crate.1'],
  [
    'machines-replay-link.txt',
    { start: machines.start, run: machines.run, end: machines.end },
    'jar.1',
  ],
  ['machines-box2d-replay-link.txt', machines.box2d, 'jar.1'],
  ['labs-replay-link.txt', { start: labs.start, run: labs.run, end: labs.end }, 'magnet.1'],
  ['player-replay-link.txt', { start: player.start, run: player.run, end: player.end }, 'crate.1'],
  ['sleep-replay-link.txt', frozenJson('sleep-expected.json'), 'lower.1'],
  ['labs-box2d-replay-link.txt', labs.box2d, 'magnet.1'],
  ['compound-replay-link.txt', compound.matter, 'cart.2'],
  ['compound-box2d-replay-link.txt', compound.box2d, 'cart.2'],
])('%s opens as it first did, and plays to its end', async (name, wanted, madeOnTheWay) => {
  const { recording, check } = readSource(frozenText(name));
  expect(recording).toMatchObject(wanted);
  const session = await Session.open(recording);
  session.goTo(recording.end);
  expect(session.world.draft.bodies.has(madeOnTheWay)).toBe(true);
  if (check!.revision === SIMULATION_REVISION) expect(worldHash(session.world)).toBe(check!.hash);
});

test('the typed compound opens as it first did', () => {
  expect(readSource(frozenText('compound-typed.json')).recording.start).toMatchObject(
    compound.matter.start,
  );
});

test('the rules of the browser save go on from their counts', async () => {
  const record = readSaveRecord(frozenJson('machines-save.json'));
  const session = await Session.open(resumeSave(record, record.revision + 1).shortcut!);
  expect(new Simulation(session).view().counts).toEqual(machines.counts);
});

test("the forces and scatter of a save go on as they do in its replay's moment", async () => {
  const record = readSaveRecord(frozenJson('labs-save.json'));
  const { world } = await Session.open(resumeSave(record, record.revision + 1).shortcut!);
  const { forces, emitters, trials } = labs.moment;
  expect(worldMoment(world)).toMatchObject({ forces, emitters, trials });
});

test('the curves of kept runs unpack as they first did', () => {
  const { runs } = readSource(frozenText('labs-saved.json')).recording.start.trials!;
  expect(runs!.map(({ curves }) => curveValues(curves[0]!))).toEqual([
    [0.5, 0.49, 0.46, 0.41, null, 0.33, 0.26],
    [null, 40, 50, 60, 70, 70, 70],
  ]);
});

test("a scene with Matter's own values opens, and takes edits to them", async () => {
  const [start, run] = [frozenJson('capture-typed.json'), frozenJson('capture-run.json')];
  const recording = parseRecording({ start, run, end: 20 });
  expect(recording).toMatchObject({ start, run });
  const session = await Session.open(recording);
  session.goTo(20);
  const values = worldMoment(session.world).bodies.map(({ matter }) => matter);
  expect(values).toEqual([{ keepsMass: true }, undefined, { gravityScale: 0 }, {}, { slop: 0 }]);
});

// A new field or command needs a new fixture, beside the old ones.
test('between them, the fixtures use every field, fixed word and kind of command', () => {
  const scenes = [
    frozenJson('typed.json'),
    expectedOnBox2d.start,
    machines.start,
    labs.start,
    player.start,
    frozenJson('sleep-typed.json'),
    frozenJson('compound-typed.json'),
    frozenJson('capture-typed.json'),
  ].map((scene) => ({
    scene,
  }));
  const commands = [expected, expectedOnBox2d, expectedWithUndo, machines, labs, player]
    .flatMap(({ run }) => run)
    .concat(frozenJson('capture-run.json'))
    .map((command) => ({ command }));
  const formats = z.object({ scene: sceneSchema, command: stampedSchema });
  expect(unusedFeatures(formats, [...scenes, ...commands])).toEqual([]);
});
