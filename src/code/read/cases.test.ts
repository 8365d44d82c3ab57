import { expect, test } from 'vitest';
import cases from '../fixtures/filter-code.json';
import { readFilters } from './read';

function named(list, word) {
  return list.find(({ name }) => name.toLowerCase().includes(word));
}

test.each(cases)('$name', ({ text, bits, filters, absent = [], warns, quiet }) => {
  const found = readFilters(text);
  for (const [word, bit] of Object.entries(bits)) {
    expect(named(found.categories, word)?.bit, word).toBe(bit);
  }
  for (const [word, [category, mask, group]] of Object.entries(filters)) {
    expect(named(found.filters, word), word).toMatchObject({ category, mask, group });
  }
  expect(found.filters).toHaveLength(Object.keys(filters).length);
  for (const word of absent) {
    expect(named([...found.categories, ...found.filters], word)).toBeUndefined();
  }
  if (warns) expect(found.warnings.join('\n')).toMatch(new RegExp(`${warns}.* \\(line \\d+\\)`));
  if (quiet) expect(found.warnings).toEqual([]);
});
