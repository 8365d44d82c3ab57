import { expect, test } from 'vitest';
import { ContactTracker } from '../core';

const [ball, floor] = [{ id: 'ball' }, { id: 'floor' }];

test('a party needs only an id, and comes back as it was given', () => {
  const tracker = new ContactTracker();
  expect(tracker.touch(0, 1)).toBe(true);
  expect(tracker.start(0, 1, floor, ball, 3).a).toBe(ball);
  expect(tracker.sweep(3)).toEqual([]);
  expect(tracker.sweep(5)).toEqual([
    { phase: 'end', step: 5, a: ball, b: floor, steps: 2, reason: 'separated' },
  ]);
});

test('a bad call is named and changes nothing, in a clone too', () => {
  const original = new ContactTracker();
  original.start(0, 1, ball, floor, 0);
  const tracker = original.clone();
  const bad = undefined as never;
  expect(() => tracker.touch(-1, 0)).toThrow(/^slotA must be/);
  expect(() => tracker.touch(0, 'ball' as never)).toThrow(/^slotB must be/);
  expect(() => tracker.touch(1, 1)).toThrow(/^slotB must be another slot than slotA/);
  expect(() => tracker.start(1, 1, ball, ball, 1)).toThrow(/^slotB must be another slot/);
  expect(() => tracker.start(1, 0, ball, floor, 1)).toThrow(/have a contact already/);
  expect(() => tracker.start(0, 2, ball, {} as never, 1)).toThrow(/^partyB must be/);
  expect(() => tracker.separate(0, 2, 1)).toThrow(/have no contact/);
  expect(() => tracker.sweep(bad)).toThrow(/^step must be/);
  expect(() => tracker.endWhere(1, bad)).toThrow(/^reasonFor must be/);
  expect(tracker.size).toBe(1);
});
