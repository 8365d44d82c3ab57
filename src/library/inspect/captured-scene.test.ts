import Matter from 'matter-js';
import { describe, expect, test } from 'vitest';
import { readLink, writeFragment } from '../../formats/link/link';
import { roundMoment } from '../../formats/link/rounding';
import { readSource } from '../../formats/source';
import { drift } from '../../formats/testing/exported';
import { parseScene } from '../../scene/schema/parse';
import { simulate } from '../../sim/testing/simulation';
import { worldMoment } from '../../sim/world/moment';
import { run } from '../matter/testing/slicing';
import { capture } from './capture';
import { gameOf, WORLDS } from './testing/worlds';

function sceneOf(name: string, updates = 0) {
  const engine = gameOf(Matter, WORLDS[name]!(Matter));
  run(Matter, engine, updates);
  return parseScene(capture(Matter, engine).scene);
}

const box = { type: 'box', width: 40, height: 40 };

test("a moment's link keeps every digit, and only step 0 has the warm start", async () => {
  const scene = sceneOf('a pile of polygons', 30);
  const simulation = await simulate(scene);
  const start = roundMoment(worldMoment(simulation.session.world));
  const { recording } = readLink(`#${writeFragment({ recording: { start, run: [], end: 0 } })}`);
  expect((await simulate(recording.start)).step(30).hash()).toBe(simulation.step(30).hash());
  expect(worldMoment(simulation.session.world).warmStart).toBeUndefined();
});

test('the whole result, saved by mistake, is refused with what to open', () => {
  const text = JSON.stringify(capture(Matter, Matter.Engine.create()));
  expect(() => readSource(text)).toThrow('Open only its "scene"');
});

describe('edits win over what was captured', () => {
  test('a body that the start has moved and made heavier is so in the engine', async () => {
    const scene = sceneOf('a pile of polygons', 30);
    const [first, ...others] = scene.bodies;
    const moved = { ...first!, position: [900, 0], velocity: [0, 0], airDrag: 0, density: 0.01 };
    const forces = [{ id: 'push', type: 'push', body: first!.id, force: [10, 0] }];
    const simulation = await simulate({ ...scene, bodies: [moved, ...others], forces });
    const { position, velocity, mass } = simulation.step(30).body(first!.id);
    expect(position[0]).toBeGreaterThan(900);
    expect(velocity[0]).toBeCloseTo((10 * 100 * 0.5) / mass, 6);
  });

  test('a warm start that names what is gone is passed over', async () => {
    const scene = sceneOf('a pile of polygons', 30);
    const bodies = scene.bodies.slice(3).map((body) =>
      body.static
        ? body
        : {
            ...body,
            shape: {
              type: 'polygon',
              outline: [
                [0, 0],
                [9, 0],
                [0, 9],
              ],
            },
          },
    );
    const simulation = await simulate({ ...scene, bodies });
    for (const { position } of simulation.step(5).bodies())
      expect(Math.hypot(...position)).toBeLessThan(500);
  });

  test("pieces share their parent's mass, and turn about their own centres", async () => {
    const simulation = await simulate(sceneOf('a hammer with a heavy head'));
    const { id, mass } = simulation.bodies()[0]!;
    const pieces = await simulation.slice([-20, 100], [-20, 200]);
    expect(pieces).toEqual([`${id}.1`, `${id}.2`]);
    expect(simulation.body(pieces[0]!).mass + simulation.body(pieces[1]!).mass).toBeCloseTo(
      mass,
      2,
    );
    for (const piece of pieces)
      expect(simulation.session.world.draft.bodies.get(piece)!.matter).toEqual({});
  });

  test('the knife reaches the far end of a body whose centre of mass is at the other', async () => {
    const shape = { type: 'box', width: 200, height: 10 };
    const simulation = await simulate({
      bodies: [{ id: 'bat', shape, matter: { centre: [90, 0] } }],
    });
    expect(await simulation.slice([-80, -20], [-80, 20])).toHaveLength(2);
  });
});

test.each(Object.keys(WORLDS))('the Matter.js export moves as the app does: %s', async (name) => {
  const { warmStart: _, ...scene } = sceneOf(name);
  const matter = { positionIterations: 9, restingThresh: 4 };
  const bodies = scene.bodies.map((body) => ({
    ...body,
    matter: { ...body.matter, gravityScale: 0.7 },
  }));
  expect(await drift({ ...scene, world: { ...scene.world, matter }, bodies })).toBeLessThan(1e-6);
  expect(Matter.Resolver).toMatchObject({ _restingThresh: 2 });
});

describe.each(['matter', 'box2d'])('on %s', (engine) => {
  test('gravityScale is the share of gravity that a body feels', async () => {
    const bodies = [{ id: 'a', shape: box, matter: { gravityScale: 0.25 } }];
    const simulation = await simulate({ world: { engine }, bodies });
    expect(simulation.step(60).body('a').velocity[1]).toBeCloseTo(250, 1);
    expect((await simulation.forces('a')).weight![1]).toBeCloseTo(4, 6);
  });

  test.each([{ type: 'rod', length: 100, anchorB: [0, -100] }, { type: 'pin' }])(
    'a soft $type stretches by about 8 px',
    async (fields) => {
      const joint = { id: 'j', a: 'a', ...fields, matter: { stiffness: 0.005, damping: 0.05 } };
      const world = { engine, substeps: 1 };
      const simulation = await simulate({
        world,
        bodies: [{ id: 'a', shape: box }],
        joints: [joint],
      });
      expect(simulation.step(240).body('a').position[1]).toBeCloseTo(8, 0);
    },
  );

  test('a loaded ball rolls until its centre of mass is lowest', async () => {
    const floor = {
      id: 'floor',
      shape: { ...box, width: 900 },
      position: [0, 50],
      static: true,
      friction: 1,
    };
    const ball = {
      id: 'ball',
      shape: { type: 'circle', radius: 30 },
      friction: 1,
      airDrag: 2,
      matter: { centre: [20, 0] },
    };
    const simulation = await simulate({ world: { engine }, bodies: [floor, ball] });
    const { position, angle } = simulation.step(240).body('ball');
    expect(Math.abs(position[1])).toBeLessThan(1);
    expect(Math.abs(angle - Math.PI / 2)).toBeLessThan(0.15);
  });
});
