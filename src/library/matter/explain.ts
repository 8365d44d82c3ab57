import type { FilterReason } from '../../filters/explain';
import { BOTH_STATIC, neverSentence, type Subject } from '../../filters/wording';
import { explainSubjects, readFilter } from '../core/filters';
import { refuse } from '../refuse';
import type { LiveBody } from './live';

export interface BodyExplanation {
  readonly collides: boolean;
  /** `same-body`: they are one body, or parts of one. */
  readonly reason: FilterReason | 'both-static' | 'same-body';
  /** A sentence that gives the outcome and its cause. */
  readonly text: string;
}

function readBody(name: string, value: unknown): LiveBody {
  const body = value as LiveBody | undefined;
  return body?.type === 'body' && body.parent ? body : refuse(name, 'a Matter body', value);
}

/** Matter asks the whole body for the filter, and each part whether it is a sensor. */
function subject(name: string, body: LiveBody, other: LiveBody): Subject {
  const parts = body.parts.length > 1 ? body.parts.slice(1) : [body];
  return {
    label: body.label === other.label ? `${body.label} ${body.id}` : body.label,
    sensor: parts.every((part) => part.isSensor),
    filter: { name, ...readFilter(`${name}.collisionFilter`, body.parent.collisionFilter) },
  };
}

/** Whether two bodies, or parts of bodies, make contact when they overlap, and why. */
export function explain(bodyA: object, bodyB: object): BodyExplanation {
  const [first, second] = [readBody('bodyA', bodyA), readBody('bodyB', bodyB)];
  const [a, b] = [subject('bodyA', first, second), subject('bodyB', second, first)];
  if (first.parent === second.parent) {
    return { collides: false, reason: 'same-body', text: neverSentence(a, b, 'they are one body') };
  }
  if (first.parent.isStatic && second.parent.isStatic) {
    return { collides: false, reason: 'both-static', text: neverSentence(a, b, BOTH_STATIC) };
  }
  return explainSubjects(a, b);
}
