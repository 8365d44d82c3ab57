import { bitValue, bitsList, bitsUnion } from '../../filters/bits';
import { categoryAt } from '../../filters/registry';
import { commentText, nameWords, type IdentifierStyle, type Namer } from '../identifier';
import { nameStem, nameStemWords, namesOneFilter } from '../name-stem';
import type { NamedFilter } from '../types';
import type { Layout } from './layout';

// The names that a piece of generated code uses, whatever its language.

/** Any of `terms`, or, with a `base`, all of that but `terms`. */
export interface BitsPhrase {
  readonly base?: string;
  readonly terms: readonly string[];
}

export interface BitConstant {
  readonly identifier: string;
  readonly bit: number;
  /** The user's name for it, if it has one. */
  readonly name?: string;
}

export interface NumberConstant {
  readonly identifier: string;
  readonly value: number;
}

export interface FilterPhrase {
  readonly filter: NamedFilter;
  readonly identifier: string;
  readonly category: BitsPhrase;
  readonly mask: BitsPhrase;
  /** A constant's identifier, or `0`. */
  readonly group: string;
}

export interface Vocabulary {
  /** Lowest first. */
  readonly bits: readonly BitConstant[];
  /** The constants for "everything" that the phrases use. */
  readonly bases: readonly NumberConstant[];
  readonly groups: readonly NumberConstant[];
  readonly filters: readonly FilterPhrase[];
  /** What a query needs to find what the knife cuts. */
  readonly knife?: Pick<FilterPhrase, 'category' | 'mask'>;
}

export interface Style {
  readonly allBits: number;
  readonly filterStyle: IdentifierStyle;
  readonly query?: boolean;
  /** The word in front of a category's name. The default is "category". */
  readonly prefix?: string;
  /** The engine's own name for every bit, which then needs no constant. */
  readonly all?: string;
  /** The engine's own name for a bit, which then needs no constant. */
  readonly builtIn?: (bit: number) => string | undefined;
}

/** The identifier of the query that finds what the knife cuts. */
export const KNIFE_QUERY = { c: 'knifeQuery', python: 'knife_query' } as const;

const LOW_HALF = 0xffff;
const LONGEST_STEM = 40;

/** The user's name, for a comment beside an identifier that has lost some of it. */
export function lostName(name: string | undefined, identifier: string): string | undefined {
  if (name === undefined) return undefined;
  const kept = /^[\w -]+$/.test(name) && nameStem(name) === nameStem(identifier);
  return kept ? undefined : `"${commentText(name)}"`;
}

function bitIdentifier(
  name: string | undefined,
  bit: number,
  namer: Namer,
  prefix: string,
): string {
  const words = nameWords(name ?? '');
  if (words.length === 0) return namer(`bit ${bit}`, 'constant');
  // A name that was pasted in as a constant goes back out unchanged.
  const isConstant = /^[A-Z][A-Z\d_]*$/.test(name!) || words.includes(prefix);
  return namer(isConstant ? name! : `${prefix} ${name}`, 'constant');
}

/** Short enough that the namer does not cut off the last word. */
function filterWords(name: string): string {
  const stem = nameWords(name)
    .join(' ')
    .replace(/ ?\bfilter$/, '')
    .slice(0, LONGEST_STEM);
  return namesOneFilter(`${stem} filter`) ? `${stem} filter` : `my ${stem} filter`;
}

/** Of the bits themselves and their complements, whichever needs the fewest unnamed bits. */
function shortestForm(
  bits: number,
  named: number,
  allBits: number,
): { base?: number; rest: number } {
  const bases = [allBits, LOW_HALF].filter((base) => bits <= base);
  const forms = [{ rest: bits }, ...bases.map((base) => ({ base, rest: (base & ~bits) >>> 0 }))];
  const cost = ({ rest }: { rest: number }): number =>
    bitsList(rest & ~named).length * 32 + bitsList(rest).length;
  return bits === 0 ? forms[0]! : forms.reduce((a, b) => (cost(b) < cost(a) ? b : a));
}

export function buildVocabulary(layout: Layout, namer: Namer, style: Style): Vocabulary {
  const named = bitsUnion(layout.categories.map(({ bit }) => bitValue(bit)));
  const bits = new Map<number, BitConstant>();
  const bases = new Map<number, NumberConstant>();
  const groups = new Map<number, NumberConstant>();

  function bitTerm(bit: number): string {
    const known = style.builtIn?.(bit) ?? bits.get(bit)?.identifier;
    if (known) return known;
    const name = categoryAt(layout.categories, bit)?.name;
    const identifier = bitIdentifier(name, bit, namer, style.prefix ?? 'category');
    bits.set(bit, { identifier, bit, name });
    return identifier;
  }

  function constant(known: Map<number, NumberConstant>, value: number, name: string): string {
    if (!known.has(value)) known.set(value, { identifier: namer(name, 'constant'), value });
    return known.get(value)!.identifier;
  }

  function phrase(value: number): BitsPhrase {
    const { base, rest } = shortestForm(value, named, style.allBits);
    const terms = bitsList(rest).map(bitTerm);
    if (base === undefined) return { terms };
    if (base !== style.allBits) return { base: constant(bases, base, 'all 16 bits'), terms };
    return { base: style.all ?? constant(bases, base, 'all bits'), terms };
  }

  bitsList(named).forEach(bitTerm);
  const filters = layout.filters.map((filter): FilterPhrase => {
    const { name, group } = filter;
    const groupName = [...nameStemWords(name), 'group'].join(' ');
    return {
      filter,
      identifier: namer(filterWords(name), style.filterStyle),
      category: phrase(filter.category),
      mask: phrase(filter.mask),
      group: group === 0 ? '0' : constant(groups, group, groupName),
    };
  });
  const knife = style.query
    ? { category: phrase(style.allBits), mask: phrase(layout.knifeMask) }
    : undefined;
  return {
    bits: [...bits.values()].sort((a, b) => a.bit - b.bit),
    bases: [...bases.values()],
    groups: [...groups.values()],
    filters,
    knife,
  };
}
