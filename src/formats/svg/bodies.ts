import { BODY_DEFAULTS } from '../../scene/model/defaults';
import { freeId } from '../../scene/model/ids';
import type { Body } from '../../scene/model/types';
import type { SvgShape } from './shapes';

const LONGEST_NAME = 40;

/** A body for each shape, with ids that are not among `taken`. */
export function svgBodies(shapes: readonly SvgShape[], filter: string, taken: Set<string>): Body[] {
  const counts = new Map<string, number>();
  return shapes.map(({ name: given, ...shape }) => {
    const name = given?.trim().slice(0, LONGEST_NAME) || 'shape';
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    const id = freeId(count === 1 ? name : `${name} ${count}`, taken);
    return { ...BODY_DEFAULTS, ...shape, id, label: id, filter };
  });
}
