import { describe, expect, it } from 'vitest';
import type { Edit } from '../run/commands';
import { DEFAULT_FILTER } from '../model/defaults';
import { Draft } from './draft';
import { parseBody, parseScene } from '../schema/parse';
import { applyEdits } from './apply';

const shape = { type: 'circle', radius: 10 };
const scene = parseScene({
  version: 1,
  filters: [{ name: 'red' }, { name: 'blue' }],
  expectations: [{ a: 'red', b: 'blue', collide: true }],
  bodies: [
    { id: 'a', shape, filter: 'red' },
    { id: 'b', shape, sensors: [{ id: 'eye', shape, filter: 'red' }], emitter: 'tap' },
    { id: 'c', shape },
  ],
  joints: [
    { id: 'z', type: 'pin', a: 'a', b: 'b' },
    { id: 'y', type: 'rod', a: 'b' },
    { id: 'x', type: 'rod', a: 'c' },
  ],
  emitters: [{ id: 'tap', body: { shape, filter: 'red' } }],
});

function edited(...edits: Edit[]) {
  const draft = new Draft(scene);
  const inverse = applyEdits(draft, edits, 'none');
  const result = draft.toScene();
  applyEdits(draft, inverse, 'none');
  expect(draft.toScene()).toEqual(scene);
  return result;
}

const adding = (body: object): Edit => ({ type: 'addBody', body: parseBody({ shape, ...body }) });

describe('knock-on changes, and their inverses', () => {
  it('takes a body’s joints with it', () => {
    expect(edited({ type: 'removeBody', id: 'b' }).joints.map(({ id }) => id)).toEqual(['x']);
  });

  it('leaves an emitter’s copies as ordinary bodies', () => {
    expect(edited({ type: 'removeEmitter', id: 'tap' }).bodies[1]).not.toHaveProperty('emitter');
  });

  it('renames a filter everywhere', () => {
    const result = edited({ type: 'renameFilter', name: 'red', to: 'pink' });
    expect(JSON.stringify(result)).toBe(
      JSON.stringify(new Draft(scene).toScene()).replaceAll('"red"', '"pink"'),
    );
  });

  it('moves a deleted filter’s users, and drops its expectations', () => {
    const result = edited({ type: 'removeFilter', name: 'red', replacement: 'blue' });
    expect(JSON.stringify(result)).not.toContain('"red"');
    expect(result.bodies[1]!.sensors[0]!.filter).toBe('blue');
    expect(result.expectations).toEqual([]);
  });
});

it.each<[Edit, string]>([
  [adding({ id: 'eye' }), 'The id "eye" is already in use.'],
  [adding({ id: 'tap' }), 'The id "tap" is already in use.'],
  [adding({ id: 'd', sensors: [{ id: 'd', shape }] }), 'The id "d" is already in use.'],
  [adding({ id: 'd', filter: 'green' }), 'There is no filter "green".'],
  [{ type: 'updateBody', id: 'eye', patch: {} }, 'There is no body "eye".'],
  [{ type: 'updateJoint', id: 'z', patch: { length: 3 } }, 'is a pin, and has no length'],
  [{ type: 'updateJoint', id: 'z', patch: { b: 'a' } }, 'would join "a" to itself'],
  [{ type: 'renameFilter', name: 'red', to: 'blue' }, 'There is already a filter "blue".'],
  [{ type: 'removeFilter', name: 'default', replacement: 'red' }, 'cannot be deleted'],
])('refuses a batch whole when one edit is bad: %#', (bad, cause) => {
  const draft = new Draft(scene);
  expect(() => applyEdits(draft, [{ type: 'removeBody', id: 'c' }, bad], 'none')).toThrow(cause);
  expect(draft.toScene()).toEqual(scene);
});

describe('limits', () => {
  const many = (count: number, make: (n: number) => Edit) =>
    Array.from({ length: count }, (_, n) => make(n));
  const fill = (edits: Edit[]) => {
    const draft = new Draft(scene);
    applyEdits(draft, edits.slice(0, -1), 'none');
    return () => applyEdits(draft, edits.slice(-1), 'none');
  };

  it('on bodies, joints and filters', () => {
    const [body, joint] = [scene.bodies[2]!, scene.joints[2]!];
    expect(
      fill(many(19_998, (n) => ({ type: 'addBody', body: { ...body, id: `n${n}` } }))),
    ).toThrow('20,000 bodies');
    expect(
      fill(many(19_998, (n) => ({ type: 'addJoint', joint: { ...joint, id: `n${n}` } }))),
    ).toThrow('20,000 joints');
    expect(
      fill(many(255, (n) => ({ type: 'putFilter', filter: { ...DEFAULT_FILTER, name: `n${n}` } }))),
    ).toThrow('256 filters');
  });

  it('on points in a scene', () => {
    const outline = Array.from({ length: 5000 }, (_, n) => [
      99 * Math.cos(n / 796),
      99 * Math.sin(n / 796),
    ]);
    const body = parseBody({ id: 'round', shape: { type: 'polygon', outline } });
    expect(fill(many(41, (n) => ({ type: 'addBody', body: { ...body, id: `n${n}` } })))).toThrow(
      '200,000 points',
    );
  });
});
