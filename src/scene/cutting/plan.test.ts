import { describe, expect, it } from 'vitest';
import { simulate } from '../../sim/testing/simulation';
import { planCut } from './plan';

const shape = { type: 'box', width: 40, height: 40 };
const STALL = {
  filters: [
    { name: 'fruit', category: 2, mask: 0 },
    { name: 'bomb', category: 0x80000000 },
  ],
  bodies: [
    { id: 'melon', shape, position: [0, 0], filter: 'fruit' },
    { id: 'bomb', shape, position: [100, 0], filter: 'bomb' },
    { id: 'post', shape, position: [200, 0], static: true },
  ],
};

describe('planCut', () => {
  it.each([
    [{}, ['melon', 'bomb']],
    [{ mask: 2 }, ['melon']],
    [{ mask: 0x80000000 }, ['bomb']],
    [{ static: true }, ['melon', 'bomb', 'post']],
    [{ mask: 0, static: true }, []],
  ])('with the knife %j cuts %j', async (knife, ids) => {
    const view = (await simulate({ ...STALL, knife })).view();
    expect(planCut(view, [-50, 0], [300, 0]).bodies.map(({ id }) => id)).toEqual(ids);
  });

  it("names only what parts, with the stroke in that body's coordinates", async () => {
    const view = (await simulate(STALL)).view();
    expect(planCut(view, [0, 5], [150, 5]).bodies).toEqual([
      { id: 'bomb', from: [-100, 5], to: [50, 5] },
    ]);
  });

  it.each([
    [[-9, -50], [9, -50], ['rod']],
    [[-9, -50], [0, -50], ['rod']],
    [[-9, -50], [-1, -50], []],
    [[0, -200], [0, -50], []],
    [[-9, -150], [9, -150], []],
  ])('from %j to %j severs %j', async (from, to, ids) => {
    const joints = [{ id: 'rod', type: 'rod', a: 'melon', anchorB: [0, -100] }];
    expect(planCut((await simulate({ ...STALL, joints })).view(), from, to).joints).toEqual(ids);
  });
});
