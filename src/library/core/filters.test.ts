import fc from 'fast-check';
import Matter from 'matter-js';
import { expect, test } from 'vitest';
import { collides, explain } from '../core';

test('collides and explain agree with Matter, for signed and unsigned bits', () => {
  const bits = fc.constantFrom(0, 1, 2, 3, -1, 2 ** 31, -(2 ** 31), 2 ** 32 - 1);
  const filter = fc.record({ category: bits, mask: bits, group: fc.integer({ min: -1, max: 1 }) });
  fc.assert(
    fc.property(filter, filter, (a, b) => {
      const truth = Matter.Detector.canCollide(a, b);
      expect([collides(a, b), explain(a, b).collides]).toEqual([truth, truth]);
    }),
    { seed: 18, numRuns: 500 },
  );
});

test('explain gives a reason and a sentence, and a group may be left out', () => {
  expect(explain({ category: 1, mask: 1 }, { category: 4, mask: -1 })).toEqual({
    collides: false,
    reason: 'mask-a',
    text: "a and b pass through each other, because a's mask leaves out b's category (bit 2).",
  });
});

test('a bad filter is named', () => {
  const good = { category: 1, mask: 1 };
  expect(() => collides(good, null as never)).toThrow(/^b must be/);
  expect(() => collides({ category: 1 } as never, good)).toThrow(/^a.mask must be/);
  expect(() => explain(good, { ...good, category: 2 ** 32 })).toThrow(/^b.category must be/);
  expect(() => explain({ ...good, group: 0.5 }, good)).toThrow(/^a.group must be/);
});
