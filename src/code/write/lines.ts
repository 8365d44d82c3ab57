import { groupReading } from '../../filters/wording';
import { lostName, type BitsPhrase, type FilterPhrase, type Vocabulary } from './vocabulary';

/** What a target's writer gives. */
export interface Written {
  readonly code: string;
  readonly words: Vocabulary;
}

/** `|`, `&` and `~` mean the same in all four languages. */
export function phraseText({ base, terms }: BitsPhrase): string {
  const union = terms.join(' | ');
  if (base === undefined) return union || '0';
  if (terms.length === 0) return base;
  return `${base} & ~${terms.length > 1 ? `(${union})` : union}`;
}

/** Leaves a blank line between paragraphs, and none for those that are empty. */
export function paragraphs(...parts: readonly (string | readonly string[])[]): string {
  const texts = parts.map((part) => (typeof part === 'string' ? part : part.join('\n')));
  return `${texts.filter((text) => text !== '').join('\n\n')}\n`;
}

/** How a language declares a constant and writes its values. */
export interface ConstantSyntax {
  readonly comment: '//' | '#';
  readonly declare: (identifier: string, value: string) => string;
  readonly bit: (bit: number, name: string) => string;
  readonly base: (value: number) => string;
  readonly bitRemark?: (bit: number) => string;
}

/** The categories and the constants for "everything", then the groups. */
export function constantParagraphs(words: Vocabulary, syntax: ConstantSyntax): string[][] {
  const gap = syntax.comment === '#' ? '  ' : ' ';
  const line = (identifier: string, value: string, ...remarks: (string | undefined)[]): string => {
    const remark = remarks.filter(Boolean).join(', ');
    return syntax.declare(identifier, value) + (remark && `${gap}${syntax.comment} ${remark}`);
  };
  const bits = words.bits.map(({ identifier, bit, name }) =>
    line(
      identifier,
      syntax.bit(bit, name ?? `bit ${bit}`),
      syntax.bitRemark?.(bit),
      lostName(name, identifier),
    ),
  );
  const bases = words.bases.map(({ identifier, value }) => line(identifier, syntax.base(value)));
  const groups = words.groups.map(({ identifier, value }) =>
    line(identifier, String(value), `members ${groupReading(value)}`),
  );
  return [[...bits, ...bases], groups];
}

/** A paragraph for each filter, under its real name where the identifier does not show it. */
export function filterParagraphs(
  { filters }: Vocabulary,
  comment: ConstantSyntax['comment'],
  write: (filter: FilterPhrase) => readonly string[],
): string[][] {
  return filters.map((phrase) => {
    const name = lostName(phrase.filter.name, phrase.identifier);
    return [...(name ? [`${comment} ${name}`] : []), ...write(phrase)];
  });
}

/** The identifier to show in a usage example: the first filter that the user made, if any. */
export function exampleIdentifier({ filters }: Vocabulary): string {
  return (filters.find(({ filter }) => filter.name !== 'default') ?? filters[0]!).identifier;
}
