import { edit, type Gesture } from '../../editor/commands/edit';
import type { Editor } from '../../editor/editor';
import { bitValue } from '../../filters/bits';
import { filterNamed } from '../../filters/change';
import { unusedFilterColor } from '../../filters/palette';
import { categoriesAdd, categoryAt, categoryNamed } from '../../filters/registry';
import type { Filter, FilterBits } from '../../filters/types';
import { categoryBitsInUse } from '../../filters/usage';
import { moveCategoryEdits, nameCategoryEdits, putFilters } from '../../scene/edits/categories';
import { DEFAULT_FILTER } from '../../scene/model/defaults';
import { freeId } from '../../scene/model/ids';
import type { Scene, Settings } from '../../scene/model/types';
import type { Edit } from '../../scene/run/commands';
import { chooseFilter } from './view-state';

function typedName(text: string): string {
  const name = text.trim();
  if (name === '') throw new Error('A filter needs a name.');
  return name;
}

/** While rewound, a name must be free both on screen and after the later edits. */
export function freeFilterName(editor: Editor, base: string): string {
  const { scene, settings } = editor.work.getState();
  return freeId(base, new Set([...scene.filters, ...settings.filters].map(({ name }) => name)));
}

/** Adds a filter in a colour of its own, and chooses it. `first` is made in the same undo step. */
export async function addFilter(
  editor: Editor,
  label: string,
  typed: string,
  make: (basis: Settings) => FilterBits & { readonly first?: readonly Edit[] },
  { literal = false } = {},
): Promise<void> {
  const name = typedName(typed);
  const build = (basis: Settings): Edit[] => {
    if (basis.filters.some((filter) => filter.name === name)) {
      throw new Error(`There is already a filter "${name}".`);
    }
    const { first = [], ...bits } = make(basis);
    const filter = { ...bits, name, color: unusedFilterColor(basis.filters) };
    return [...first, { type: 'putFilter', filter }];
  };
  await edit(editor, label, build, { literal });
  chooseFilter(name);
}

/** With a category of the same name, which takes a bit that is free after any later edits. */
export function addFilterWithCategory(editor: Editor, typed: string): Promise<void> {
  const make = ({ categories: old, filters }: Settings): FilterBits & { first: Edit[] } => {
    const { categories } = categoriesAdd(old, typedName(typed), categoryBitsInUse(filters));
    const category = bitValue(categoryNamed(categories, typedName(typed))!.bit);
    return {
      ...DEFAULT_FILTER,
      category,
      first: [{ type: 'updateSettings', patch: { categories } }],
    };
  };
  return addFilter(editor, 'add filter', typed, make, { literal: true });
}

export function duplicateFilter(editor: Editor, name: string): Promise<void> {
  const copy = freeFilterName(editor, name);
  return addFilter(editor, 'duplicate filter', copy, ({ filters }) => filterNamed(filters, name));
}

export function changeFilter(
  editor: Editor,
  label: string,
  name: string,
  patch: Partial<Omit<Filter, 'name'>>,
): Promise<void> {
  return edit(editor, label, ({ filters }) =>
    putFilters([{ ...filterNamed(filters, name), ...patch }]),
  );
}

export async function renameFilter(editor: Editor, name: string, typed: string): Promise<void> {
  const to = typedName(typed);
  if (to !== name) await edit(editor, 'rename filter', [{ type: 'renameFilter', name, to }]);
}

export function assignFilter(
  editor: Editor,
  filter: string,
  ids: readonly string[],
): Promise<void> {
  return edit(editor, 'assign filter', (_scene, view) =>
    ids
      .filter((id) => view.indexOf.has(id))
      .map((id) => ({ type: 'updateBody', id, patch: { filter } })),
  );
}

/** A name that is there already keeps its bit, and nothing changes. */
export function addCategory(editor: Editor, name: string, gesture?: Gesture): Promise<void> {
  const build = (scene: Settings): Edit[] => {
    const { categories } = categoriesAdd(scene.categories, name, categoryBitsInUse(scene.filters));
    return categories === scene.categories
      ? []
      : [{ type: 'updateSettings', patch: { categories } }];
  };
  return edit(editor, 'add category', build, { gesture, literal: true });
}

/** Names the bit as it is shown, and moves it to `target`, as one undo step. */
export async function saveCategory(
  editor: Editor,
  bit: number,
  name: string,
  target: number,
): Promise<void> {
  const { settings, renaming } = editor.work.getState();
  const gesture: Gesture = {};
  if (name !== categoryAt(settings.categories, bit)?.name) {
    await edit(editor, 'name category', (basis) => nameCategoryEdits(basis, bit, name), {
      gesture,
    });
  }
  if (target === bit) return;
  // A bit that is asked for by its number is that bit, wherever later edits have put the others.
  const from = renaming?.forth.bits[bit] ?? bit;
  const build = (scene: Scene): Edit[] => moveCategoryEdits(scene, from, target);
  await edit(editor, 'move category', build, { gesture, literal: true, everyMask: true });
}
