import { EVERY_BIT, bitsMoved } from '../../filters/bits';
import { categoryNamed } from '../../filters/registry';
import type { Category, Filter } from '../../filters/types';
import type { Parts } from '../arranging/parts';
import { Refusal } from '../edits/refusal';
import type { Force } from '../model/forces';
import { renamedRule } from '../model/rules';
import type { BodyTemplate, Scene, Settings } from '../model/types';
import type { Edit, ForcePatch, Run } from './commands';
import { isEdit } from './run';

/** One way of a renaming. A name that it does not know stays as it is. */
interface Translation {
  readonly names: ReadonlyMap<string, string>;
  /** Where each of the 32 bits goes. */
  readonly bits: readonly number[];
}

/** What later edits do to the names of filters and the places of categories. */
export interface Renaming {
  /** From what is shown to what it becomes. A deleted filter becomes the one that replaces it. */
  readonly forth: Translation;
  readonly back: Translation;
  readonly deleted: ReadonlySet<string>;
}

/** Categories are followed by name. A bit that is pushed out takes the place that is left. */
function bitMoves(before: readonly Category[], after: readonly Category[]): number[] {
  const moves = [...EVERY_BIT];
  for (const { name, bit } of before) {
    const to = categoryNamed(after, name)?.bit;
    if (to !== undefined) [moves[moves.indexOf(to)], moves[bit]] = [moves[bit]!, to];
  }
  return moves;
}

/** Null if the commands rename, delete and move nothing. `shown` is what they start from. */
export function renamingOver(later: Run, shown: Settings): Renaming | null {
  if (!later.some(isEdit)) return null;
  const forth = new Map(shown.filters.map(({ name }) => [name, name]));
  const existing = new Set(forth.keys());
  /** By their shown names, with the names that they had last. */
  const deleted = new Map<string, string>();
  const follow = (from: string, to: string): string[] => {
    const followers = [...forth.keys()].filter((name) => forth.get(name) === from);
    for (const name of followers) forth.set(name, to);
    existing.delete(from);
    existing.add(to);
    return followers.filter((name) => !deleted.has(name));
  };
  let [bits, categories] = [EVERY_BIT, shown.categories];

  // An undo lists its edits only for the start.
  for (const edit of later.filter(isEdit).flatMap(({ edits, start = edits }) => start)) {
    if (edit.type === 'renameFilter') {
      follow(edit.name, edit.to);
    } else if (edit.type === 'removeFilter') {
      for (const name of follow(edit.name, edit.replacement)) deleted.set(name, edit.name);
    } else if (edit.type === 'putFilter' && !existing.has(edit.filter.name)) {
      existing.add(edit.filter.name);
      const [revived] = [...deleted].findLast(([, last]) => last === edit.filter.name) ?? [];
      if (revived !== undefined && deleted.delete(revived)) forth.set(revived, edit.filter.name);
    } else if (edit.type === 'updateSettings' && edit.patch.categories) {
      const moves = bitMoves(categories, edit.patch.categories);
      [bits, categories] = [bits.map((bit) => moves[bit]!), edit.patch.categories];
    }
  }

  const renamed = [...forth].some(([from, to]) => from !== to);
  if (!renamed && bits.every((to, from) => to === from)) return null;
  const back = new Map([...forth].flatMap(([from, to]) => (deleted.has(from) ? [] : [[to, from]])));
  // A later filter may have taken a name that still means another on screen.
  for (const name of [...existing].filter((one) => !back.has(one) && forth.has(one))) {
    back.set(name, `${name} (later)`);
    forth.set(`${name} (later)`, name);
  }
  return {
    forth: { names: forth, bits },
    back: { names: back, bits: EVERY_BIT.map((bit) => bits.indexOf(bit)) },
    deleted: new Set(deleted.keys()),
  };
}

function nameIn({ names }: Translation, name: string): string {
  return names.get(name) ?? name;
}

function filterIn(way: Translation, filter: Filter): Filter {
  const [category, mask] = [bitsMoved(filter.category, way.bits), bitsMoved(filter.mask, way.bits)];
  return { ...filter, name: nameIn(way, filter.name), category, mask };
}

