import { shapeProperties } from '../../geometry/shape';
import { vecSub } from '../../geometry/vec';
import { MATTER_ITERATIONS } from '../../scene/model/matter-values';
import type { BodyTemplate, WorldSettings } from '../../scene/model/types';
import { object, point, type Fields } from './literals';
import type { Helper } from './statements';

/** The calls that give a body Matter's own values: each helper, and what it takes after the body. */
export function tuningCalls({ matter = {}, shape }: BodyTemplate): [Helper, string][] {
  const { centre, gravityScale, ...rest } = matter;
  const shift = centre && point(vecSub(centre, shapeProperties(shape).centroid));
  const calls: [Helper, string][] = [];
  if (shift || Object.keys(rest).length > 0) calls.push(['tuneBody', object({ ...rest, shift })]);
  if (gravityScale !== undefined) calls.push(['setGravityScale', `${gravityScale}`]);
  return calls;
}

/** Those that are set on the engine. */
export function iterationFields({ matter = {} }: WorldSettings): Fields {
  return Object.fromEntries(Object.entries(matter).filter(([key]) => key in MATTER_ITERATIONS));
}

/** The first and last lines of a step. All engines share the resolver, so it is put back. */
export function resolverLines({ matter = {} }: WorldSettings): [string[], string[]] {
  const entries = Object.entries(matter).filter(([key]) => !(key in MATTER_ITERATIONS));
  if (entries.length === 0) return [[], []];
  const values = object(Object.fromEntries(entries.map(([key, value]) => [`_${key}`, value])));
  return [
    ['  const resolver = { ...Matter.Resolver };', `  Object.assign(Matter.Resolver, ${values});`],
    ['  Object.assign(Matter.Resolver, resolver);'],
  ];
}
