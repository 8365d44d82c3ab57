import type { Party } from '../../contacts/types';
import type { PairTest } from './query';

type PartyTest = (party: Party) => boolean;

/** A word, or a phrase in quotes whose closing one may be still to come. Phones curl their quotes. */
const TERM = /(filter:)?(?:["“”„]([^"“”]*)(["“”])?|(\S+))/g;

/** Part of a name, but never part of a number: `ball-2` is not in `ball-20`. */
function partPattern(text: string): RegExp {
  const literal = text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  const [before, after] = [/^\d/.test(text) ? '(?:^|\\D)' : '', /\d$/.test(text) ? '(?!\\d)' : ''];
  return new RegExp(before + literal + after);
}

function nameTest(fits: (name: string) => boolean): PartyTest {
  return ({ label, id }) => fits(label.toLowerCase()) || fits(id.toLowerCase());
}

/**
 * A word must be part of a label or an id, on either side. A name in quotes must be a whole label
 * or id, and `filter:` goes before a filter's whole name. Two whole names are one for each side.
 * "and" is passed over, as rows are named "a and b".
 */
export function searchTest(text: string): PairTest {
  const parts: PartyTest[] = [];
  const wholes: PartyTest[] = [];
  for (const [, ofFilter, phrase, closed, word] of text.toLowerCase().matchAll(TERM)) {
    const name = phrase ?? word!;
    if (name === '' || word === 'filter:' || word === 'and') continue;
    if (ofFilter) wholes.push(({ filter }) => filter.toLowerCase() === name);
    else if (closed) wholes.push(nameTest((one) => one === name));
    else {
      const pattern = partPattern(name);
      parts.push(nameTest((one) => pattern.test(one)));
    }
  }
  if (wholes.length > 2) return () => false;
  const [first = () => true, second = () => true] = wholes;
  return ({ a, b }) =>
    ((first(a) && second(b)) || (first(b) && second(a))) &&
    parts.every((fits) => fits(a) || fits(b));
}
