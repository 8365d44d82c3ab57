import { bitsList } from './bits';
import { explainFilters } from './explain';
import { categoryAt } from './registry';
import type { Category, Filter, FilterBits } from './types';

const MOST_LISTED = 4;

/** "a", "a and b", "a, b and c", or "a, b, c and 5 more". */
export function wordList(words: readonly string[], most = MOST_LISTED): string {
  const shown =
    words.length > most ? [...words.slice(0, most - 1), `${words.length - most + 1} more`] : words;
  return shown.length > 1 ? `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}` : shown.join('');
}

export function counted(count: number, one: string, many: string): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function bitName(bit: number, categories: readonly Category[]): string {
  return categoryAt(categories, bit)?.name ?? `bit ${bit}`;
}

export function bitsWords(bits: number, categories: readonly Category[]): string {
  return wordList(bitsList(bits).map((bit) => bitName(bit, categories)));
}

export function pairWords(a: string, b: string): string {
  return a === b ? `${a} and itself` : `${a} and ${b}`;
}

/** What a group does to the filters that share it. */
export function groupReading(group: number): string {
  if (group === 0) return 'none';
  return group > 0 ? 'always collide' : 'never collide';
}

/** One of a pair: a filter, under its own name or that of a body that has it. */
export interface Subject {
  readonly label: string;
  readonly sensor?: boolean;
  readonly filter: FilterBits & Pick<Filter, 'name'>;
}

function leftOut(by: Subject, other: Subject, categories: readonly Category[]): string {
  const { category } = other.filter;
  if (category === 0) return `${other.label} has no category for a mask to include`;
  return `${by.label}'s mask leaves out ${other.label}'s category (${bitsWords(category, categories)})`;
}

/** The words after "because". */
function pairCause(a: Subject, b: Subject, categories: readonly Category[]): string {
  const { reason, collides } = explainFilters(a.filter, b.filter);
  const alike = a.filter.name === b.filter.name;
  switch (reason) {
    case 'same-group':
      return `they share group ${a.filter.group}, and a ${collides ? 'positive group always' : 'negative group never'} collides, whatever the masks say`;
    case 'masks':
      return alike
        ? 'their mask includes their own category'
        : "each one's mask includes the other's category";
    case 'mask-both':
      return alike
        ? 'their mask leaves out their own category'
        : "neither one's mask includes the other's category";
    case 'mask-a':
      return leftOut(a, b, categories);
    case 'mask-b':
      return leftOut(b, a, categories);
  }
}

export function outcomeWords(collide: boolean): string {
  return collide ? 'collide' : 'pass through each other';
}

export function pairSentence(a: Filter, b: Filter, categories: readonly Category[]): string {
  const who = a.name === b.name ? `Two ${a.name} bodies` : `${a.name} and ${b.name}`;
  const cause = pairCause({ label: a.name, filter: a }, { label: b.name, filter: b }, categories);
  return `${who} ${outcomeWords(explainFilters(a, b).collides)}, because ${cause}.`;
}

export const BOTH_STATIC = 'both are static';

type Labelled = Pick<Subject, 'label'>;

/** For a pair that something other than their filters keeps apart. */
export function neverSentence(a: Labelled, b: Labelled, cause: string): string {
  return `${a.label} and ${b.label} never make contact, because ${cause}.`;
}

/** What two bodies or sensors do when they meet, and why. */
export function contactSentence(a: Subject, b: Subject, categories: readonly Category[]): string {
  const who = `${a.label} and ${b.label}`;
  const { collides } = explainFilters(a.filter, b.filter);
  const cause = pairCause(a, b, categories);
  if (!a.sensor && !b.sensor) return `${who} ${outcomeWords(collides)}, because ${cause}.`;
  const sensors =
    a.sensor && b.sensor ? 'both are sensors' : `${(a.sensor ? a : b).label} is a sensor`;
  return collides
    ? `${who} make contact, because ${cause}; ${sensors}, so they touch without pushing.`
    : `${who} make no contact, because ${cause}; ${sensors}, so they would not push anyway.`;
}
