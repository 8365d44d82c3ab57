import { expect, test } from 'vitest';
import { readLink, writeFragment } from '../../formats/link/link';
import { simulate } from '../../sim/testing/simulation';
import { awake } from '../../sim/testing/sleepers';
import { viewBody } from '../view/view';
import { mosaic } from './mosaic';

const start = mosaic();

test('it has ten thousand tiles, and comes whole through a link', () => {
  expect(start.bodies.length).toBeGreaterThan(10_000);
  const fragment = writeFragment({ recording: { start, run: [], end: 0 }, playing: false });
  const { bodies } = readLink(`#${fragment}`).recording.start;
  expect(bodies).toHaveLength(start.bodies.length);
  expect(bodies.at(-1)).toEqual(start.bodies.at(-1));
});

test('it sleeps where it stands, and a cut plank pours out its own tiles and wakes no others', async () => {
  const block = (body) => body.filter === 'storey 7' && body.position[0] < 370;
  const bays = start.bodies.filter(({ position }) => position[0] < 740);
  const ids = new Set(bays.map(({ id }) => id));
  const joints = start.joints.filter(({ a }) => ids.has(a));
  const sim = (await simulate({ ...start, bodies: bays, joints })).step(45);
  expect(awake(sim)).toEqual([]);
  const fallen = () => {
    const view = sim.view();
    const drop = ({ id, position }) => (viewBody(view, id)?.position[1] ?? Infinity) - position[1];
    return bays.filter((body) => drop(body) > 3);
  };
  expect(fallen()).toEqual([]);

  const [x, y] = bays.find(block).position;
  expect(await sim.slice([x + 40, y - 9], [x + 40, y + 9])).toHaveLength(2);
  sim.step(120);
  expect(awake(sim).length).toBeLessThanOrEqual(182);
  expect(fallen()).toEqual(bays.filter(block));
});
