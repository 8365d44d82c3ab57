import Matter from 'matter-js';
import { expect, test } from 'vitest';
import { frozenText } from '../../formats/testing/frozen';
import { newGame } from './testing/game';
import { inspect } from './inspect';
import { createApi } from '../../editor/api/api';
import { openEditor } from '../../editor/testing/work';

const { Bodies, Body, Composite } = Matter;

/** An arrow flies into a guard's field of view, which is a sensor part, and on into the guard. */
function record(viewSize, updates, options = {}) {
  const { engine, add, run } = newGame({ gravity: { x: 0, y: 0, scale: 0 } });
  const view = Bodies.rectangle(0, 0, viewSize, viewSize, { isSensor: true });
  Composite.add(engine.world, Body.create({ parts: [Bodies.rectangle(0, 0, 20, 20), view] }));
  Body.setVelocity(add('arrow', -65, 0, { frictionAir: 0 }), { x: 12, y: 0 });
  const inspector = inspect(Matter, engine, options);
  run(updates);
  return inspector.recording();
}

const SEEN_THEN_HIT = ['2 start sensor', '4 changed sensor', '4 start solid'];

test.each([
  ['then a solid one', () => record(80, 4), SEEN_THEN_HIT],
  ['in the frozen file', () => frozenText('recording-sensor-part.json'), SEEN_THEN_HIT],
  ['with a solid one at once', () => record(22, 4), ['4 start solid']],
  ['in a dropped step', () => record(80, 3, { seconds: 1 / 60 }), ['0 start sensor']],
])('the log tells a touch of a sensor part from a hit: %s', async (_name, text, log) => {
  const api = createApi(await openEditor(), () => 'http://localhost/');
  await api.open(text());
  await api.seek(4);
  const told = (await api.events()).map(
    ({ step, phase, reason = phase, sensor }) => `${step} ${reason} ${sensor ? 'sensor' : 'solid'}`,
  );
  expect(told).toEqual(log);
});
