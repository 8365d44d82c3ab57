import { expect, test, vi } from 'vitest';
import { decodeFile } from '../../formats/file/text';
import { logCsv } from '../../formats/log-export';
import { readTape } from '../../formats/tape/read';
import { writeTape } from '../../formats/tape/write';
import { METRIC } from '../../scene/model/unit-systems';
import { parseScene } from '../../scene/schema/parse';
import { buildTape, tapeBody, tapeHit } from '../../scene/tape/testing/build';
import { sampleValue } from '../../sim/measure/sample';
import { pinPair } from '../actions/fixes';
import { openWork } from '../actions/open';
import { surveyRun } from '../actions/readings';
import { keepAsStart } from '../actions/restart';
import { changeSetting } from '../actions/settings';
import { speedUp } from '../actions/speed-up';
import { createApi } from '../api/api';
import { currentStep, openEditor, standingNotices } from '../testing/work';
import { writeTapeFile } from './file';
import { appendToTape } from './growing';
import { tapeRecording } from './open';
import { shooterTape } from './testing';

async function openTape(tape = shooterTape()) {
  const editor = await openEditor();
  const api = createApi(editor, () => 'http://localhost/');
  await api.open(writeTape(tape));
  const ids = async () => (await api.state()).bodies.map(({ id }) => id);
  return { editor, api, ids };
}

test('a tape plays as recorded, forwards and back, and stops at its end', async () => {
  const { editor, api, ids } = await openTape();
  expect(editor.live.getState().end).toBe(5);
  expect(await api.contacts()).toEqual([{ a: '0', b: '2', since: 0, sensor: true }]);
  await api.step(100);
  expect(currentStep(editor)).toBe(5);
  expect(await ids()).toEqual(['0', '1', '2']);
  expect(await api.events()).toEqual([
    { step: 0, phase: 'start', a: '0', b: '2', sensor: true },
    { step: 4, phase: 'start', a: '0', b: '3', sensor: false },
    { step: 4, phase: 'end', a: '0', b: '3', sensor: false, steps: 0, reason: 'removed' },
    { step: 5, phase: 'end', a: '0', b: '2', sensor: true, steps: 5, reason: 'filter' },
  ]);
  await api.seek(2);
  expect((await api.state()).bodies[3]).toMatchObject({
    position: [60, 0],
    angle: 2,
    velocity: [-2398, 0],
    filter: 'bullet',
  });
  expect(await api.events()).toHaveLength(1);

  const heard = [];
  api.onContact(({ step, phase }) => heard.push(`${step} ${phase}`));
  await api.step(1e6);
  expect(heard).toEqual(['3 ongoing', '4 start', '4 end', '4 ongoing', '5 end']);
  await api.restart();
  expect([currentStep(editor), editor.live.getState().end]).toEqual([0, 5]);
});

test('Play stops at the end, and then begins again', async () => {
  const { editor, api } = await openTape();
  const steps = new Set();
  await api.seek(5);
  editor.live.subscribe(({ view }) => steps.add(view.step));
  await api.play();
  await vi.waitUntil(() => !editor.work.getState().playing);
  expect([steps.has(0), currentStep(editor)]).toEqual([true, 5]);
});

test('times are those of the recorded updates', async () => {
  const { editor } = await openTape();
  const { clock } = editor.work.getState();
  expect(clock.seconds(3)).toBeCloseTo(2 / 120 + 0.1, 12);
  expect([0.06, 0.07, 9].map(clock.stepAt)).toEqual([2, 3, 5]);
  await surveyRun(editor, ({ log }) => {
    expect(logCsv(log, METRIC, clock)).toMatch(/\n5,0\.1333,end,.*,0\.1333,filter,/);
  });
});

test('a hit is explained by the filters of its moment, and passes are found after the fact', async () => {
  const { editor, api } = await openTape();
  await api.seek(5);
  expect(await api.explain('3', '0')).toMatchObject({
    collides: true,
    text: expect.stringContaining('bullet'),
  });
  expect(await api.explain('0', '2')).toMatchObject({ collides: false });
  await expect(api.explain('0', '9')).rejects.toThrow('No body');
  expect(await api.lint()).toContainEqual(
    expect.objectContaining({ rule: 'falls-through', names: ['bullet', '3'] }),
  );
  editor.watchPasses(true);
  await api.state();
  expect(editor.log.getState().passes).toMatchObject([
    { step: 2, a: { id: '1' }, b: { id: '3' }, reason: 'mask-b' },
  ]);
});

