import { parseTargetName } from '../code/targets';
import type { FilterTable } from '../code/types';
import type { FilterExport } from '../code/write/write';
import { edit } from './edit';
import { sceneStore } from './state';
import { openScene } from './work';

// The reader and the writers load on first use: the first picture needs neither.

export interface FilterImport extends FilterTable {
  readonly warnings: readonly string[];
}

/** Merges what was read from some code into the scene, as one undo step. */
export async function applyFilters(pasted: FilterTable): Promise<void> {
  const { mergeEdits, mergeFilters } = await import('../code/merge');
  await edit('paste of code', (scene) => mergeEdits(scene, mergeFilters(scene, pasted)));
}

/** Opens a running scene of just these filters. Undo brings the present one back. */
export async function openTestScene(pasted: FilterTable): Promise<void> {
  const { buildTestScene } = await import('../code/test-scene');
  await openScene(buildTestScene(pasted), { playing: true });
}

export async function importFilters(text: string): Promise<FilterImport> {
  const { readFilters } = await import('../code/read/read');
  const { categories, filters, warnings } = readFilters(text);
  await applyFilters({ categories, filters });
  return { categories, filters, warnings };
}

export async function exportFilters(target: unknown): Promise<FilterExport> {
  const { writeFilters } = await import('../code/write/write');
  return writeFilters(sceneStore.getState().scene, parseTargetName(target));
}
