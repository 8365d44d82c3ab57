import { expect, test } from 'vitest';
import { viewScene } from '../../scene/view/view';
import { Session } from '../../sim/session';
import { box } from '../../sim/testing/shapes';
import { Simulation, simulate } from '../../sim/testing/simulation';
import { resumeSave } from './resume';
import { writeSave } from './write';

test('platforms go on along their paths in a save that is not played again', async () => {
  const motion = { travel: [200, -50], period: 1.5, spin: 1, phase: 0.75 };
  const lift = { shape: box(40), static: true, motion };
  const played = await simulate({
    bodies: [{ id: 'lift', ...lift }],
    emitters: [{ id: 'more', delay: 50, body: lift }],
  });
  const saved = writeSave(
    { start: played.session.start, run: [], end: 40, view: played.step(40).view(), playing: false },
    { stamp: 'a', savedAt: 0, status: 'edited', revision: 1 },
  );
  const resumed = new Simulation(await Session.open(resumeSave(saved, 2).shortcut!));
  const places = (sim) =>
    sim
      .step(30)
      .bodies()
      .flatMap(({ centre, angle }) => [...centre, angle]);
  const wanted = places(played);
  expect(wanted).toHaveLength(6);
  expect(places(resumed)).toEqual(wanted.map((value) => expect.closeTo(value, 6)));
});

test('each save holds the picture as it is, though bodies at rest are written only once', async () => {
  const sim = await simulate({
    bodies: [
      { id: 'wall', shape: box(40), position: [500, 0], static: true },
      { id: 'crate', shape: box(40) },
    ],
  });
  for (const steps of [1, 0, 5]) {
    const view = sim.step(steps).view();
    const { moment } = writeSave(
      { start: sim.session.start, run: [], end: view.step, view, playing: false },
      { stamp: 'a', savedAt: 0, status: 'edited', revision: 1 },
    );
    expect(JSON.parse(moment!)).toEqual(viewScene(view));
  }
});
