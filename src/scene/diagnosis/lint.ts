import { filterNamed } from '../../filters/change';
import { planFlip } from '../../filters/flip';
import { isIntended, lintFilters, type Finding } from '../../filters/lint';
import { filtersCollide } from '../../filters/rule';
import type { Filter } from '../../filters/types';
import { wordList } from '../../filters/wording';
import type { Scene } from '../model/types';

/** The filters of the solid static bodies, the lowest body's first: that is most likely a floor. */
function obstacleFilters({ bodies, filters }: Scene): Filter[] {
  const obstacles = bodies
    .filter((body) => body.static && !body.sensor)
    .toSorted((a, b) => b.position[1] - a.position[1]);
  return [...new Set(obstacles.map(({ filter }) => filter))].flatMap(
    (name) => filters.find((filter) => filter.name === name) ?? [],
  );
}

/** The ids of the static bodies, and of those that joints tie to one or to the world. */
function anchoredIds({ bodies, joints }: Scene): Set<string> {
  const anchored = new Set(bodies.filter((body) => body.static).map(({ id }) => id));
  const neighbours = new Map(bodies.map(({ id }): [string, string[]] => [id, []]));
  for (const { a, b } of joints) {
    if (b === undefined) {
      anchored.add(a);
    } else {
      neighbours.get(a)?.push(b);
      neighbours.get(b)?.push(a);
    }
  }
  // A Set's iterator also visits what is added on the way.
  for (const id of anchored) neighbours.get(id)?.forEach((next) => anchored.add(next));
  return anchored;
}

/** The ids of the solid bodies that are free to move, and of their emitters, by filter. */
function looseIdsByFilter(scene: Scene): Map<string, string[]> {
  const anchored = anchoredIds(scene);
  const emitted = scene.emitters.map(({ id, body }) => ({ ...body, id }));
  const ids = new Map(scene.filters.map(({ name }): [string, string[]] => [name, []]));
  for (const body of [...scene.bodies, ...emitted]) {
    if (!body.static && !body.sensor && !anchored.has(body.id)) ids.get(body.filter)?.push(body.id);
  }
  return ids;
}

function fallsThrough(scene: Scene): Finding[] {
  const obstacles = obstacleFilters(scene);
  return [...looseIdsByFilter(scene)].flatMap(([name, ids]): Finding[] => {
    const filter = filterNamed(scene.filters, name);
    if (ids.length === 0 || obstacles.some((other) => filtersCollide(filter, other))) return [];
    // With nothing static, or with every pair pinned apart, the filters are not at fault.
    const floor = obstacles.find((other) => !isIntended(scene, filter, other));
    if (!floor) return [];
    const pair = { a: name, b: floor.name };
    return [
      {
        rule: 'falls-through',
        level: 'warning',
        names: [...new Set([name, ...ids])],
        text: `No static body will stop ${wordList(ids, 3)}: the filter ${name} passes through them all.`,
        pair,
        planFix: () => planFlip(scene, pair),
      },
    ];
  });
}

/** What looks like a mistake in a scene's filters, warnings first. A body whose filter is not listed is passed over. */
export function lintScene(scene: Scene): Finding[] {
  const findings = [...lintFilters(scene), ...fallsThrough(scene)];
  return findings.toSorted((a, b) => Number(a.level === 'hint') - Number(b.level === 'hint'));
}
