import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PackedTracker } from './packed-tracker';
import { eventText, trackSubstep } from './testing/events';
import { ContactTracker } from './tracker';

const slot = fc.nat(14);
const pairs = fc.array(
  fc.tuple(slot, slot).filter(([a, b]) => a !== b),
  { maxLength: 60, size: 'max' },
);

function listed(tracker) {
  const rows = [];
  tracker.forEach((...row) => rows.push(row));
  return rows;
}

test('it gives what the plain tracker gives, in the same order, and so does a clone', () => {
  const substeps = fc.array(fc.tuple(pairs, slot), { minLength: 8 });
  const same = fc.property(substeps, (all) => {
    const plain = new ContactTracker();
    let packed = new PackedTracker();
    all.forEach(([touching, gone], step) => {
      const original = packed;
      const before = listed(original);
      packed = original.clone();
      expect(trackSubstep(packed, step, touching)).toEqual(trackSubstep(plain, step, touching));
      const reasonFor = (a, b) => (a === gone || b === gone ? 'removed' : null);
      expect(packed.involves(gone)).toBe(touching.flat().includes(gone));
      expect(packed.endWhere(step, reasonFor)).toEqual(plain.endWhere(step, reasonFor));
      expect([packed.size, packed.involves(gone)]).toEqual([plain.size, false]);
      expect([listed(packed), listed(original)]).toEqual([listed(plain), before]);
    });
  });
  fc.assert(same, { seed: 1, numRuns: 25 });
});

test('pairs that come back to their places, after an end or a repacking, are told apart', () => {
  const standing = fc.tuple(pairs, fc.array(fc.nat(60), { minLength: 30 }));
  const same = fc.property(standing, ([all, counts]) => {
    const [plain, packed] = [new ContactTracker(), new PackedTracker()];
    counts.forEach((count, step) => {
      const touching = all.slice(0, count);
      expect(trackSubstep(packed, step, touching)).toEqual(trackSubstep(plain, step, touching));
    });
  });
  fc.assert(same, { seed: 1, numRuns: 25 });
});

test('a sleeping contact is ongoing and unvisited, and ends in its turn once it is woken', () => {
  const tracker = new PackedTracker();
  trackSubstep(tracker, 1, [
    [0, 1],
    [2, 3],
    [1, 4],
  ]);
  expect(tracker.sweep(2, undefined, () => true)).toEqual([]);
  expect(tracker.sweep(3, expect.unreachable, expect.unreachable)).toEqual([]);
  expect([tracker.size, tracker.asleep]).toEqual([3, 3]);
  tracker.wake(1);
  expect(tracker.sweep(4).map(eventText)).toEqual(['4 end 0 1', '4 end 1 4']);
  expect(trackSubstep(tracker, 5, [[3, 2]])).toEqual([]);
  expect(tracker.sweep(6).map(eventText)).toEqual(['6 end 2 3']);
  expect([tracker.size, tracker.asleep]).toEqual([0, 0]);
});
