import { expect, test } from 'vitest';
import type { Edit } from '../run/commands';
import { parseEdit, parseScene } from '../schema/parse';
import { Draft } from './draft';
import { checkRanges } from './ranges';

const CRATE = { id: 'crate', shape: { type: 'box', width: 40, height: 40 } };
const { shape } = CRATE;

function checking(engine: string, crate: object, ...edits: object[]) {
  const emitters = [{ id: 'hose', body: { shape } }];
  const scene = parseScene({
    version: 1,
    world: { engine },
    bodies: [{ ...CRATE, ...crate }],
    emitters,
  });
  return () => checkRanges(new Draft(scene), edits.map(parseEdit) as Edit[]);
}
const update = (patch: object) => ({ type: 'updateBody', id: 'crate', patch });
const world = (fields: object) => ({ type: 'updateSettings', patch: { world: fields } });

test.each([
  [
    'matter',
    update({ density: 1e308 }),
    /density of "crate" must be from 1e-153 to 1e147 kg\/px².*1e\+308/,
  ],
  ['box2d', update({ density: 1e-30 }), 'density of "crate" must be from 1e-21 to 1e15 kg/px²'],
  ['box2d', update({ friction: 1e20 }), 'friction of "crate" must be from 0 to 1e18'],
  ['matter', update({ restitution: 1e308 }), 'restitution of "crate" must be from 0 to 1e150'],
  [
    'box2d',
    update({ velocity: [0, -1e42] }),
    'velocity of "crate" must be from -1e18 to 1e18 px/s',
  ],
  ['box2d', update({ angularVelocity: 1e39 }), 'angular velocity of "crate"'],
  ['box2d', world({ engine: 'box2d', gravity: [0, 1e42] }), 'gravity of the world'],
  [
    'matter',
    { type: 'addBody', body: { id: 'new', shape, static: true, density: 1e308 } },
    'density of "new"',
  ],
  [
    'matter',
    { type: 'addEmitter', emitter: { id: 'new', body: { shape, density: 1e308 } } },
    'density of "new"',
  ],
  [
    'matter',
    { type: 'updateEmitter', id: 'hose', patch: { body: { shape, density: 1e308 } } },
    'density of "hose"',
  ],
])('on %s, %j is refused', (engine, edit, message) => {
  expect(checking(engine, {}, edit)).toThrow(message);
});

test('a change of engine or of shape is refused if it takes a value out of range', () => {
  const toBox2d = world({ engine: 'box2d' });
  expect(checking('matter', { density: 1e30 }, toBox2d)).toThrow('density of "crate"');
  expect(checking('matter', { density: 1e30 }, toBox2d, update({ density: 1 }))).not.toThrow();
  const grow = update({ shape: { type: 'circle', radius: 1000 } });
  expect(checking('box2d', { density: 1e14 }, grow)).toThrow('density of "crate"');
});

test('a value that a file brought stands in the way of no other edit', () => {
  const heavy = { density: 1e308 };
  expect(checking('box2d', heavy, update({ position: [5, 5], density: 1e308 }))).not.toThrow();
  expect(checking('box2d', heavy, update({ density: 1 }))).not.toThrow();
  expect(checking('box2d', heavy, update({ friction: 1e20 }))).toThrow('friction');
  expect(checking('box2d', heavy, update({ density: 1e307 }))).toThrow('density');
});
