import { editTargets } from '../edits/targets';
import type { Parts } from '../arranging/parts';
import type { Scene } from '../model/types';
import type { Edit, Run } from '../run/commands';
import { isEdit } from '../run/run';

/** The body itself if it is among `ids`, or else the one there that it was cut from. */
export function ancestorIn(ids: { has(id: string): boolean }, id: string): string | undefined {
  if (ids.has(id)) return id;
  const parent = /^(.+)\.\d+$/s.exec(id)?.[1];
  return parent === undefined ? undefined : ancestorIn(ids, parent);
}

function bodyIds({ bodies }: Parts): Set<string> {
  return new Set(bodies.map(({ id }) => id));
}

function removedIds(edits: readonly Edit[]): string[] {
  return edits.flatMap((edit) => (edit.type === 'removeBody' ? edit.id : []));
}

/** The edits of each command that has not been undone. */
function standingEdits(run: Run): (readonly Edit[])[] {
  const standing: (readonly Edit[])[] = [];
  for (const { edits, undoes } of run.filter(isEdit)) {
    if (undoes) standing.splice(-undoes);
    else standing.push(edits);
  }
  return standing;
}

/**
 * Deletes each body of the scene whose last pieces the edits delete, or Restart would restore it.
 * The edits in `later` are brought forward with them, and may delete the other pieces.
 */
export function wholesRemoved(
  scene: Scene,
  world: Parts,
  edits: readonly Edit[],
  later: Run,
): Edit[] {
  const own = removedIds(edits);
  if (!own.some((id) => id.includes('.'))) return [];
  const removed = new Set([...own, ...standingEdits(later).flatMap(removedIds)]);
  const [started, living] = [bodyIds(scene), bodyIds(world)];
  const pieces = own.filter((id) => living.has(id) && !started.has(id));
  const wholes = new Set(pieces.flatMap((id) => ancestorIn(started, id) ?? []));
  for (const id of living) if (!removed.has(id)) wholes.delete(ancestorIn(started, id) ?? '');
  return [...wholes].map((id) => ({ type: 'removeBody', id }));
}

/** How many of the run's edits Restart loses, because they are to pieces or to their fields. */
export function pieceEditCount(scene: Scene, run: Run): number {
  const started = new Set([...scene.bodies, ...scene.forces].map(({ id }) => id));
  const isPiece = (id: string): boolean => (ancestorIn(started, id) ?? id) !== id;
  // The command that restores a long run adds pieces, and so names none.
  return standingEdits(run).filter((edits) => edits.flatMap(editTargets).some(isPiece)).length;
}
