import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LogCopy } from '../contacts/log-copy';
import { Session } from './session';
import { anyMove, ELL, openPairs } from './testing/moves';
import { simulate, Simulation } from './testing/simulation';
import { borrowEngines } from './testing/spare-engines';
import { FrameWriter } from './worker/frame-writer';

const box = (width: number, height: number) => ({ type: 'box', width, height });
const ball = (radius: number) => ({ type: 'circle', radius });

/** A tray that holds something of every kind. */
const SCENE = {
  filters: [
    { name: 'red', category: 2 },
    { name: 'blue', category: 4 },
  ],
  bodies: [
    { id: 'floor', shape: box(400, 40), position: [0, 20], static: true },
    { id: 'left', shape: box(40, 300), position: [-170, -150], static: true },
    { id: 'right', shape: box(40, 300), position: [170, -150], static: true },
    { id: 'zone', shape: box(120, 60), position: [60, -40], static: true, sensor: true },
    { id: 'crate', shape: box(50, 40), position: [-60, -30], filter: 'red' },
    { id: 'ell', shape: ELL, position: [-70, -130], filter: 'blue' },
    { id: 'ball', shape: ball(15), position: [50, -120], restitution: 0.8, filter: 'red' },
    {
      id: 'hero',
      shape: box(24, 40),
      position: [10, -60],
      sensors: [{ id: 'foot', shape: box(16, 8), offset: [0, 20], filter: 'blue' }],
    },
    { id: 'bob', shape: ball(12), position: [120, -150], filter: 'blue' },
  ],
  joints: [
    { id: 'rod', type: 'rod', a: 'bob', anchorB: [20, -150] },
    { id: 'spring', type: 'spring', a: 'crate', b: 'ball', stiffness: 2 },
  ],
  emitters: [{ id: 'drop', every: 50, limit: 3, body: { shape: ball(8), position: [-20, -200] } }],
};

const outcome = (sim: Simulation) => ({
  hash: sim.hash(),
  bodies: sim.bodies(),
  events: sim.events(),
});

test.each(['matter', 'box2d'])(
  'on %s, any commands and seeks give a sound log, and what a straight run gives',
  async (engine) => {
    const [engines, straightEngines] = [borrowEngines(), borrowEngines()];
    const sound = fc.asyncProperty(
      fc.array(anyMove, { minLength: 12, maxLength: 20 }),
      async (all) => {
        const sim = await simulate({ ...SCENE, world: { engine } }, engines);
        const writer = new FrameWriter(sim.session);
        const mirror = new LogCopy();
        for (const make of all) {
          await make(sim);
          const { log } = writer.write();
          if (log) mirror.apply(log);
          expect(openPairs(sim.events())).toEqual(sim.contacts());
          expect(mirror.entries()).toEqual(sim.events());
        }

        const { start, run, end, step } = sim.session;
        const straight = new Simulation(await Session.open({ start, run, end }, straightEngines));
        expect(outcome(sim)).toEqual(outcome(straight.seek(step)));
        expect(outcome(sim.seek(end))).toEqual(outcome(straight.seek(end)));
      },
    );
    await fc.assert(sound, { seed: 5, numRuns: 15 });
  },
);
