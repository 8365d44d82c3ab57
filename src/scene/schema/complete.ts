import { filterColor } from '../../filters/palette';
import type { Filter } from '../../filters/types';
import { jointKind } from '../joints/kinds';
import { DEFAULT_FILTER } from '../model/defaults';
import type { Force } from '../model/forces';
import type { Joint } from '../model/types';
import { jointAnglesAmong, jointEndsAmong } from '../view/placement';
import { readBits } from './bits';
import { jointSchema } from './parts';
import { read } from './read';
import { refusalUnder, type Refuse } from './refuse';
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

export function completeForces({ forces, categories }: WrittenScene, refuse: Refuse): Force[] {
  return forces.map((force, at) => {
    if (force.type === 'push') return force;
    const mask = readBits(force.mask, categories, refusalUnder(refuse, 'forces', at, 'mask'));
    return { ...force, mask };
  });
}

/** The joints' bodies must be known to exist. */
export function completeJoints({ joints, bodies }: WrittenScene, refuse: Refuse): Joint[] {
  const poses = new Map(bodies.map((body) => [body.id, body]));
  return joints.map((joint, at) => {
    const [ends, angles] = [jointEndsAmong(poses, joint), jointAnglesAmong(poses, joint)];
    const measures = Object.entries(jointKind(joint).measure(ends, joint, angles));
    const missing = measures.filter(([field]) => !(field in joint));
    if (missing.length === 0) return joint as Joint;
    // Read again, since a measure can be past a limit, and to keep the fields in their order.
    const complete = { ...joint, ...Object.fromEntries(missing) };
    return read(jointSchema, complete, refusalUnder(refuse, 'joints', at));
  });
}