test('of all forces, a tape gives only the net one', async () => {
  const { editor, api } = await openTape();
  await changeSetting(editor, 'plot', 'plots', () => [
    { bodies: ['0'], quantities: ['speed', 'accelerationX', 'normal'] },
  ]);
  await api.seek(5);
  const { net, ...others } = await api.forces('0');
  expect(net).toEqual([expect.closeTo(0.4 * 0.3 * 120), expect.closeTo(0.4 * 0.4 * 120)]);
  expect(new Set(Object.values(others))).toEqual(new Set([null]));
  expect((await api.forces('1')).net).toBeNull();
  const row = editor.samples.getState().plots.rows[5];
  expect(['speed', 'accelerationX', 'normal'].map((one) => sampleValue(row, 0, one))).toEqual([
    0.5,
    expect.closeTo(36),
    null,
  ]);
});

test('bits can be named and pairs pinned, at any step, and the file takes the names', async () => {
  const { editor, api } = await openTape();
  const { filters } = await api.scene();
  await api.seek(3);
  await api.importFilters(
    'const SHOT = 0x0008, HERO = 0x0001;\nconst shot = Bodies.circle(0, 0, 1, { collisionFilter: { category: SHOT, mask: HERO } });',
  );
  await pinPair(editor, { a: 'bullet', b: 'player' }, false);
  await api.seek(0);
  const { categories, expectations } = editor.live.getState().view.settings;
  expect(categories).toContainEqual({ name: 'SHOT', bit: 3 });
  expect(expectations).toHaveLength(1);
  const { tape, scene } = editor.work.getState();
  expect(scene.filters).toEqual(filters);
  expect(readTape(await writeTapeFile(tape, scene)).categories).toEqual(categories);
  await api.undo();
  await api.undo();
  expect(await api.scene()).toMatchObject({ categories: [{ name: 'hero' }], expectations: [] });
  expect(editor.live.getState().end).toBe(5);
});

test('what would change the game is refused, with the way on', async () => {
  const { editor, api } = await openTape();
  const before = await api.scene();
  for (const change of [
    () => api.slice([0, -50], [0, 50]),
    () => api.removeBody('0'),
    () => api.updateBody('0', { friction: 1 }),
    () => api.setFilter('bullet', { mask: 0 }),
    () => speedUp(editor),
  ])
    await expect(change()).rejects.toThrow(/^This is a recording.*Continue here/);
  await expect(api.link('replay')).rejects.toThrow('does not fit in a link');
  expect(await api.scene()).toEqual(before);
});

test('a file opens as people save it, and once it has been parsed', async () => {
  const { editor, api } = await openTape();
  const parsed = JSON.parse(writeTape(shooterTape()));
  const resaved = `\ufeff${JSON.stringify(parsed, null, 2).replaceAll('\n', '\r\n')}`;
  const { steps } = editor.work.getState().tape;
  const fenced = `\`\`\`json\n${resaved.slice(1).replaceAll('  ', '\u00a0 ')}\n\`\`\`\n`;
  const reversed = JSON.stringify(Object.fromEntries(Object.entries(parsed).reverse()), null, 10);
  for (const source of [parsed, resaved, Buffer.from(resaved, 'utf16le'), fenced, reversed]) {
    await api.open(source);
    expect(editor.work.getState().tape.steps).toEqual(steps);
  }
});

test('a damaged or oversized file is refused, and the open one stays', async () => {
  const { editor, api } = await openTape();
  await api.seek(2);
  const text = writeTape(shooterTape());
  await expect(api.open(text.slice(0, -30))).rejects.toThrow('recording is damaged');
  const large = new Uint8Array(64 * 1024 ** 2 + 1).fill(32);
  large.set(new TextEncoder().encode(text));
  await expect(api.open(large)).rejects.toThrow('recording is larger than the limit of 64 MB');
  expect(currentStep(editor)).toBe(2);
  expect(decodeFile(large.subarray(0, 17 * 1024 ** 2))).toHaveLength(17 * 1024 ** 2);
});

