import { memoize } from '../../geometry/memo';
import { partsTemplates, type Parts } from '../arranging/parts';

/** A new id must be free in the running world and in the start, so pass both. */
export function takenIds(...sources: readonly Parts[]): Set<string> {
  const taken = new Set<string>();
  for (const parts of sources) {
    const { bodies, joints, emitters, forces = [] } = parts;
    const sensors = partsTemplates(parts).flatMap((one) => one.sensors);
    for (const { id } of [...bodies, ...joints, ...emitters, ...forces, ...sensors]) taken.add(id);
  }
  return taken;
}

/** For each stem, the number below which all are taken. No id is ever freed from such a set. */
const searchedTo = memoize((_taken: Set<string>) => new Map<string, number>());

/** `base` if it is free, else its stem with the lowest free number from 2. Marks it as taken. */
export function freeId(base: string, taken: Set<string>): string {
  const stem = base.replace(/ \d+$/, '');
  let id = base;
  let n = searchedTo(taken).get(stem) ?? 2;
  while (taken.has(id)) id = `${stem} ${n++}`;
  searchedTo(taken).set(stem, n);
  taken.add(id);
  return id;
}
