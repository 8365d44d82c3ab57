import { expect, onTestFinished, test, vi } from 'vitest';
import type { Command, Edit } from '../scene/run/commands';
import { box } from './testing/shapes';

const ADD_PUSH = { type: 'addForce', force: { type: 'push' } };

const commandsOf = (edit: object): Command[] => [{ type: 'edit', edits: [edit as Edit] }];

function freshLoader() {
  vi.resetModules();
  return import('./on-demand');
}

test.each([
  ['nothing', { type: 'addJoint', joint: { type: 'pin', collide: false } }],
  ['nothing', { type: 'addBody', body: { shape: box(9), fixedRotation: true } }],
  ['machines', { type: 'addJoint', joint: { type: 'rope' } }],
  ['machines', { type: 'updateJoint', patch: { limits: [0, 1] } }],
  ['machines', { type: 'updateBody', patch: { oneWay: true } }],
  ['machines', { type: 'addEmitter', emitter: { body: { surfaceSpeed: 5 } } }],
  ['machines', { type: 'updateEmitter', patch: { body: { motion: {} } } }],
  ['forces', ADD_PUSH],
  ['forces', { type: 'addEmitter', emitter: { scatter: {} } }],
  ['forces', { type: 'updateEmitter', patch: { scatter: {} } }],
])('it loads %s for %j', async (loaded, edit) => {
  const loader = await freshLoader();
  await loader.loadFeaturesFor(commandsOf(edit));
  expect(loader.oneWays !== undefined).toBe(loaded === 'machines');
  expect(loader.forces !== undefined).toBe(loaded === 'forces');
});

test('code that does not arrive is named, and asked for again', async () => {
  vi.doMock('./forces/runtime', () => Promise.reject(new Error('offline')));
  onTestFinished(() => vi.doUnmock('./forces/runtime'));
  const loader = await freshLoader();
  const load = () => loader.loadFeaturesFor(commandsOf(ADD_PUSH));
  await expect(load()).rejects.toThrow('The code for forces could not be loaded');
  await expect(load()).rejects.toThrow('The code for forces could not be loaded');
});
