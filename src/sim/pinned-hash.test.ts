import { expect, it } from 'vitest';
import { ENGINE_NAMES } from '../engines/testing/rig';
import { PINNED_RUNS } from './testing/pinned';
import { machinesScene, playMachines } from './testing/pinned-machines';
import { simulate } from './testing/simulation';
import { takeSnapshot } from './timeline/snapshot';

it.each(PINNED_RUNS)(
  'gives the pinned hash on $name, also after a seek',
  async ({ scene, play, leastPieces, hash }) => {
    const sim = await simulate(scene);
    expect(await play(sim)).toBeGreaterThanOrEqual(leastPieces);
    expect(sim.hash()).toBe(hash);
    await sim.session.rewrite(sim.session.run, 600, 130);
    expect(sim.seek(600).hash()).toBe(hash);
  },
);

it.each(ENGINE_NAMES)(
  'the machines on %s set off every rule, and continue from any step',
  async (engine) => {
    const sim = await simulate(machinesScene(engine));
    await playMachines(sim);
    const ids = sim.bodies().map(({ id }) => id);
    expect(sim.view().counts.score).toBeGreaterThan(2);
    expect(ids).toContain('vase.1');
    expect(ids).not.toContain('drop-3');

    const watched = await simulate(machinesScene(engine));
    const passes = watched.watchPasses();
    const step = (count: number) => {
      for (let left = count; left > 0; left -= 10) {
        watched.session.world = takeSnapshot(watched.step(10).session.world).restore();
      }
    };
    await playMachines({
      step,
      slice: (...line) => watched.slice(...line),
      key: (...press) => watched.key(...press),
    });
    expect(watched.hash()).toBe(sim.hash());
    expect(watched.events()).toEqual(sim.events());
    expect(new Set(passes.map(({ reason }) => reason))).toEqual(new Set(['jointed', 'one-way']));
  },
);
