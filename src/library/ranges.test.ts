import { describe, expect, onTestFinished, test } from 'vitest';
import { box, circle, FLOOR } from '../sim/testing/shapes';
import { createSandbox } from './node';

async function open(engine: string, crate: object = {}, more: object = {}) {
  const sandbox = await createSandbox();
  onTestFinished(() => sandbox.close());
  const bodies = [
    FLOOR,
    { id: 'crate', shape: box(40), position: [0, -30], angle: 0.1, ...crate },
    { id: 'twin', shape: box(40), position: [0, -140], ...crate },
    { id: 'ball', shape: circle(10), position: [3, -90] },
  ];
  await sandbox.open({ version: 1, world: { engine }, bodies, ...more });
  return sandbox;
}

describe.each([
  ['matter', 150],
  ['box2d', 18],
])('on %s', (engine, exponent) => {
  test('a value that cannot be simulated is refused, and nothing changes', async () => {
    const sandbox = await open(engine);
    const scene = await sandbox.scene();
    await expect(sandbox.updateBody('crate', { density: 1e308 })).rejects.toThrow(
      `The density of "crate" must be from 1e-${exponent + 3} to 1e${exponent - 3} kg/px²`,
    );
    expect(await sandbox.scene()).toEqual(scene);
    await sandbox.step(60);
    expect((await sandbox.state()).bodies[1].centre[1]).toBeCloseTo(-20, 0);
  });

  const most = Number(`1e${exponent}`);
  test.each([
    { density: Number(`1e${exponent - 3}`) },
    { density: Number(`1e${-exponent - 3}`) },
    { friction: most },
    { restitution: most },
    { velocity: [most, most] },
    { angularVelocity: -most },
    { airDrag: 1e308, angle: 1e308 },
  ])('the end of a range is taken, and can be simulated: %j', async (patch) => {
    const joints = [{ id: 'pin', type: 'pin', a: 'twin', anchorA: [20, 20], anchorB: [20, -120] }];
    const sandbox = await open(engine, {}, { joints });
    for (const id of ['crate', 'twin']) await sandbox.updateBody(id, patch);
    await sandbox.step(60);
    const { bodies } = await sandbox.state();
    expect(bodies.every(({ centre }) => Number.isFinite(centre[0] + centre[1]))).toBe(true);
  });

  test('a file and a link with such a value open, and it can be put right and back', async () => {
    const sandbox = await open(engine, { density: 1e308 });
    await sandbox.open(await sandbox.link());
    await sandbox.updateBody('crate', { density: 1 });
    await sandbox.undo();
    expect((await sandbox.scene()).bodies[1].density).toBe(1e308);
  });
});

test('the fault that such a value causes names it', async () => {
  const sandbox = await open('matter', { density: 1e308 });
  await expect(sandbox.step(60)).rejects.toThrow(
    /no longer a number\. The density of "crate" must/,
  );
});
