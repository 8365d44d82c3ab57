import { expect, it, vi } from 'vitest';
import { pileScene } from '../testing/pile';
import { simulate } from '../testing/simulation';
import { Checkpoints } from './checkpoints';
import type { Snapshot } from './snapshot';

function run(checkpoints: Checkpoints, steps: number, snapshot: Partial<Snapshot>) {
  let most = 0;
  for (let step = 1; step <= steps; step++) {
    if (!checkpoints.wants(step)) continue;
    checkpoints.add({ step, bytes: 0, shared: [], ...snapshot } as Snapshot);
    most = Math.max(most, checkpoints.bytes);
  }
  return most;
}

it('stays under 256 MB in an hour, and thins out evenly', () => {
  const checkpoints = new Checkpoints();
  expect(run(checkpoints, 216_000, { bytes: 13e6 })).toBeLessThan(256e6);
  for (let step = 0; step <= 216_000; step += 1000) {
    expect(step - (checkpoints.latestUpTo(step)?.step ?? 0)).toBeLessThan(216_000 / 9);
  }
});

it('keeps nothing that is over the budget by itself', () => {
  expect(run(new Checkpoints(), 1000, { bytes: 300e6 })).toBe(0);
});

it('counts what is shared once, however many snapshots share it', () => {
  const shared = [{ bytes: 60_000 }];
  const checkpoints = new Checkpoints();
  expect(run(checkpoints, 1200, { shared })).toBe(60_000);
  checkpoints.dropAfter(60);
  expect(checkpoints.bytes).toBe(60_000);
  checkpoints.dropAfter(0);
  expect(checkpoints.bytes).toBe(0);
});

it('steps back through 120 steps by simulating a few each, not 30', async () => {
  const sim = (await simulate(pileScene(10))).step(239);
  const advance = vi.spyOn(sim.session, 'advance');
  for (let step = 238; step >= 120; step--) sim.seek(step);
  expect(advance.mock.calls.length / 120).toBeLessThan(5);
  expect(sim.seek(201).seek(199).hash()).toBe((await simulate(pileScene(10))).step(199).hash());
});

it('gives up the spare ones before it thins the rest', () => {
  const checkpoints = new Checkpoints();
  checkpoints.leadUpTo(255);
  expect(run(checkpoints, 255, { bytes: 60e6 })).toBeLessThan(256e6);
  expect([119, 239, 255].map((step) => checkpoints.latestUpTo(step)?.step)).toEqual([60, 180, 240]);
});
