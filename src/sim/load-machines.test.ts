import { expect, test, vi } from 'vitest';
import type { Edit } from '../scene/run/commands';
import { box } from './testing/shapes';

test.each([
  [false, { type: 'addJoint', joint: { type: 'pin', collide: false } }],
  [false, { type: 'addBody', body: { shape: box(9), fixedRotation: true } }],
  [true, { type: 'addJoint', joint: { type: 'rope' } }],
  [true, { type: 'updateJoint', patch: { limits: [0, 1] } }],
  [true, { type: 'updateBody', patch: { oneWay: true } }],
  [true, { type: 'addEmitter', emitter: { body: { surfaceSpeed: 5 } } }],
  [true, { type: 'updateEmitter', patch: { body: { motion: {} } } }],
])('loading is %s for %j', async (loads, edit) => {
  vi.resetModules();
  const loader = await import('./load-machines');
  await loader.loadMachinesFor([{ type: 'edit', edits: [edit as Edit] }]);
  expect(loader.oneWays !== undefined).toBe(loads);
});
