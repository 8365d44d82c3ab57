import { shapePieces } from '../../geometry/pieces';
import { trackPieces } from '../../geometry/track-slice';
import type { Shape, Vec } from '../../geometry/types';
import { LIMITS } from '../../scene/model/limits';
import type { Body } from '../../scene/model/types';
import type { CutCommand } from '../../scene/run/commands';
import { editWorld } from '../world/edit';
import { liveBody, type World } from '../world/world';
import { piecesOf, replacingEdits } from './pieces';

/** Empty if the shape stays whole. */
function partsOf(shape: Shape, from: Vec, to: Vec): Shape[] {
  if (shape.type === 'track') return trackPieces(shape, from, to, LIMITS.trackPoints);
  return shapePieces(shape, from, to);
}

/**
 * The ids of the pieces, or null if nothing was cut. A cut past a limit is refused whole. Bodies and
 * joints that have gone since the stroke was drawn are passed over.
 */
export function applyCut(world: World, command: CutCommand): readonly string[] | null {
  const { draft } = world;
  const pieces = new Map<string, Body[]>();
  for (const { id, from, to } of command.bodies) {
    const live = liveBody(world, id);
    if (!live) continue;
    const shapes = partsOf(live.body.shape, from, to);
    if (shapes.length > 0) pieces.set(id, piecesOf(draft, live, shapes));
  }
  const severed = new Set(command.joints.filter((id) => draft.joints.has(id)));
  const edits = replacingEdits(draft, pieces, severed);
  if (edits.length === 0) return null;
  editWorld(world, edits, 'none', 'sliced');
  return [...pieces.values()].flat().map(({ id }) => id);
}
