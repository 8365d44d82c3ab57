import { bitsList, bitsUnion } from '../../filters/bits';
import { filterNamed } from '../../filters/change';
import { planFlip } from '../../filters/flip';
import { isIntended, lintFilters, type Finding } from '../../filters/lint';
import { filtersCollide } from '../../filters/rule';
import type { Filter } from '../../filters/types';
import { categoryBitsInUse, maskIsOpen } from '../../filters/usage';
import { wordList } from '../../filters/wording';
import type { Vec } from '../../geometry/types';
import { vecDot, vecLength, vecRotate } from '../../geometry/vec';
import { partsTemplates } from '../arranging/parts';
import { bodyName } from '../model/body-name';
import { isField } from '../model/forces';
import type { Body, BodyTemplate, Joint, Scene } from '../model/types';

/** The filters of the solid static bodies, the lowest body's first: that is most likely a floor. */
function obstacleFilters(bodies: readonly Body[], filters: readonly Filter[]): Filter[] {
  const obstacles = bodies
    .filter((body) => body.static && !body.sensor)
    .toSorted((a, b) => b.position[1] - a.position[1]);
  return [...new Set(obstacles.map(({ filter }) => filter))].flatMap(
    (name) => filters.find((filter) => filter.name === name) ?? [],
  );
}

/** A peg is there to be fallen past, so it is no floor. The test scene has nothing else. */
function isPeg({ shape, label }: Body): boolean {
  return shape.type === 'circle' && /\bpeg$/.test(label);
}

/** The sine of the steepest slope that counts as level. */
const LEVEL = 1e-3;

/** A sloping slider with no stops and no motor lets its body fall for ever. */
function holdsUp(joint: Joint, angleB: number, gravity: Vec): boolean {
  if (joint.type !== 'slider' || joint.limits || (joint.motor && !joint.motor.keys)) return true;
  const pull = vecDot(vecRotate(joint.axis, angleB), gravity);
  return Math.abs(pull) <= LEVEL * vecLength(joint.axis) * vecLength(gravity);
}

/** The ids of the static bodies, and of those that joints tie to one, to a pulley or to the world. */
function anchoredIds({ bodies, joints, world }: Scene): Set<string> {
  const angles = new Map<string | undefined, number>(bodies.map(({ id, angle }) => [id, angle]));
  const anchored = new Set(bodies.filter((body) => body.static).map(({ id }) => id));
  const neighbours = new Map(bodies.map(({ id }): [string, string[]] => [id, []]));
  for (const joint of joints) {
    const { a, b } = joint;
    if (!holdsUp(joint, angles.get(b) ?? 0, world.gravity)) continue;
    if (b === undefined) {
      anchored.add(a);
    } else if (joint.type === 'rope' && joint.pulleys.length > 0) {
      anchored.add(a).add(b);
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

/** The filter of that name, and those that rules can turn it into. */
function filtersBecome({ filters, rules }: Scene, name: string): Filter[] {
  const names = new Set([name]);
  for (const from of names) {
    for (const rule of rules) if (rule.do === 'setFilter' && rule.a === from) names.add(rule.to!);
  }
  return filters.filter((filter) => names.has(filter.name));
}

function fallsThrough(scene: Scene): Finding[] {
  const obstacles = obstacleFilters(scene.bodies, scene.filters);
  const floors = obstacleFilters(
    scene.bodies.filter((body) => !isPeg(body)),
    scene.filters,
  );
  // What floats or orbits needs no floor.
  const fielded = bitsUnion(scene.forces.filter(isField).map(({ mask }) => mask));
  const names = new Map(scene.bodies.map((body) => [body.id, bodyName(body)]));
  return [...looseIdsByFilter(scene)].flatMap(([name, ids]): Finding[] => {
    const filter = filterNamed(scene.filters, name);
    const stopped = (one: Filter): boolean =>
      (one.category & fielded) !== 0 || obstacles.some((other) => filtersCollide(one, other));
    if (ids.length === 0 || stopped(filter) || filtersBecome(scene, name).some(stopped)) return [];
    // With no floor, or with every pair pinned apart, the filters are not at fault.
    const floor = floors.find((other) => !isIntended(scene, filter, other));
    if (!floor) return [];
    const pair = { a: name, b: floor.name };
    const loose = ids.map((id) => names.get(id) ?? id);
    return [
      {
        rule: 'falls-through',
        level: 'warning',
        names: [...new Set([name, ...ids])],
        text: `No static body will stop ${wordList(loose, 3)}: the filter ${name} passes through them all.`,
        pair,
        planFix: () => planFlip(scene, pair),
      },
    ];
  });
}

/** A field can be the reason for an extra bit, and a fluid works whatever its region's filter is. */
function withoutFieldsReasons(scene: Scene, findings: readonly Finding[]): readonly Finding[] {
  const fields = scene.forces.filter(isField);
  if (fields.length === 0) return findings;
  const inUse = categoryBitsInUse(scene.filters);
  const listed = bitsUnion(fields.map(({ mask }) => (maskIsOpen(mask, inUse) ? 0 : mask)));
  const regionIds = new Set(fields.flatMap(({ type, body }) => (type === 'fluid' ? body : [])));
  const regions = new Set<BodyTemplate>(scene.bodies.filter(({ id }) => regionIds.has(id)));
  const ofRegionsOnly = new Set([...regions].map(({ filter }) => filter));
  for (const body of partsTemplates(scene)) {
    if (!regions.has(body)) ofRegionsOnly.delete(body.filter);
    for (const { filter } of body.sensors) ofRegionsOnly.delete(filter);
  }
  return findings.filter(({ rule, names: [name] }) => {
    if (rule === 'zero-category') return !ofRegionsOnly.has(name!);
    if (rule !== 'multi-bit-category') return true;
    return bitsList(filterNamed(scene.filters, name!).category & ~listed).length > 1;
  });
}

/** A tape's start, with a body for each filter that is first used later. */
export function withLaterUsers(start: Scene, filterUsers?: readonly Body[]): Scene {
  if (!filterUsers) return start;
  const used = new Set(start.bodies.map(({ filter }) => filter));
  const later = filterUsers.filter(({ filter }) => !used.has(filter));
  return { ...start, bodies: [...start.bodies, ...later] };
}

/** What looks like a mistake in a scene's filters, warnings first. A body whose filter is not listed is passed over. */
export function lintScene(scene: Scene): Finding[] {
  const findings = [...withoutFieldsReasons(scene, lintFilters(scene)), ...fallsThrough(scene)];
  return findings.toSorted((a, b) => Number(a.level === 'hint') - Number(b.level === 'hint'));
}
