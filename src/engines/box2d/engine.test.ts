import { expect, test } from 'vitest';
import { angleNear } from '../../geometry/angle';
import { BALL, Rig } from '../testing/rig';
import { createBox2DFactory } from './engine';
import { loadCompatModule, loadModule } from './module';

const [fast, compat] = [await loadModule(), await loadCompatModule()];
const factory = createBox2DFactory(fast);

test('the fallback build needs no shared memory, and gives the same result', () => {
  expect(fast.HEAPU8.buffer).toBeInstanceOf(SharedArrayBuffer);
  expect(compat.HEAPU8.buffer).toBeInstanceOf(ArrayBuffer);
  const [first, second] = [factory, createBox2DFactory(compat)].map((from) => {
    const rig = new Rig(from);
    rig.addHeap(30);
    rig.run(120);
    return rig.motions(30);
  });
  expect(second).toEqual(first);
});

test('bodies and joints that come and go leave nothing in the heap', () => {
  const rig = new Rig(factory);
  const churn = () => {
    for (let round = 0; round < 20; round++) {
      rig.addHeap(6);
      rig.engine.setGravity([0, round]);
      rig.engine.setFilter(3, { category: 2, mask: 1, group: 0 });
      rig.run(1);
      for (const id of ['rod', 'pin']) rig.engine.removeJoint(id);
      for (let slot = 0; slot <= 6; slot++) rig.engine.removeBody(slot);
    }
    return fast.GetMemoryStats().allocatedSpace;
  };
  const warm = churn();
  expect(churn()).toBe(warm);
});

test('a world that outgrows the first heap is read, saved and restored', () => {
  const before = fast.HEAPU8.length;
  const rig = new Rig(factory);
  const count = 15_000;
  for (let i = 1; i <= count; i++)
    rig.add(i, BALL, { x: (i % 150) * 20, y: Math.floor(i / 150) * 30 });
  const snapshot = rig.engine.save();
  rig.run(1);
  const straight = rig.motion(count);
  expect(fast.HEAPU8.length).toBeGreaterThan(before);
  expect(straight.vy).toBeCloseTo(1000 / 60, 2);
  rig.engine = snapshot.restore();
  rig.run(1);
  expect(rig.motion(count)).toEqual(straight);
});

test('a small, fast ball does not pass a thin wall that is free to move', () => {
  const rig = new Rig(factory, { gravity: [0, 0] });
  rig.add(0, { type: 'box', width: 4, height: 400 }, { x: 212 }, { mass: 1000, inertia: 1e7 });
  rig.add(1, { type: 'circle', radius: 2.5 }, { vx: 6000 });
  rig.run(10);
  expect(rig.motion(1).x).toBeLessThan(rig.motion(0).x);
});

test('angleNear recovers any angle from its cosine and sine', () => {
  for (let angle = -40; angle < 40; angle += 0.0731) {
    expect(angleNear(Math.cos(angle), Math.sin(angle), angle + 3)).toBeCloseTo(angle, 10);
  }
});

test('each further module is a fast one too, with a heap of its own', async () => {
  const heaps = [fast, await loadModule(), await loadModule()].map(({ HEAPU8 }) => HEAPU8.buffer);
  expect(new Set(heaps).size).toBe(3);
  for (const heap of heaps) expect(heap).toBeInstanceOf(SharedArrayBuffer);
});
