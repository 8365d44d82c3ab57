import { shapeSlice } from '../../geometry/slice';
import type { Shape } from '../../geometry/types';
import type { Body } from '../../scene/model/types';
import type { CutCommand } from '../../scene/run/commands';
import { editWorld } from '../world/edit';
import { liveBody, type World } from '../world/world';
import { piecesOf, replacingEdits } from './pieces';

/**
 * The ids of the pieces, or null if nothing was cut. A cut past a limit is refused whole. Bodies and
 * joints that have gone since the stroke was drawn are passed over.
 */
export function applyCut(world: World, command: CutCommand): readonly string[] | null {
  const { draft } = world;
  const pieces = new Map<string, Body[]>();
  for (const { id, from, to } of command.bodies) {
    const live = liveBody(world, id);
    const slice = live && shapeSlice(live.body.shape, from, to);
    if (!slice) continue;
    const shapes = slice.pieces.map((piece): Shape => ({ type: 'polygon', ...piece }));
    pieces.set(id, piecesOf(draft, live, shapes));
  }
  const severed = new Set(command.joints.filter((id) => draft.joints.has(id)));
  const edits = replacingEdits(draft, pieces, severed);
  if (edits.length === 0) return null;
  editWorld(world, edits, 'none', 'sliced');
  return [...pieces.values()].flat().map(({ id }) => id);
}
