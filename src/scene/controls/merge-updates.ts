import type { Edit } from '../run/commands';

/** One update for each thing, in place of a series that does nothing but update. */
export function mergeUpdates(edits: readonly Edit[]): Edit[] {
  const merged = new Map<string, Edit & { readonly patch: object }>();
  for (const edit of edits) {
    if (!('patch' in edit)) return [...edits];
    const key = `${edit.type} ${'id' in edit ? edit.id : ''}`;
    const patch: object = { ...merged.get(key)?.patch, ...edit.patch };
    merged.set(key, { ...edit, patch });
  }
  return [...merged.values()];
}
