import { uiStore } from '../../canvas/state/canvas-state';
import { restateWhy } from '../../canvas/state/why';
import type { Editor } from '../../editor/editor';
import type { WorkState } from '../../editor/state';
import type { Filter } from '../../filters/types';

/** A rename leaves a filter in its place in the list, under a name that is new. */
function nameAfter(name: string, before: readonly Filter[], after: readonly Filter[]): string {
  const placeIn = (filters: readonly Filter[], wanted: string): number =>
    filters.findIndex((filter) => filter.name === wanted);
  if (before.length !== after.length || placeIn(after, name) >= 0) return name;
  const heir = after[placeIn(before, name)];
  return heir && placeIn(before, heir.name) < 0 ? heir.name : name;
}

/** By way of the scene, which changes one edit at a time, while a seek may pass many renames. */
function shownAfter(name: string, old: WorkState, now: WorkState): string {
  if (old.renaming?.deleted.has(name)) {
    return nameAfter(name, old.settings.filters, now.settings.filters);
  }
  const before = old.renaming?.forth.names.get(name) ?? name;
  const after = nameAfter(before, old.scene.filters, now.scene.filters);
  return now.renaming?.back.names.get(after) ?? after;
}

/** Keeps the chosen filter and the Why? card on a filter through a rename, its undo or a seek. */
export function followRenames(editor: Editor): void {
  editor.work.subscribe((now, old) => {
    if (now.workId !== old.workId) return;
    const follow = (name: string): string => shownAfter(name, old, now);
    const { currentFilter, why } = uiStore.getState();
    const chosen = follow(currentFilter);
    if (chosen !== currentFilter) uiStore.setState({ currentFilter: chosen });
    if (why?.of !== 'filters') return;
    const [a, b] = [follow(why.a), follow(why.b)];
    if (a !== why.a || b !== why.b) restateWhy({ a, b });
  });
}
