import { filterNamed } from '../../filters/change';
import { explainFilters, type FilterReason } from '../../filters/explain';
import {
  BOTH_STATIC,
  contactSentence,
  neverSentence,
  wordList,
  type Subject,
} from '../../filters/wording';
import { findCollider, type Collider } from '../view/colliders';
import type { View } from '../view/view';
import { partingJoints } from './jointed';

/** What an explanation needs of a body or an attached sensor: not where it is. */
export type Explained = Omit<Collider, 'shape' | 'pose'>;

export interface Explanation {
  readonly collides: boolean;
  /**
   * `same-body`: the filters agree, but a sensor never touches the body that carries it.
   * `jointed`: a joint between them has `collide` off, whatever their filters say.
   */
  readonly reason: FilterReason | 'both-static' | 'same-body' | 'jointed';
  readonly text: string;
}

/** For two solid bodies that collide. Empty unless one of them is one-way. */
function oneWayClause(a: Explained, b: Explained): string {
  if (a.oneWay && b.oneWay) return ' But both are one-way, so each must meet the top of the other.';
  const [platform, other] = a.oneWay ? [a, b] : [b, a];
  return platform.oneWay
    ? ` But ${platform.label} is one-way: it stops ${other.label} only from the top, and lets it through from any other side.`
    : '';
}

export function explainPair(
  first: Explained,
  second: Explained,
  { settings, joints }: Pick<View, 'settings' | 'joints'>,
): Explanation {
  // The pieces of one body share its label, and only their ids tell them apart.
  const distinct = (collider: Explained): Explained =>
    first.label === second.label ? { ...collider, label: collider.id } : collider;
  const [a, b] = [distinct(first), distinct(second)];
  if (a.static && b.static) {
    return { collides: false, reason: 'both-static', text: neverSentence(a, b, BOTH_STATIC) };
  }
  const parting = partingJoints(joints, a.id, b.id).map(({ id }) => id);
  if (parting.length > 0) {
    const [joint, is] = parting.length > 1 ? ['joints', 'are'] : ['joint', 'is'];
    const cause = `their ${joint} ${wordList(parting, 3)} ${is} set not to let them collide`;
    return { collides: false, reason: 'jointed', text: neverSentence(a, b, cause) };
  }
  const subject = ({ label, sensor, filter }: Explained): Subject => ({
    label,
    sensor,
    filter: filterNamed(settings.filters, filter),
  });
  const verdict = explainFilters(subject(a).filter, subject(b).filter);
  if (verdict.collides && a.owner === b.owner) {
    const text = neverSentence(a, b, 'a sensor ignores the body that it is part of');
    return { collides: false, reason: 'same-body', text };
  }
  const text = contactSentence(subject(a), subject(b), settings.categories);
  const isSolid = verdict.collides && !a.sensor && !b.sensor;
  return { ...verdict, text: isSolid ? text + oneWayClause(a, b) : text };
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
  return explainPair(a, b, view);
}