function bodyIn<T extends Partial<Pick<BodyTemplate, 'filter' | 'sensors'>>>(
  way: Translation,
  body: T,
): T {
  const { filter, sensors } = body;
  return {
    ...body,
    ...(filter && { filter: nameIn(way, filter) }),
    ...(sensors && { sensors: sensors.map((sensor) => bodyIn(way, sensor)) }),
  };
}

function emitterIn<T extends { readonly body?: BodyTemplate }>(way: Translation, emitter: T): T {
  return emitter.body ? { ...emitter, body: bodyIn(way, emitter.body) } : emitter;
}

function forceIn<T extends Force | ForcePatch>(way: Translation, force: T): T {
  return 'mask' in force ? { ...force, mask: bitsMoved(force.mask!, way.bits) } : force;
}

function settingsIn<
  T extends Partial<Pick<Settings, 'categories' | 'expectations' | 'rules' | 'knife'>>,
>(way: Translation, settings: T): T {
  const categories = settings.categories?.map(({ name, bit }) => ({ name, bit: way.bits[bit]! }));
  const expectations = settings.expectations?.map((pair) => ({
    ...pair,
    a: nameIn(way, pair.a),
    b: nameIn(way, pair.b),
  }));
  const rules = settings.rules?.map((rule) => renamedRule(rule, (name) => nameIn(way, name)));
  const knife = settings.knife && {
    ...settings.knife,
    mask: bitsMoved(settings.knife.mask, way.bits),
  };
  return {
    ...settings,
    ...(categories && { categories }),
    ...(expectations && { expectations }),
    ...(rules && { rules }),
    ...(knife && { knife }),
  };
}

export function renamedParts<T extends Parts & Pick<Scene, 'forces'>>(
  parts: T,
  way: Translation | undefined,
): T {
  if (!way) return parts;
  const bodies = parts.bodies.map((body) => bodyIn(way, body));
  const emitters = parts.emitters.map((one) => emitterIn(way, one));
  return { ...parts, bodies, emitters, forces: parts.forces.map((one) => forceIn(way, one)) };
}

export function renamedScene(scene: Scene, way: Translation): Scene {
  const filters = scene.filters.map((filter) => filterIn(way, filter));
  return { ...renamedParts(settingsIn(way, scene), way), filters };
}

export function deletedLater(name: string): Refusal {
  return new Refusal(`A later edit deletes "${name}", so it cannot be changed from here.`);
}

/** An edit in the terms that are shown, as it must be said after the later ones. */
export function renamedEdit(edit: Edit, { forth, back, deleted }: Renaming): Edit {
  const changed = (name: string): string => {
    if (deleted.has(name)) throw deletedLater(name);
    if (!forth.names.has(name) && back.names.has(name)) {
      throw new Refusal(`A later edit gives another filter the name "${name}".`);
    }
    return nameIn(forth, name);
  };
  switch (edit.type) {
    case 'addBody':
      return { ...edit, body: bodyIn(forth, edit.body) };
    case 'updateBody':
      return { ...edit, patch: bodyIn(forth, edit.patch) };
    case 'addEmitter':
      return { ...edit, emitter: emitterIn(forth, edit.emitter) };
    case 'updateEmitter':
      return { ...edit, patch: emitterIn(forth, edit.patch) };
    case 'addForce':
      return { ...edit, force: forceIn(forth, edit.force) };
    case 'updateForce':
      return { ...edit, patch: forceIn(forth, edit.patch) };
    case 'putFilter':
      return {
        ...edit,
        filter: { ...filterIn(forth, edit.filter), name: changed(edit.filter.name) },
        before: edit.before && nameIn(forth, edit.before),
      };
    case 'renameFilter':
      return { ...edit, name: changed(edit.name) };
    case 'removeFilter':
      return { ...edit, name: changed(edit.name), replacement: nameIn(forth, edit.replacement) };
    case 'updateSettings':
      for (const { a, b } of edit.patch.expectations ?? []) [a, b].forEach(changed);
      for (const rule of edit.patch.rules ?? []) renamedRule(rule, changed);
      return { ...edit, patch: settingsIn(forth, edit.patch) };
    case 'removeBody':
    case 'removeEmitter':
    case 'removeForce':
    case 'addJoint':
    case 'updateJoint':
    case 'removeJoint':
      return edit;
  }
}
