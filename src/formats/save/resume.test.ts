import { expect, test } from 'vitest';
import { runFold } from '../../scene/run/run';
import { Session } from '../../sim/session';
import { box, FLOOR } from '../../sim/testing/shapes';
import { Simulation, simulate } from '../../sim/testing/simulation';
import { worldMoment } from '../../sim/world/moment';
import { readSource } from '../source';
import { frozenJson } from '../testing/frozen';
import { readSaveRecord } from './record';
import { resumeSave } from './resume';
import { writeSave } from './write';

const sim = await simulate(frozenJson('typed.json'));
await sim.step(20).slice([500, 400], [510, 555]);
await sim.updateBody('hero', { friction: 0.9 });
const { start, run, end, world } = sim.step(25).session;
const record = writeSave(
  { start, run, end, view: sim.view(), playing: false },
  { stamp: 'a', savedAt: 0, status: 'edited', revision: 1 },
);

test('a short run is replayed', () => {
  expect(resumeSave(readSaveRecord(record), 1)).toEqual({ whole: { start, run, end } });
});

test.each([
  ['a long run', { ...record, step: 1e6, end: 1e6 }, 1],
  ['a run of another revision', record, 2],
])('%s stands at once as it stood, and keeps its start', async (_name, saved, revision) => {
  const shortcut = resumeSave(saved, revision).shortcut!;
  const resumed = new Simulation(await Session.open(shortcut));
  expect(resumed.bodies().map(({ id }) => id)).toContain('frame.2');
  expect(worldMoment(resumed.session.world)).toEqual(worldMoment(world));
  expect(runFold(shortcut.start, shortcut.run)).toEqual(runFold(start, run));
});

test('a moment that cannot be read leaves the run to replay', () => {
  expect(resumeSave({ ...record, moment: '{' }, 2)).toEqual({ whole: { start, run, end } });
});

test('a downloaded save opens as a file', () => {
  expect(readSource(JSON.stringify(record)).recording).toEqual({ start, run, end });
});

test('a save that cannot be read names the cause', () => {
  expect(() => readSaveRecord({ version: 2 })).toThrow('made by a newer Bitslice');
  expect(() => resumeSave({ ...record, run: '[{' }, 1)).toThrow('save, run: is not valid JSON');
  expect(() => readSaveRecord('junk')).toThrow('save: must be an object');
  expect(() => resumeSave({ ...record, start: '{"version":1}' }, 1)).toThrow('bodies: is missing');
});

test('rules go on from where they stood, and a later edit to them keeps their counts', async () => {
  const rules = [
    { id: 'began', on: 'start', a: 'default', do: 'count', count: 5 },
    { id: 'lasted', on: 'ongoing', after: 1, a: 'default', do: 'count' },
  ];
  const bodies = [FLOOR, { id: 'crate', shape: box(40), position: [0, -20] }];
  const played = (await simulate({ bodies, rules })).step(40);
  const saved = writeSave(
    { start: played.session.start, run: [], end: 40, view: played.view(), playing: false },
    { stamp: 'a', savedAt: 0, status: 'edited', revision: 1 },
  );
  const shortcut = resumeSave(saved, 2).shortcut!;
  const resumed = new Simulation(await Session.open(shortcut));
  await resumed.edit({ type: 'updateSettings', patch: { rules: shortcut.start.rules } });
  for (let step = 0; step < 40; step++) {
    expect(resumed.view().counts).toEqual(played.view().counts);
    for (const one of [resumed, played]) one.step();
  }
  expect(resumed.view().counts).toEqual({ began: 6, lasted: 1 });
});
