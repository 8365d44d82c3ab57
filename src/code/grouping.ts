import { bitsKey } from '../filters/rule';
import { groupBy } from '../geometry/grouping';
import type { GroupedFilter, NamedFilter, Origin } from './types';

const LONGEST_NAME = 60;

function groupName(names: readonly string[]): string {
  let [name = ''] = names;
  for (let count = 1; count < names.length; count++) {
    const longer = `${name}, ${names[count]}`;
    if (longer.length > LONGEST_NAME) return `${name} and ${names.length - count} more`;
    name = longer;
  }
  return name;
}

/** Those that a group's name lists. */
export function namesInGroup(name: string): string[] {
  return name.replace(/ and \d+ more$/, '').split(', ');
}

/** One filter for each distinct value, in the order that they first appear. */
export function groupFilters(
  filters: readonly NamedFilter[],
  origins: ReadonlyMap<string, readonly Origin[]>,
): GroupedFilter[] {
  const groups = groupBy(filters, (filter) => [bitsKey(filter)]);
  return [...groups.values()].map((members) => {
    const names = members.map(({ name }) => name);
    const all = names.flatMap((name) => origins.get(name) ?? []);
    return { ...members[0]!, name: groupName(names), names, origins: all };
  });
}
