import type { Edit, Patch } from './commands';
import { patched } from '../edits/patch';
import type { Settings } from '../model/types';

// These settings never reach the simulation, so they are changed in the start itself and are not
// commands. That way, switching on an overlay while rewound does not drop the later play.
const FIELDS = [
  'title',
  'notes',
  'knife',
  'plots',
  'trials',
  'overlays',
  'controls',
  'player',
  'view',
] as const;

export function withPresentationOf<T extends Settings>(target: T, source: Settings): T {
  const changed = FIELDS.filter((field) => target[field] !== source[field]);
  if (changed.length === 0) return target;
  return patched(
    target,
    Object.fromEntries(changed.map((field) => [field, source[field] ?? null])) as Patch<T>,
  );
}

export function editsWithoutPresentation(edits: readonly Edit[]): Edit[] {
  return edits.flatMap((edit): Edit[] => {
    if (edit.type !== 'updateSettings') return [edit];
    const kept = Object.entries(edit.patch).filter(
      ([key]) => !FIELDS.some((field) => field === key),
    );
    return kept.length > 0 ? [{ type: edit.type, patch: Object.fromEntries(kept) }] : [];
  });
}
