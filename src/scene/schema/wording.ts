import { nearestName } from '../../filters/nearest';

const LONGEST_QUOTE = 60;
/** A longer list of choices would bury the message. */
const MOST_CHOICES = 16;
const SAMPLE_CHOICES = 3;

export function countText(count: number): string {
  return count.toLocaleString('en-US');
}

/** In quotes, on one line, and shortened if it is long. */
export function quote(text: string): string {
  return JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);
}

/** Any value, briefly enough for a message. */
export function valueText(value: unknown): string {
  if (typeof value === 'string') return quote(value);
  if (Array.isArray(value)) return `a list of ${countText(value.length)}`;
  if (typeof value === 'function') return 'a function';
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

export function choicesText(words: readonly string[]): string {
  const choices = words.map(quote);
  if (words.length > MOST_CHOICES) {
    choices.splice(SAMPLE_CHOICES, Infinity, `one of ${words.length - SAMPLE_CHOICES} others`);
  }
  return new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(choices);
}

/** `; did you mean "…"?` if one of the known words is close, else nothing. */
export function suggestion(word: string, known: Iterable<string>): string {
  const best = nearestName(word, known);
  return best === undefined ? '' : `; did you mean ${quote(best)}?`;
}

export function tooManyText(count: number, what: string, limit: number): string {
  return `${countText(count)} ${what} is over the limit of ${countText(limit)}`;
}
