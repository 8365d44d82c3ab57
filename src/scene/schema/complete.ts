import { filterColor } from '../../filters/palette';
import type { Filter } from '../../filters/types';
import { jointKind } from '../joints/kinds';
import { DEFAULT_FILTER } from '../model/defaults';
import type { Joint } from '../model/types';
import { jointEndsAmong } from '../view/placement';
import { readBits } from './bits';
import { span } from './fields';
import { read, refusalUnder, type Refuse } from './read';
import type { WrittenScene } from './scene';

// The defaults that depend on other parts of the scene.

export function completeFilters({ filters, categories }: WrittenScene, refuse: Refuse): Filter[] {
  let others = 0;
  const complete = filters.map(({ name, category, mask, group, color }, at) => {
    const usual = name === DEFAULT_FILTER.name ? DEFAULT_FILTER.color : filterColor(others++);
    return {
      name,
      category: readBits(category, categories, refusalUnder(refuse, 'filters', at, 'category')),
      mask: readBits(mask, categories, refusalUnder(refuse, 'filters', at, 'mask')),
      group,
      color: color ?? usual,
    };
  });
  return others < filters.length ? complete : [DEFAULT_FILTER, ...complete];
}

/** The joints' bodies must be known to exist. */
export function completeJoints({ joints, bodies }: WrittenScene, refuse: Refuse): Joint[] {
  const poses = new Map(bodies.map((body) => [body.id, body]));
  return joints.map((joint, at) => {
    if ('length' in joint) return joint;
    const { length } = jointKind(joint).measure(jointEndsAmong(poses, joint), joint);
    if (length === undefined) return joint as Joint;
    return { ...joint, length: read(span, length, refusalUnder(refuse, 'joints', at, 'length')) };
  });
}
