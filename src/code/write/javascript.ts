import { bitValue } from '../../filters/bits';
import { bitsHex } from '../../filters/notation';
import { constantParagraphs, filterParagraphs, paragraphs, type ConstantSyntax } from './lines';
import type { FilterPhrase, Vocabulary } from './vocabulary';

export const JAVASCRIPT: ConstantSyntax = {
  comment: '//',
  declare: (identifier, value) => `const ${identifier} = ${value};`,
  // In hex, because `1 << 31` is negative.
  bit: (bit) => bitsHex(bitValue(bit)),
  base: (value) => bitsHex(value),
};

/** The constants, then an object for each filter. */
export function javascriptObjects(
  words: Vocabulary,
  fields: (filter: FilterPhrase) => Record<string, string>,
  syntax = JAVASCRIPT,
): string {
  const objects = filterParagraphs(words, '//', (filter) => [
    `const ${filter.identifier} = {`,
    ...Object.entries(fields(filter)).map(([key, value]) => `  ${key}: ${value},`),
    '};',
  ]);
  return paragraphs(...constantParagraphs(words, syntax), ...objects).trimEnd();
}
