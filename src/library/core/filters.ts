import { explainFilters, type Verdict } from '../../filters/explain';
import { filtersCollide } from '../../filters/rule';
import type { FilterBits } from '../../filters/types';
import { contactSentence, type Subject } from '../../filters/wording';
import { refuse } from '../refuse';

/** Each is 32 bits, signed or unsigned, so a mask of -1 is every bit. */
export interface CollisionFilter {
  readonly category: number;
  readonly mask: number;
  /** Shared and positive: always collide. Shared and negative: never. Default 0. */
  readonly group?: number;
}

export interface FilterExplanation extends Verdict {
  /** A sentence that gives the outcome and its cause. */
  readonly text: string;
}

function readBits(name: string, value: number): number {
  const fits = Number.isInteger(value) && value >= -(2 ** 31) && value < 2 ** 32;
  return fits ? value : refuse(name, 'a whole number that fits in 32 bits', value);
}

export function readFilter(name: string, filter: CollisionFilter): FilterBits {
  if (typeof filter !== 'object' || !filter) refuse(name, '{category, mask, group}', filter);
  return {
    category: readBits(`${name}.category`, filter.category) >>> 0,
    mask: readBits(`${name}.mask`, filter.mask) >>> 0,
    group: readBits(`${name}.group`, filter.group ?? 0),
  };
}

/** Whether two filters let their bodies collide, by the rule of Matter.js and Box2D. */
export function collides(a: CollisionFilter, b: CollisionFilter): boolean {
  return filtersCollide(readFilter('a', a), readFilter('b', b));
}

export function explainSubjects(a: Subject, b: Subject): FilterExplanation {
  return { ...explainFilters(a.filter, b.filter), text: contactSentence(a, b, []) };
}

/** Whether two filters let their bodies collide, and why. */
export function explain(a: CollisionFilter, b: CollisionFilter): FilterExplanation {
  const subject = (name: string, filter: CollisionFilter): Subject => ({
    label: name,
    filter: { name, ...readFilter(name, filter) },
  });
  return explainSubjects(subject('a', a), subject('b', b));
}
