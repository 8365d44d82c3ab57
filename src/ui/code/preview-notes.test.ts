import { expect, test } from 'vitest';
import { readFilters } from '../../code/read/read';
import { previewNotes } from './preview-notes';

test("every one-sided mask is listed, and they do not bury the reader's warning", () => {
  const reading = readFilters(`const hero = { category: 2, mask: 4 | 8 | 16 };
const orc = { category: 4, mask: 1 }, bat = { category: 8, mask: 1 }, gem = { category: 16, mask: 1 };
const key = { category: 32, mask: config.keyMask };`);
  expect(previewNotes(reading).map(({ rule }) => rule)).toEqual([
    'one-sided-mask',
    'one-sided-mask',
    'unknown-value',
    'one-sided-mask',
  ]);
});
