import { expect, test } from 'vitest';
import { filtersCollide } from '../../filters/rule';
import cases from '../fixtures/game-code.json';
import { readFilters } from './read';

// Texts as games have them. The answers are model-labelled, from each engine's rules.

function named(list, word) {
  return list.find(({ name }) => name.toLowerCase().includes(word));
}

test.each(cases)('$name', ({ text, bits, filters, ...expected }) => {
  const { wrongBits = {}, pairs = [], absent = [], warns, unread } = expected;
  const found = readFilters(text);
  for (const [word, bit] of Object.entries(bits))
    expect(named(found.categories, word)?.bit, word).toBe(bit);
  for (const [word, bit] of Object.entries(wrongBits))
    expect(named(found.categories, word)?.bit, word).not.toBe(bit);
  for (const [word, [category, mask, group]] of Object.entries(filters))
    expect(named(found.filters, word), word).toMatchObject({ category, mask, group });
  for (const [a, b, meet] of pairs)
    expect(filtersCollide(named(found.filters, a), named(found.filters, b))).toBe(meet);
  for (const word of absent)
    expect(named([...found.categories, ...found.filters], word)).toBeUndefined();
  if (warns) expect(found.warnings.join('\n')).toContain(warns);
  if (unread) {
    expect(found.warnings).toEqual([expect.stringContaining(`${unread} (line 1) is not read`)]);
    expect([...found.categories, ...found.filters]).toEqual([]);
  }
});
