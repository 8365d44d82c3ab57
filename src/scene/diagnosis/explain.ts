import { filterNamed } from '../../filters/change';
import { explainFilters, type FilterReason } from '../../filters/explain';
import { outcomeWords, pairCause, type Subject } from '../../filters/wording';
import { findCollider, type Collider } from '../view/colliders';
import type { Settings } from '../model/types';
import type { View } from '../view/view';

/** What an explanation needs of a body or an attached sensor: not where it is. */
export type Explained = Omit<Collider, 'shape' | 'pose'>;

export interface Explanation {
  readonly collides: boolean;
  /** `same-body`: the filters agree, but a sensor never touches the body that carries it. */
  readonly reason: FilterReason | 'both-static' | 'same-body';
  readonly text: string;
}

function sensorClause(a: Explained, b: Explained): string {
  if (a.sensor && b.sensor) return 'both are sensors';
  return `${(a.sensor ? a : b).label} is a sensor`;
}

export function explainPair(first: Explained, second: Explained, settings: Settings): Explanation {
  // The pieces of one body share its label, and only their ids tell them apart.
  const distinct = (collider: Explained): Explained =>
    first.label === second.label ? { ...collider, label: collider.id } : collider;
  const [a, b] = [distinct(first), distinct(second)];
  const who = `${a.label} and ${b.label}`;
  if (a.static && b.static) {
    const text = `${who} never make contact, because both are static.`;
    return { collides: false, reason: 'both-static', text };
  }
  const subject = ({ label, filter }: Explained): Subject => ({
    label,
    filter: filterNamed(settings.filters, filter),
  });
  const verdict = explainFilters(subject(a).filter, subject(b).filter);
  if (verdict.collides && a.owner === b.owner) {
    const text = `${who} never make contact, because a sensor ignores the body that it is part of.`;
    return { collides: false, reason: 'same-body', text };
  }
  const cause = pairCause(subject(a), subject(b), settings.categories);
  if (!a.sensor && !b.sensor) {
    return { ...verdict, text: `${who} ${outcomeWords(verdict.collides)}, because ${cause}.` };
  }
  const text = verdict.collides
    ? `${who} make contact, because ${cause}; ${sensorClause(a, b)}, so they touch without pushing.`
    : `${who} make no contact, because ${cause}; ${sensorClause(a, b)}, so they would not push anyway.`;
  return { ...verdict, text };
}

/** Whether two bodies or attached sensors make contact when they overlap, and why. */
export function explainColliders(view: View, idA: string, idB: string): Explanation {
  const collider = (id: string): Collider => {
    const found = findCollider(view, id);
    if (!found) throw new Error(`No body or attached sensor has the id "${id}".`);
    return found;
  };
  const [a, b] = [collider(idA), collider(idB)];
  if (idA === idB) throw new Error(`"${idA}" is given twice: explaining takes two different ids.`);
  return explainPair(a, b, view.settings);
}