test('Continue here makes the moment a scene, and Undo goes back to the recording', async () => {
  const { editor, api, ids } = await openTape();
  await api.seek(2);
  const { bodies } = await api.state();
  const link = await api.link();
  await keepAsStart(editor);
  expect(await api.state()).toMatchObject({ step: 0, bodies });
  expect(parseScene(await api.scene()).world).toMatchObject({
    engine: 'matter',
    gravity: [0, 500],
    substeps: 2,
  });
  expect(await api.slice([0, -50], [0, 50])).toHaveLength(2);
  await api.undo();
  await api.undo();
  expect(editor.live.getState()).toMatchObject({ view: { step: 2 }, end: 5 });
  await api.open(link);
  expect(editor.work.getState().tape).toBeUndefined();
  expect(await ids()).toEqual(['0', '1', '2', '3']);
});

test('a game past the limits of a scene plays whole, and continues without the excess', async () => {
  const slots = Array.from({ length: 300 }, (_, slot) => slot);
  const { editor, api, ids } = await openTape(
    buildTape({
      atHit: slots.map((slot) => tapeBody(slot, 'doll', {}, { group: -1 - slot })),
      moves: slots.map((slot) => [slot, 0, slot === 0 ? 1e7 : 0]),
    }),
  );
  expect(await ids()).toHaveLength(300);
  expect(await api.explain('298', '299')).toMatchObject({ collides: true });
  expect(parseScene(await api.scene()).filters).toHaveLength(257);
  await keepAsStart(editor);
  expect(parseScene(await api.scene()).bodies).toHaveLength(255);
  expect(standingNotices(editor)[0].text).toContain('45 bodies are left out');
});

test('a body that has fallen far away is left out of the first picture', async () => {
  const { api } = await openTape(
    buildTape({
      atHit: [tapeBody(0, 'floor', { static: true }), tapeBody(1, 'lost')],
      moves: [[0], [1, 0, 50_000]],
    }),
  );
  expect((await api.scene()).view).toEqual({ minX: -10, minY: -10, maxX: 10, maxY: 10 });
});

/** Body 0 is at x = step, and touches body 1 from each odd step to the next. */
function gameSteps(from, count) {
  const drafts = Array.from({ length: count }, (_, index) => ({
    moves: [[0, from + index]],
    ...((from + index) % 2
      ? { hits: [tapeHit(0, 1)] }
      : { partings: [{ a: 0, b: 1, reason: 'separated' }] }),
  }));
  return buildTape({}, ...drafts).steps.slice(1);
}

async function openGame() {
  const { editor, api } = await openTape();
  const tape = buildTape({ atHit: [tapeBody(0, 'ball'), tapeBody(1, 'wall')], moves: [[0], [1]] });
  await openWork(editor, () => ({ recording: tapeRecording(tape, 'game') }));
  let next = 1;
  const grow = (count) =>
    appendToTape(editor, 'game', gameSteps((next += count) - count, count), 100);
  const where = async () => [currentStep(editor), (await api.state()).bodies[0].position[0]];
  return { editor, api, grow, where };
}

test('a tape grows and drops its oldest steps, and the cursor follows unless it was taken back', async () => {
  const { editor, api, grow, where } = await openGame();
  for (let batch = 0; batch < 10; batch++) await grow(35);
  expect(await where()).toEqual([350, 350]);
  const { tape, clock, scene } = editor.work.getState();
  expect([tape.first, tape.steps.length]).toEqual([250, 101]);
  expect(clock.seconds(350)).toBeCloseTo(350 / 60);
  expect(readTape(await writeTapeFile(tape, scene)).steps[0].motions[1]).toBe(250);

  await api.seek(0);
  expect(await where()).toEqual([250, 250]);
  await api.seek(300);
  await grow(20);
  expect(await where()).toEqual([300, 300]);
  await grow(200);
  expect(await where()).toEqual([470, 470]);
  await api.seek(1000);
  await grow(1);
  expect((await api.events()).map(({ step }) => step)).toEqual(
    Array.from({ length: 571 }, (_, at) => at + 1),
  );

  const late = buildTape({}, { bodies: [tapeBody(2, 'ball', {}, { mask: 0 })], moves: [[2]] });
  await appendToTape(editor, 'game', late.steps.slice(1), 100);
  expect((await api.state()).bodies[2].filter).toBe('ball 2');
  expect((await api.scene()).filters.at(-1)).toMatchObject({ name: 'ball 2', mask: 0 });
  expect(await appendToTape(editor, 'another', late.steps.slice(1), 100)).toBe(false);
});
