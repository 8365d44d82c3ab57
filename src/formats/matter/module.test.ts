import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { EXAMPLES } from '../../scene/examples/catalogue';
import { parseScene } from '../../scene/schema/parse';
import { simulate } from '../../sim/testing/simulation';
import { worldMoment } from '../../sim/world/moment';
import { anyScene } from '../testing/any-scene';
import { build, drift } from '../testing/exported';
import { exportCaveats } from './caveats';
import { writeMatterModule } from './module';

const box = { type: 'box', width: 40, height: 20 };
const ell = {
  type: 'polygon',
  outline: [
    [0, 0],
    [60, 0],
    [60, 20],
    [20, 20],
    [20, 70],
    [0, 70],
  ],
};
const floor = { id: 'floor', shape: { ...box, width: 2000 }, position: [0, 200], static: true };
const sceneWith = (fields: object) => parseScene({ version: 1, bodies: [floor], ...fields });

describe('on stock Matter.js, the export follows the app to 0.01 px', () => {
  it.each(EXAMPLES.filter(({ scene }) => exportCaveats(scene).length === 0))(
    '$name',
    async ({ scene }) => {
      expect(await drift(scene)).toBeLessThan(0.01);
    },
  );

  it('with springs, sensors and air drag on turned, off-centre bodies', async () => {
    const scene = sceneWith({
      world: { gravity: [100, 900], substeps: 3 },
      bodies: [
        floor,
        { id: 'a', shape: ell, position: [0, 50], angle: 0.7, angularVelocity: 3, airDrag: 0.5 },
        { id: 'b', shape: box, position: [150, 100], sensors: [{ id: 'eye', shape: ell }] },
        { id: 'c', shape: box, position: [40, 100], sensor: true },
      ],
      joints: [
        { id: 'soft', type: 'spring', a: 'a', b: 'b', anchorA: [60, 0], stiffness: 30, damping: 1 },
        { id: 'hard', type: 'spring', a: 'b', anchorB: [150, 0], stiffness: 1e12 },
        { id: 'rod', type: 'rod', a: 'c', b: 'a', anchorB: [0, 70] },
      ],
    });
    expect(await drift(scene)).toBeLessThan(0.01);
    expect(writeMatterModule(scene)).toContain('// hard, softened to what is stable');
  });

  it('with compounds of turned circles, boxes and polygons', async () => {
    const wheel = { shape: { type: 'circle', radius: 15 }, offset: [-30, 10], angle: 0.2 };
    const parts = [wheel, { shape: box, angle: 0.4 }, { shape: ell, offset: [50, -40] }];
    const bodies = [
      floor,
      { id: 'cart', shape: { type: 'compound', parts }, position: [0, 100], angle: 0.3 },
      { id: 'wheel', shape: { type: 'compound', parts: [wheel] }, position: [-200, 100] },
    ];
    expect(await drift(sceneWith({ bodies }))).toBeLessThan(0.01);
  });

  it('with a hoop on a track', async () => {
    const track = {
      type: 'track',
      points: [
        [-100, 0],
        [50, 120],
        [300, 90],
      ],
    };
    const hoop = { type: 'circle', radius: 20, innerRadius: 17 };
    const bodies = [
      { id: 'track', shape: track, angle: 0.1 },
      { id: 'hoop', shape: hoop, position: [-50, 10] },
    ];
    expect(await drift(sceneWith({ bodies }))).toBeLessThan(0.01);
  });

  it('from a moment with cut copies of an emitter that is at its limit', async () => {
    const body = { shape: box, velocity: [200, 0], sensors: [{ id: 'tip', shape: box }] };
    const sim = await simulate(sceneWith({ emitters: [{ id: 'e', every: 14, limit: 3, body }] }));
    expect(await sim.step(30).slice([100, -500], [100, 180])).toHaveLength(2);
    expect(await drift(worldMoment(sim.session.world))).toBeLessThan(0.01);
  });
});

it('leaves Math alone without the option, and puts it back with it', async () => {
  const scene = sceneWith({});
  const { sin } = Math;
  (await build(scene)).step();
  expect(Math.sin).toBe(sin);
  expect(writeMatterModule(scene)).not.toMatch(/Math\.(sin|cos)|assign\(Math/);
});

it('writes only the helpers that the scene needs', () => {
  const helpers = [...writeMatterModule(sceneWith({})).matchAll(/function (\w+)/g)];
  expect(helpers.map(([, name]) => name)).toEqual(['createScene', 'step', 'add', 'box']);
});

it('has every helper that it calls, whatever the scene mixes', async () => {
  const runs = fc.asyncProperty(anyScene, fc.boolean(), async (scene, portableTrig) => {
    const exported = await build(scene, portableTrig);
    expect(Object.keys(exported.bodies)).toHaveLength(scene.bodies.length);
    exported.step();
    exported.linkPaths?.();
  });
  await fc.assert(runs, { seed: 7, numRuns: 20 });
});

it('answers what a sensor touches, by its own filter', async () => {
  const exported = await build(EXAMPLES.find(({ name }) => name === 'players-pass-through')!.scene);
  for (let step = 0; step < 67; step++) exported.step();
  const [one, two] = [exported.bodies['player 1'], exported.bodies['player 2']];
  expect(Math.abs(one.position.x - two.position.x)).toBeLessThan(10);
  expect(exported.touching('player 1 feet')).toEqual(['floor']);
  expect(exported.touching('player 3 feet')).toEqual(['barrel']);
});

it('keeps hostile names inside their strings, comments and identifiers', async () => {
  const names = [
    '__proto__',
    'constructor',
    '"); throw 1; //',
    '*/ throw 1\nthrow 2',
    '`${x}`',
    '</script>',
    'a\u2028b',
    'add',
    'box',
    'id',
    'Matter',
    'class',
    'set',
    'noise',
  ];
  const scene = sceneWith({
    title: names.join(),
    categories: names.map((name, bit) => ({ name, bit })),
    filters: names.map((name) => ({ name, category: [name] })),
    bodies: names.map((id, at) => ({
      id,
      label: `${id}!`,
      filter: id,
      shape: box,
      position: [at * 50, 0],
    })),
    joints: names.map((id, at) => ({
      id,
      type: at % 2 ? 'rope' : 'rod',
      a: id,
      anchorB: [0, -300],
    })),
    forces: names.flatMap((id) => [
      { id, type: 'push', body: id, force: [1, 0] },
      { id: `${id}s`, type: 'attraction', body: id, strength: 0 },
    ]),
    rules: names.flatMap((id) => [
      { id, on: 'start', a: id, do: 'count' },
      { id: `${id}s`, on: 'ongoing', after: 9, a: id, do: 'shatter' },
    ]),
    emitters: names.map((name) => ({
      id: `${name}e`,
      delay: 5,
      scatter: { position: 5000 },
      body: { shape: box, label: name, filter: name },
    })),
  });
  expect(await drift(scene, 10)).toBeLessThan(0.01);
  const { bodies } = await build(scene, false);
  expect(names.map((id) => bodies[id].label)).toEqual(names.map((id) => `${id}!`));
  expect(writeMatterModule(scene)).not.toContain('</script');
});

it('says that a scene from another engine will behave differently', () => {
  expect(writeMatterModule(sceneWith({ world: { engine: 'box2d' } }))).toContain(
    'will behave differently',
  );
  expect(writeMatterModule(sceneWith({}))).not.toContain('differently');
});
