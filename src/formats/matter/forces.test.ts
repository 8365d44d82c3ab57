import { describe, expect, it } from 'vitest';
import { parseScene } from '../../scene/schema/parse';
import { box, FLOOR } from '../../sim/testing/shapes';
import { simulate } from '../../sim/testing/simulation';
import { worldMoment } from '../../sim/world/moment';
import { drift } from '../testing/exported';
import { exportCaveats } from './caveats';
import { writeMatterModule } from './module';

const wedge = JSON.parse('{"type":"polygon","outline":[[30,0],[90,0],[30,50]]}');
const craft = { id: 'craft', shape: wedge, position: [0, -900], angle: 0.4, airDrag: 0.5 };
const sceneOf = (fields) => parseScene({ version: 1, bodies: [FLOOR, craft], ...fields });
const pushesOf = (...pushes) =>
  pushes.map((push, at) => ({ id: `push ${at}`, type: 'push', body: 'craft', ...push }));

const timed = { force: [30, -10], from: 0.1234, until: 0.9, period: 0.7, phase: 0.2 };
const scatter = { position: 80, angle: 1, speed: 0.5, seed: 5 };
const body = { shape: wedge, position: [400, -900], angle: 2, velocity: [300, 0] };
const hose = { id: 'hose', every: 17, scatter, body };

describe('on stock Matter.js, the export follows the app to 0.01 px', () => {
  // prettier-ignore
  it.each([
    ['a constant push', { forces: pushesOf({ force: [5, -20] }) }],
    ['a timed and periodic one', { forces: pushesOf(timed) }],
    ['a thruster and a torque', { forces: pushesOf({ force: [0, -9], anchor: [80, 0], local: true }, { torque: -0.4 }) }],
    ['a push on a static body', { forces: pushesOf({ body: 'floor', force: [0, -1e5] }) }],
    ['a push against a damped spring', { forces: pushesOf(timed), joints: [{ id: 's', type: 'spring', a: 'craft', anchorB: [0, -1100], damping: 4 }] }],
    ['scatter', { emitters: [hose, { ...hose, id: 'late', delay: 9, body: { ...body, position: [-900, -900] } }] }],
  ])('with %s', async (_name, fields) => {
    expect(exportCaveats(sceneOf(fields))).toEqual([]);
    expect(await drift(sceneOf(fields))).toBeLessThan(0.01);
  });

  it('with a push on keys, which brings no joint solver', async () => {
    const scene = sceneOf({ forces: pushesOf({ force: [20, 0], keys: ['KeyD', 'KeyA'] }) });
    const held = [[], ['KeyD'], ['KeyD', 'KeyA'], ['KeyA']];
    expect(await drift(scene, 60, held)).toBeLessThan(0.01);
    expect(writeMatterModule(scene)).not.toContain('links');
  });

  it('from a moment', async () => {
    const sim = await simulate(sceneOf({ forces: pushesOf(timed), emitters: [hose] }));
    expect(await drift(worldMoment(sim.step(20).session.world))).toBeLessThan(0.01);
  });
});

it('names the fields and scatter that it leaves out, and carries all the rest', () => {
  const lifts = { id: 'lifts', body: { shape: box(40), static: true, motion: {} } };
  const pull = { type: 'attraction', body: 'craft', strength: 1 };
  const forces = 'abcdefghij'.split('').map((id) => ({ id, ...pull }));
  const lines = writeMatterModule(sceneOf({ emitters: [{ ...lifts, scatter }], forces })).split(
    '\n',
  );
  expect(lines.splice(1, 2)).toEqual([
    '// Attractions and fluids are left out: "a", "b", "c", "d", "e", "f", "g", "h" and 2 more.',
    '// Scatter is left out where an emitter makes moving platforms: "lifts".',
  ]);
  expect(lines.join('\n')).toBe(writeMatterModule(sceneOf({ emitters: [lifts] })));
});
