import { editTargets } from '../edits/targets';
import type { Parts } from '../arranging/parts';
import type { Scene } from '../model/types';
import type { Edit, EditCommand, Run } from '../run/commands';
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

/** Deletes each body of the scene whose last pieces the edits delete, or Restart would restore it. */
export function wholesRemoved(scene: Scene, world: Parts, edits: readonly Edit[]): Edit[] {
  const removed = new Set(edits.flatMap((edit) => (edit.type === 'removeBody' ? edit.id : [])));
  if (![...removed].some((id) => id.includes('.'))) return [];
  const [started, living] = [bodyIds(scene), bodyIds(world)];
  const pieces = [...removed].filter((id) => living.has(id) && !started.has(id));
  const wholes = new Set(pieces.flatMap((id) => ancestorIn(started, id) ?? []));
  for (const id of living) if (!removed.has(id)) wholes.delete(ancestorIn(started, id) ?? '');
  return [...wholes].map((id) => ({ type: 'removeBody', id }));
}

/** How many of the run's edits Restart loses, because they are to pieces of the scene's bodies. */
export function pieceEditCount(scene: Scene, run: Run): number {
  const standing: EditCommand[] = [];
  for (const command of run.filter(isEdit)) {
    if (command.undoes) standing.splice(-command.undoes);
    else standing.push(command);
  }
  const started = bodyIds(scene);
  const isPiece = (id: string): boolean => (ancestorIn(started, id) ?? id) !== id;
  // The command that restores a long run adds pieces, and so names none.
  return standing.filter(({ edits }) => edits.flatMap(editTargets).some(isPiece)).length;
}
