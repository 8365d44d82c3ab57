import { expect, it } from 'vitest';
import { filtersAt } from '../../scene/tape/changed-bits';
import { reelFrom, reelOf } from '../../scene/tape/reel';
import { frozenText } from '../testing/frozen';
import { readTape } from './read';

const ALL = 0xffffffff;

it('has a viewer’s bits until they were taken back, even once the step that gave them has gone', () => {
  const reel = reelOf(readTape(frozenText('recording-changed-bits.json')), 'id');
  const masksAt = (one, step) =>
    filtersAt(one, step).flatMap(({ name, mask }) => (name === 'default' ? [] : mask));
  expect([0, 1, 2, 3].map((step) => masksAt(reel, step))).toEqual([[ALL], [3], [3], [ALL]]);
  expect(masksAt(reelFrom(reel, 2), 2)).toEqual([3]);
  expect(reel.hasChangedBits).toBe(true);
});
